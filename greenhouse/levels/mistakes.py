"""Listing every mistake in a hand-written level at once, each with its line number."""

import re
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any, ParamSpec, TypeVar

from greenhouse.files.table import MISSING, BadKeyError, Table, canonical, unknown_keys
from greenhouse.files.text import KIB, FileError, SlipError, parse_toml
from greenhouse.files.toml_lines import key_lines
from greenhouse.files.toml_slips import Slip
from greenhouse.model import Catalog, FullMode, LevelError, Problem

MOST_SLIPS = 60
MOST_REREAD = 512 * KIB
"""The most text to parse in all. Each syntax error costs another parse, so a long file lists fewer."""
MOST_LISTED = 200

P = ParamSpec("P")
T = TypeVar("T")


def problem_of(error: FileError) -> Problem:
    if isinstance(error, BadKeyError):
        return Problem(error.key, error.reason)
    return Problem("", f"the file {error}")


class Mistakes:
    """Collects `BadKeyError`s, so that a game's reader can carry on after a bad key."""

    def __init__(self) -> None:
        self.found: list[Problem] = []

    def add(self, error: BadKeyError, warning: bool = False) -> None:
        self.found.append(Problem(error.key, error.reason, warning=warning))

    def attempt(self, read: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T | None:
        """Call `read`. If it raises `BadKeyError` or `LevelError`, note that and return None."""
        try:
            return read(*arguments, **options)
        except BadKeyError as error:
            self.add(error)
        except LevelError as error:
            self.found += error.problems
        return None

    def raise_any(self, origin: str) -> None:
        if self.found:
            raise LevelError(origin, *self.found)

    def expect(self, section: Table, keys: Iterable[str]) -> None:
        """Note each key of the section that is not among `keys` and has not been read already."""
        for error in islice(unknown_keys(section, keys), max(0, MOST_LISTED - len(self.found))):
            self.add(error)

    @property
    def errors(self) -> list[Problem]:
        """One error for each key.

        A misspelt key is found twice: as unknown, and when the right one is missing.
        """
        return list({p.key: p for p in self.found if not p.warning}.values())[:MOST_LISTED]


def mode_named_in(text: str) -> str:
    """What a level's `mode` key says, or "". It does not need the text to be valid TOML."""
    said = re.search(r"""(?im)^[^\w\n#]{0,20}mode["' \t\xa0]{0,20}[=:]\W{0,20}(\w+)""", text)
    return said[1].lower() if said else ""


def hand_written_mode(text: str, catalog: Catalog) -> FullMode | None:
    """The game that this level is for, if that game's levels are typed as text and not painted in the editor."""
    name = mode_named_in(text)
    return catalog.modes[name] if name in catalog.modes and not catalog.has_beds(name) else None


def every_mistake(text: str, check: Callable[[dict[str, Any]], Iterable[Problem]]) -> list[Problem]:
    """The text's syntax errors and, if they can be corrected, what `check` finds in its keys, in line order."""
    slips, mended, numbers = _mend(text)
    others = []
    if mended is not None:
        lost = {slip.line for slip in slips if slip.lost}
        found = with_lines(check(parse_toml(mended)), mended)
        others = [_at(p, line) for p in found if (line := numbers[(p.line or 1) - 1]) not in lost]
    # An example that would itself be refused is no help.
    refused = {problem.line for problem in others}
    told = [Problem("", s.cause if s.line in refused else s.advice, line=s.line) for s in slips]
    return sorted(dict.fromkeys([*told, *others]), key=lambda problem: problem.line or 0)


def _mend(text: str) -> tuple[list[Slip], str | None, list[int]]:
    """Correct one syntax error after another.

    Returns the errors, the corrected text or None, and the original number of each of its lines.
    """
    lines = text.split("\n")
    numbers = list(range(1, len(lines) + 1))
    slips: list[Slip] = []
    for _ in range(min(MOST_SLIPS, MOST_REREAD // (len(text) + 1) + 1)):
        try:
            parse_toml(mended := "\n".join(lines))
            return slips, mended, numbers
        except SlipError as error:
            slip = error.slip
        except FileError:
            break
        place = slice(slip.line - 1, slip.line - 1 + slip.span)
        slips.append(slip._replace(line=numbers[place.start]))
        if slip.mended is None or list(slip.mended) == lines[place]:
            break
        lines[place], numbers[place] = slip.mended, [numbers[place.start]] * len(slip.mended)
    return slips, None, numbers


def with_lines(problems: Iterable[Problem], text: str) -> tuple[Problem, ...]:
    """The problems with their line numbers added. A missing key gets its section's line, or line 1."""
    if not (problems := tuple(problems)):
        return ()
    lines = {canonical(key): line for key, line in key_lines(text).items()}

    def placed(problem: Problem) -> Problem:
        key = canonical(problem.key)
        if problem.reason == MISSING:
            section, _, name = key.rpartition(".")
            where = "under this heading" if section else "near the top, above the first [heading]"
            problem = Problem(problem.key, f"is missing; {where}, add a line that begins {name} =")
        while key and key not in lines:
            key = key[: max(0, key.rfind("."), key.rfind("["))]
        return _at(problem, lines.get(key, 1))

    return tuple(map(placed, problems))


def _at(problem: Problem, line: int) -> Problem:
    return Problem(problem.key, problem.reason, problem.cell, problem.warning, line)
