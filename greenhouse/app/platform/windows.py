"""Windows."""

import ctypes
import sys
from collections.abc import Callable
from time import sleep
from typing import Any

from pyglet.window import key

from greenhouse.app.platform.keyboard import key_name
from greenhouse.app.platform.system import OperatingSystem

WM_ENDSESSION = 0x16
CTRL_CLOSE_EVENT = 2
CONSOLE_GRACE = 5
"""The seconds that Windows allows a program whose console is being closed."""


class Windows(OperatingSystem):
    def adopt(self, window: Any) -> None:
        # Once this message has been answered, the process may be killed at any moment.
        window._event_handlers[WM_ENDSESSION] = lambda message, ending, why: window.end() if ending else None
        # Given a key's message, pyglet looks for Alt only in that, where Windows does not promise to put it under Ctrl.
        held = window._get_modifiers
        window._get_modifiers = lambda flags=0: held(flags) | held()
        self._quit_with_the_console(window.shell.services.quit)

    def _quit_with_the_console(self, quit: Callable[[], None]) -> None:
        def on_console_event(event: int) -> bool:
            if event == CTRL_CLOSE_EVENT:
                quit()
                # This is a thread of its own, and the process ends when it returns.
                sleep(CONSOLE_GRACE)
            return False

        if sys.platform == "win32":
            self._console_handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(on_console_event)
            ctypes.windll.kernel32.SetConsoleCtrlHandler(self._console_handler, True)

    def set_up_native_window(self, window: Any) -> None:
        # pyglet turns it off unless the window is full screen, and since Windows 8 puts nothing in its place.
        window.context.set_vsync(True)

    def key_name(self, symbol: int | None, modifiers: int) -> str | None:
        """AltGr arrives as Ctrl and Alt together."""
        return key_name(symbol, modifiers & ~key.MOD_CTRL if modifiers & key.MOD_ALT else modifiers)
