"""A dialog that asks for a line of text."""

from collections.abc import Callable
from dataclasses import replace

from greenhouse.files.text import is_harmless
from greenhouse.language.words import words
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Label, Panel, Widget

_CARET = "|"


def accept_anything(text: str) -> None:
    return None


def require_a_name(text: str) -> str | None:
    return None if text else words("beds.name_needed")


class Prompt(Dialog):
    """The old text starts selected, so typing replaces it.

    On OK, `accept` is given the text and returns an error message or None. If it returns None, the prompt
    closes and calls `then`.
    """

    width = 560

    def __init__(
        self,
        services: Services,
        title: str,
        text: str,
        accept: Callable[[str], str | None],
        longest: int = 200,
        then: Callable[[str], object] = lambda text: None,
    ) -> None:
        super().__init__(services)
        self._title, self._accept, self._longest = title, accept, longest
        self.text, self._then = text, then
        self._caret = len(text)
        self._selected = bool(text)
        self._complaint: str | None = None
        self._opened = services.now

    def body(self) -> list[Widget | None]:
        if self._selected:
            field = Panel(
                Label(self.text, replace(theme.BODY, colour=theme.ON_ACCENT), align=0), 14, theme.PRIMARY
            )
        else:
            field = Panel(
                Label(self.text[: self._caret] + _CARET + self.text[self._caret :], align=0), 14, theme.WELL
            )
        complaint = (
            Label(self._complaint, replace(theme.BODY, colour=theme.DANGER)) if self._complaint else None
        )
        return [Label(self._title, theme.HEADING), field, complaint]

    def buttons(self) -> list[Button | None]:
        return [
            Button(words("button.cancel"), self.back),
            Button(words("button.ok"), self._finish, primary=True),
        ]

    def _finish(self) -> None:
        self._complaint = self._accept(self.text.strip())
        if self._complaint:
            self.rebuild()
        else:
            self.back()
            self._then(self.text.strip())

    def take_key(self, key: str) -> bool:
        self._opened = -1
        if key == "ctrl+v":
            self.type(self.services.clipboard.paste())
        elif key == "ctrl+a":
            self._selected = bool(self.text)
            self.rebuild()
        return key not in ("enter", "escape", "tab", "shift+tab") and not key.startswith("pad:")

    def type(self, text: str) -> None:
        # The space that opened the prompt arrives as text too.
        text = "".join(char for char in text[: self._longest] if is_harmless(char))
        if text and self._opened != self.services.now:
            self._replace(self._caret, self._caret, text)

    def edit(self, motion: str) -> None:
        if motion == "backspace":
            self._replace(max(0, self._caret - 1), self._caret, "")
        elif motion == "delete":
            self._replace(self._caret, self._caret + 1, "")
        else:
            moved = {"left": self._caret - 1, "right": self._caret + 1, "home": 0}.get(motion, len(self.text))
            self._caret = max(0, min(moved, len(self.text)))
            self._selected = False
            self.rebuild()

    def _replace(self, start: int, end: int, text: str) -> None:
        if self._selected:
            start = 0
            end = len(self.text)
            self._selected = False
        before, after = self.text[:start], self.text[end:]
        before += text[: max(0, self._longest - len(before) - len(after))]
        self.text, self._caret = before + after, len(before)
        self.rebuild()
