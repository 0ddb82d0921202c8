"""Discovering the level keys that mods and games read, so that the editor can offer a field for each."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from greenhouse.ecs import Value, mask_of
from greenhouse.files.shipped import DATA
from greenhouse.files.table import LARGEST, REQUIRED, BadKeyError, Table
from greenhouse.levels.draft import Draft
from greenhouse.levels.library import load_level
from greenhouse.model import FAULTS, Catalog

Kind = Literal["flag", "integer", "choice", "text", "list"]


class Key(Value):
    """One level key: its kind of value, its default, and for a choice the names that it takes."""

    path: str
    """Such as "year.offered"."""
    kind: Kind
    default: Any
    known: tuple[str, ...] = ()


class _Watched(Table):
    """A `Table` that records each key that is read.

    A bad value does not stop the reading, so later keys are seen.
    """

    def __init__(self, values: Mapping[str, Any], found: dict[str, Key], section: str = "") -> None:
        super().__init__(values, section)
        self._found, self._section = found, section

    def _noted(
        self, key: str, kind: Kind, default: Any, read: Callable[[], Any], spare: Any, *known: str
    ) -> Any:
        path = self._section + key
        self._found.setdefault(path, Key(path, kind, None if default is REQUIRED else default, known))
        with suppress(BadKeyError):
            return read()
        return spare

    def flag(self, key: str, default: Any = REQUIRED) -> Any:
        return self._noted(key, "flag", default, partial(super().flag, key, default), False)

    def integer(self, key: str, low: int = 1, high: int = LARGEST, default: Any = REQUIRED) -> Any:
        return self._noted(key, "integer", default, partial(super().integer, key, low, high, default), low)

    def number(self, key: str, low: float, high: float) -> Any:
        return self._noted(key, "text", None, partial(super().number, key, low, high), low)

    def text(self, key: str, default: Any = REQUIRED, longest: int | None = None) -> Any:
        return self._noted(key, "text", default, partial(super().text, key, default, longest), "")

    def choice(self, key: str, known: Collection[str], default: Any = REQUIRED) -> Any:
        return self._noted(
            key, "choice", default, partial(super().choice, key, known, default), min(known), *known
        )

    def choices(self, key: str, known: Collection[str], default: Any = REQUIRED) -> Any:
        return self._noted(key, "list", default, partial(super().choices, key, known, default), ())

    def integers(self, key: str, low: int, high: int, most: int) -> Any:
        return self._noted(key, "list", None, partial(super().integers, key, low, high, most), (low,))

    def table(self, key: str, default: Any = REQUIRED) -> Table:
        values = self.value(key, {})
        return _Watched(values if isinstance(values, dict) else {}, self._found, f"{self._section}{key}.")


def own_keys(draft: Draft, catalog: Catalog) -> list[Key]:
    """Run every `configure` function on the draft, and list the keys that they ask for."""
    blank = load_level(DATA / "new-bed.toml", catalog.with_only(()), quick=True)
    level = replace(
        blank,
        mode=draft.mode,
        catalog=catalog,
        rows=draft.rows,
        cols=draft.cols,
        cells=mask_of(*draft.cells),
        goals=(),
    )
    found: dict[str, Key] = {}
    readers = (*(piece.configure for piece in catalog.pieces), catalog.modes[draft.mode].configure)
    for read in filter(None, readers):
        with suppress(*FAULTS):
            read(_Watched(draft.with_keys(goals=None).keys, found), level)
    return [*found.values()]
