"""Workarounds for three faults that pyglet 2.1 has on X11 when a file is dropped on the window."""

import sys
from ctypes import byref
from typing import Any


class TakesDrops:
    """A mixin that overrides private methods of pyglet's window, so it must come first among the bases."""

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
        """Tell the source that the drop is over. pyglet tells the root window, and the source goes on waiting."""
        if sys.platform == "linux" and self._xdnd_source:
            from pyglet.libs.x11 import xlib

            event, atoms = xlib.XEvent(), self._xdnd_atoms
            message = event.xclient
            message.type, message.message_type = xlib.ClientMessage, atoms["XdndFinished"]
            message.window, message.format = self._xdnd_source, 32
            message.data.l[:3] = self._window, 1, atoms["XdndActionCopy"]
            xlib.XSendEvent(self._x_display, self._xdnd_source, False, xlib.NoEventMask, byref(event))
            xlib.XFlush(self._x_display)
