"""Reading a TOML table key by key, with error messages for the person who wrote it."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from typing import Any, Final
from unicodedata import normalize

from greenhouse.ecs import Cell, Mask, mask_of
from greenhouse.files.text import FileError, one_line, shown
from greenhouse.files.toml_values import FLAGS

REQUIRED: Final[Any] = object()
LARGEST: Final = 10**9
MISSING: Final = "is missing, and is required"

_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,20}")


class BadKeyError(FileError):
    """One key of a file is missing, unknown, or has a value that cannot be used."""

    def __init__(self, key: str, reason: str) -> None:
        super().__init__(f"{key}: {reason}")
        self.key, self.reason = key, reason


def canonical(key: str) -> str:
    """The key in lower case and British spelling, which is the form in which keys are compared."""
    return key.strip().lower().replace("color", "colour").replace("flavor", "flavour")


def plain_name(name: str) -> str:
    """The name with its case, spacing and Unicode form normalised, for comparing."""
    return one_line(normalize("NFKC", name).lower())


def suggestion(word: str, known: Iterable[str]) -> str:
    """The tail of a message about an unknown word: the nearest known one, or all of them."""
    choices = list(known)
    if near := get_close_matches(word[:60], choices, n=1):
        return f'did you mean "{near[0]}"?'
    return f"the choices are {', '.join(choices)}" if choices else "nothing belongs here"


class Table:
    """A TOML table whose values are checked as they are read.

    Each method takes a key and perhaps a default, and raises `BadKeyError` naming that key. The table
    remembers which keys were asked for, so that `finish` can refuse the rest.
    """

    def __init__(self, values: Mapping[str, Any], path: str = "") -> None:
        self._path = path
        self._values: dict[str, Any] = {}
        self._asked: dict[str, None] = {}
        for key, value in values.items():
            if canonical(key) in self._values:
                raise self.error(canonical(key), "is given twice, in two spellings; keep one")
            self._values[canonical(key)] = value

    def __contains__(self, key: str) -> bool:
        self._asked[canonical(key)] = None
        return canonical(key) in self._values

    def error(self, key: str, reason: str) -> BadKeyError:
        return BadKeyError(self._path + shown(key)[1:-1], reason)

    def value(self, key: str, default: Any = REQUIRED) -> Any:
        if key in self:
            return self._values[canonical(key)]
        if default is not REQUIRED:
            return default
        if near := get_close_matches(
            canonical(key), [name[:60] for name in self._unasked()], n=1, cutoff=0.7
        ):
            raise self.error(near[0], f'is not a known key; did you mean "{key}"?')
        raise self.error(key, MISSING)

    def integer(self, key: str, low: int = 1, high: int = LARGEST, default: Any = REQUIRED) -> int:
        return self.as_integer(key, self.value(key, default), low, high)

    def as_integer(self, key: str, value: object, low: int = 1, high: int = LARGEST) -> int:
        """Check a number that was found inside the value of `key`."""
        number = value
        if (isinstance(value, str) and _WHOLE_NUMBER.fullmatch(value.strip())) or (
            isinstance(value, float) and value.is_integer()
        ):
            number = int(value)
        if type(number) is not int or not low <= number <= high:
            raise self.error(key, f"must be a whole number from {low} to {high}, not {shown(value)}")
        return number

    def integer_or(self, key: str, word: str) -> int | None:
        """A whole number from 1 up, or None where the file has this word in its place."""
        value = self.value(key)
        if isinstance(value, str) and value.strip().lower() == word:
            return None
        try:
            return self.as_integer(key, value)
        except BadKeyError:
            raise self.error(
                key, f'must be "{word}" or a whole number from 1 up, not {shown(value)}'
            ) from None

    def integers(self, key: str, low: int, high: int, most: int) -> tuple[int, ...]:
        """A list of one to `most` whole numbers."""
        if not 1 <= len(numbers := self.items(key)) <= most:
            raise self.error(key, f"lists {len(numbers)} numbers; it takes 1 to {most}")
        return tuple(self.as_integer(key, number, low, high) for number in numbers)

    def cells(self, key: str, board: Mask, default: Any = REQUIRED) -> list[Cell]:
        """A list of [row, col] pairs, each a cell of the board. Repeats are dropped."""
        cells = []
        for item in self.items(key, default):
            if not isinstance(item, list) or len(item) != 2:
                raise self.error(key, f"must list cells as [[row, col], [row, col]], not {shown(item)}")
            cell = self.as_integer(key, item[0], low=0), self.as_integer(key, item[1], low=0)
            if not board & mask_of(cell):
                raise self.error(
                    key, f"{list(cell)} is a hole or off the board; rows and columns count from 0"
                )
            cells.append(cell)
        return list(dict.fromkeys(cells))

    def number(self, key: str, low: float, high: float) -> float:
        """A number from `low` to `high`, which may have a fraction."""
        value = self.value(key)
        with suppress(ValueError, TypeError, OverflowError):
            if not isinstance(value, bool) and low <= float(value) <= high:
                return float(value)
        raise self.error(key, f"must be a number from {low} to {high}, not {shown(value)}")

    def flag(self, key: str, default: Any = REQUIRED) -> bool:
        value = self.value(key, default)
        flag = FLAGS.get(value.strip().lower()) if isinstance(value, str) else value
        if not isinstance(flag, bool):
            raise self.error(key, f"must be true or false, not {shown(value)}")
        return flag

    def text(self, key: str, default: Any = REQUIRED, longest: int | None = None) -> str:
        value = self.value(key, default)
        if not isinstance(value, str):
            raise self.error(key, f"must be text in quotes, not {shown(value)}")
        if longest is not None and len(value) > longest:
            raise self.error(key, f"has {len(value)} characters; the limit is {longest}")
        return value

    def choice(self, key: str, known: Collection[str], default: Any = REQUIRED) -> str:
        return self.as_choice(key, self.value(key, default), known)

    def choices(self, key: str, known: Collection[str], default: Any = REQUIRED) -> tuple[str, ...]:
        """A list of known names, none of them twice."""
        names: list[str] = []
        for item in self.items(key, default):
            if (name := self.as_choice(key, item, known)) in names:
                raise self.error(key, f'lists "{name}" twice; list it once')
            names.append(name)
        return tuple(names)

    def as_choice(self, key: str, value: object, known: Collection[str]) -> str:
        if not isinstance(value, str):
            raise self.error(key, f"must be one of {', '.join(known)} in quotes, not {shown(value)}")
        if (name := plain_name(value)) not in known:
            raise self.error(key, f"{shown(value)} is not known; {suggestion(name, known)}")
        return name

    def items(self, key: str, default: Any = REQUIRED) -> list[Any]:
        value = self.value(key, default)
        if not isinstance(value, list | tuple):
            raise self.error(key, f"must be a list in square brackets, not {shown(value)}")
        return list(value)

    def table(self, key: str, default: Any = REQUIRED) -> Table:
        value = self.value(key, default)
        if not isinstance(value, dict):
            raise self.error(key, f"must be a section headed [{self._path}{key}], not {shown(value)}")
        return Table(value, f"{self._path}{key}.")

    def tables(self, key: str, default: Any = REQUIRED) -> list[Table]:
        values = self.value(key, default)
        if not isinstance(values, list) or not all(isinstance(value, dict) for value in values):
            raise self.error(key, f"must be sections, each headed [[{self._path}{key}]]")
        return [Table(value, f"{self._path}{key}[{number}].") for number, value in enumerate(values, 1)]

    def finish(self) -> None:
        """Raise `BadKeyError` if the table has a key that was never asked for."""
        for error in unknown_keys(self):
            raise error

    def _unasked(self) -> list[str]:
        return [key for key in self._values if key not in self._asked]


def unknown_keys(table: Table, expected: Iterable[str] = ()) -> Iterator[BadKeyError]:
    """An error for each key that is not expected and has not been asked for."""
    table._asked |= dict.fromkeys(expected)
    return (
        table.error(key, f"is not a known key; {suggestion(key, table._asked)}") for key in table._unasked()
    )
