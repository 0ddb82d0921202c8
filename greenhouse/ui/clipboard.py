"""Copying and pasting."""

from collections.abc import Callable
from contextlib import suppress


class Clipboard:
    """The system clipboard, once the window has set `read` and `write`. It may be missing, so failures are ignored."""

    def __init__(self) -> None:
        self.write: Callable[[str], None] = lambda text: None
        self.read: Callable[[], str] = lambda: ""
        self.held: object = None
        """The last thing copied that is not text, such as part of a bed. It never leaves the game."""

    def copy(self, text: str) -> None:
        with suppress(Exception):  # each platform fails in its own way
            self.write(text)

    def paste(self) -> str:
        try:
            return self.read()
        except Exception:
            return ""
