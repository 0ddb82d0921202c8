"""Letting files be dropped on the window. arcade does not offer it, and pyglet 2.1 has three faults in it on X11."""

import sys
from ctypes import byref
from typing import Any


class TakesDrops:
    """It goes before pyglet's window among a class's bases, and overrides private methods of that."""

    def _create(self: Any) -> None:
        self._file_drops = True
        super()._create()  # type: ignore[misc]

    def _event_drag_enter(self: Any, event: Any) -> None:
        """pyglet raises if the source offers three types or fewer, which are in the message itself."""
        source, flags, *types = event.xclient.data.l
        if flags & 1:
            super()._event_drag_enter(event)  # type: ignore[misc]
        else:
            files = self._xdnd_atoms["text/uri-list"]
            self._xdnd_source, self._xdnd_version = source, flags >> 24
            self._xdnd_format = files if files in types else None

    def _event_drag_drop(self: Any, event: Any) -> None:
        """It raises too if what is dropped is no file."""
        if self._xdnd_format:
            super()._event_drag_drop(event)  # type: ignore[misc]

    def acknowledge_drop(self: Any) -> None:
        """And it tells the root window that the drop is over, where the source is waiting to hear."""
        if sys.platform == "linux" and self._xdnd_source:
            from pyglet.libs.x11 import xlib

            event, atoms = xlib.XEvent(), self._xdnd_atoms
            message = event.xclient
            message.type, message.message_type = xlib.ClientMessage, atoms["XdndFinished"]
            message.window, message.format = self._xdnd_source, 32
            message.data.l[:3] = self._window, 1, atoms["XdndActionCopy"]
            xlib.XSendEvent(self._x_display, self._xdnd_source, False, xlib.NoEventMask, byref(event))
            xlib.XFlush(self._x_display)
