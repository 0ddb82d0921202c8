"""Makes the controls that each show and change one key of a draft."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from textwrap import shorten
from typing import Any

from greenhouse.app.editor.messages import field_name
from greenhouse.language.words import number_text, words
from greenhouse.levels.draft import Draft
from greenhouse.levels.reader import LONGEST_LINE
from greenhouse.ui.prompt import Prompt, accept_anything
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Option
from greenhouse.ui.widgets.options import toggle
from greenhouse.workshop.document import Document
from greenhouse.workshop.own_keys import Key


def _whole(text: str) -> int | None:
    digits = re.sub(r"[\s,_]|\.(?=\d{3}(?!\d))", "", text)
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 16 else None


class Fields:
    """A `path` is a dotted key of the level file. `change` is called with the new draft after each edit."""

    def __init__(self, services: Services, document: Document, change: Callable[[Draft], None]) -> None:
        self.services, self.document, self.change = services, document, change

    def put(self, path: str, value: object) -> None:
        self.change(self.document.draft.with_key(path, value))

    def sections(self, path: str, most: int) -> list[dict[str, Any]]:
        """The tables in a list such as `goals`. It returns up to one too many, so that such a file can be put right."""
        written: list[object] = self.document.draft.value(path, [])
        return [section for section in written if isinstance(section, dict)][: most + 1]

    def put_section(self, path: str, most: int, place: int, *section: dict[str, Any]) -> None:
        """Replace or add the table at `place`. With no `section`, remove it."""
        written = self.sections(path, most)
        self.put(path, [*written[:place], *section, *written[place + 1 :]] or None)

    def switch(self, path: str, default: bool = False) -> Option:
        on = self.document.draft.flag(path, default)
        return toggle(field_name(path), on, partial(self.put, path, not on))

    def member(self, name: str, path: str, item: str, usual: Sequence[str]) -> Option:
        """A switch for whether the list at `path` contains `item`."""
        return toggle(name, item in self.listed(path, usual), partial(self.toggle_member, path, item, usual))

    def listed(self, path: str, usual: Sequence[str]) -> list[str]:
        return [str(name).lower() for name in self.document.draft.value(path, [*usual])]

    def toggle_member(self, path: str, item: str, usual: Sequence[str]) -> None:
        chosen = self.listed(path, usual)
        chosen = [other for other in chosen if other != item] if item in chosen else [*chosen, item]
        self.put(path, None if chosen == [*usual] else chosen)

    def stepper(
        self, name: str, value: object, keep: Callable[[Any], None], step: int = 1, word: str = ""
    ) -> tuple[str, str, Callable[[int], None]]:
        """The arguments of an `Option` or a `Stepper` for a number.

        The arrows step it, and a press opens a prompt. `word` may be typed in place of a number.
        """

        def accept(text: str) -> str | None:
            known = (word and text.lower() == word.lower()) or _whole(text) is not None
            return None if known else words("editor.number_or" if word else "editor.number", word=word)

        def answered(text: str) -> None:
            keep(word if (whole := _whole(text)) is None else whole)

        def change(by: int) -> None:
            if by and isinstance(value, int):
                keep(max(min(1, value), value + by * step))
            else:
                title = words("editor.ask_or", name=name, word=word) if word else name
                self.services.screens.push(
                    Prompt(self.services, title, str(value)[:20], accept, 20, answered)
                )

        return name, number_text(value) if isinstance(value, int) else str(value)[:20], change

    def number(self, path: str, default: int | None, optional: bool = False) -> Option:
        return Option(*self.number_at(path, default, optional))

    def number_at(
        self, path: str, default: int | None, optional: bool
    ) -> tuple[str, str, Callable[[int], None]]:
        """Like `stepper`, for the number at `path`. An `optional` one can be switched off, which removes its key."""
        draft, off = self.document.draft, words("editor.off") * optional
        value = (
            draft.value(path, default or 0)
            if draft.at(path) is not None or default is not None
            else off or "-"
        )
        return self.stepper(
            field_name(path),
            value,
            lambda new: self.put(path, None if optional and new in (off, 0) else new),
            word=off,
        )

    def choice(
        self, path: str, known: Sequence[str], default: str | None, title: Callable[[str], str] = str
    ) -> Option:
        now = self.document.draft.value(path, default or "").strip().lower()

        def turn(by: int) -> None:
            new = known[(known.index(now) + (by or 1)) % len(known)] if now in known else known[0]
            self.put(path, None if new == default else new)

        return Option(field_name(path), title(now) if now in known else now[:20] or "-", turn)

    def text(self, name: str, text: str, keep: Callable[[str], None], longest: int = LONGEST_LINE) -> Option:
        prompt = partial(Prompt, self.services, name, text, accept_anything, longest, keep)
        shown = shorten(text, 120, placeholder=" …") or "-"
        return Option(name, shown, lambda _: self.services.screens.push(prompt()), arrows=False)

    def line(self, path: str, longest: int = LONGEST_LINE) -> Option:
        text = str(self.document.draft.at(path) or "")
        return self.text(field_name(path), text, lambda text: self.put(path, text or None), longest)

    def _list(self, path: str, usual: Sequence[object]) -> Option:
        def keep(text: str) -> None:
            items = [item.strip() for item in text.split(",") if item.strip()]
            self.put(path, [item if _whole(item) is None else _whole(item) for item in items] or None)

        text = ", ".join(map(str, self.document.draft.value(path, [*usual])))
        return self.text(words("editor.list_of", name=field_name(path)), text, keep)

    def for_key(self, key: Key) -> Option:
        match key.kind:
            case "flag":
                return self.switch(key.path, bool(key.default))
            case "integer":
                return self.number(key.path, key.default)
            case "choice":
                return self.choice(key.path, key.known, key.default)
            case "list":
                return self._list(key.path, key.default or ())
        return self.line(key.path)
