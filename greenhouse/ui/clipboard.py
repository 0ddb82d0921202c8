from collections.abc import Callable
from contextlib import suppress


class Clipboard:
    """The system's, once the window has connected it. There may be none, so what is copied is also shown."""

    def __init__(self) -> None:
        self.write: Callable[[str], None] = lambda text: None
        self.read: Callable[[], str] = lambda: ""
        self.held: object = None
        """What was last copied that is no text. It stays inside the game."""

    def copy(self, text: str) -> None:
        with suppress(Exception):  # each platform fails in its own way
            self.write(text)

    def paste(self) -> str:
        try:
            return self.read()
        except Exception:
            return ""
