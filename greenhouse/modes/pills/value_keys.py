"""Readers for the kinds of value that occur throughout a story's file: colours, names, lines and sections."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from greenhouse.art.colour import rgb, to_hex
from greenhouse.files.table import REQUIRED, Table, plain_name, suggestion
from greenhouse.files.templates import placeholders
from greenhouse.files.text import shown
from greenhouse.levels.mistakes import Mistakes

LONGEST_LABEL, LONGEST_LINE = 40, 2000
MOST_SECTIONS = 200
PLACEHOLDERS = ("day", "days", "time", "required", "prescribed", "over", "limit", "floor", "score", "moves")


def colour(section: Table, key: str) -> str:
    written = section.text(key, longest=LONGEST_LABEL)
    for spelling in (written.replace(" ", ""), f"#{written.strip()}"):
        with suppress(ValueError):
            return to_hex(rgb(spelling))
    raise section.error(key, f'{shown(written)} is no colour; write one such as "#e23a5b" or "teal"')


def line(section: Table, key: str, default: Any = REQUIRED, known: tuple[str, ...] = PLACEHOLDERS) -> str:
    """A line of text whose placeholders are all among those `known`."""
    written = section.text(key, default, LONGEST_LINE).strip()
    if strange := list(dict.fromkeys(name for name in placeholders(written) if name not in known)):
        names = ", ".join(shown("{" + name + "}") for name in strange[:5])
        raise section.error(
            key, f"has {names}, which the game cannot fill in; {suggestion(strange[0], known)}"
        )
    return written


def names_of(named: Sequence[Table], mistakes: Mistakes) -> list[str] | None:
    """The sections' names, or None if any is missing, empty or used twice."""
    names: list[str] = []
    for section in named:
        if name := mistakes.attempt(_name, section, names):
            names.append(name)
    return names if names and len(names) == len(named) else None


def _name(section: Table, taken: Iterable[str]) -> str:
    name = " ".join(section.text("name", longest=LONGEST_LABEL).split())
    if not plain_name(name) or plain_name(name) in map(plain_name, taken):
        raise section.error("name", f"{shown(name)} is empty or used already; each needs a name of its own")
    return name


def section(file: Table, key: str, keys: Sequence[str], mistakes: Mistakes) -> Table | None:
    if key not in file:
        mistakes.add(file.error(key, f"is missing; add a section headed [{key}], with {', '.join(keys)}"))
    elif found := mistakes.attempt(file.table, key):
        mistakes.expect(found, keys)
        return found
    return None


def sections(
    file: Table, key: str, fewest: int, most: int, keys: Sequence[str], mistakes: Mistakes
) -> list[Table]:
    if (found := mistakes.attempt(file.tables, key, [])) is None:
        return []
    if not fewest <= len(found) <= most:
        reason = f"must be {fewest} to {most} sections, each headed [[{key}]], and this file has {len(found)}"
        mistakes.add(file.error(key, reason))
    for one in (found := found[:MOST_SECTIONS]):
        mistakes.expect(one, keys)
    return found
