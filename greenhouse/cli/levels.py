"""Loading and checking levels for the commands."""

import sys
from datetime import UTC, datetime

from greenhouse.bots.trials import conclude
from greenhouse.cli.console import fail, say, warn
from greenhouse.files.text import FileError
from greenhouse.levels.library import grown_daily, load_level
from greenhouse.levels.past_days import past_day
from greenhouse.model import Catalog, Level, LevelError, Problem
from greenhouse.progress.daily import grow_daily
from greenhouse.workshop.lesson_check import lesson_problems
from greenhouse.workshop.sharing import LONGEST_CODE, add_shared, codes_in, share_code
from greenhouse.workshop.winnable import unwinnable


def _load(name: str, catalog: Catalog) -> Level:
    today = datetime.now(UTC).date()
    if mode := grown_daily(name.lower(), catalog):
        return conclude(grow_daily(mode, catalog, today))
    if past := past_day(name.lower(), catalog):
        if past[1] >= today:
            raise LevelError(name, Problem("", f"that day is not over; today's is {past[0].daily}"))
        return conclude(grow_daily(past[0], catalog, past[1], late=True))
    return load_level(name, catalog)


def level_or_exit(catalog: Catalog, name: str) -> Level:
    """A warning about the file itself is passed on. Those about its design are for `check`."""
    try:
        level = _load(name, catalog)
    except LevelError as error:
        fail(str(error))
    for problem in level.warnings:
        if not problem.key:
            warn(f"{level.origin}: {problem}")
    return level


def check_levels(catalog: Catalog, names: list[str]) -> None:
    refused = False
    for name in names:
        try:
            level = _load(name, catalog)
        except LevelError as error:
            refused = True
            for problem in error.problems:
                say(f"{error.origin}: error: {problem}")
            continue
        for warning in (*level.warnings, *lesson_problems(level), *unwinnable(level)):
            say(f"{level.origin}: warning: {warning}")
        say(f'{level.origin}: ok, "{level.name}"')
    if refused:
        raise SystemExit(1)


def share_level(catalog: Catalog, name: str | None, code: str | None) -> None:
    if name is not None and code is None:
        say(share_code(level_or_exit(catalog, name)))
        return
    if name is not None or code is None:
        fail("give either a LEVEL to share or --add CODE; put a code that has spaces in quotes")
    try:
        codes = codes_in(sys.stdin.read(LONGEST_CODE + 1) if code == "-" else code)
    except (FileError, UnicodeError) as error:
        fail(f"the code {error if isinstance(error, FileError) else 'is not text'}")
    subjects = (
        [f"code {number} of {len(codes)}" for number in range(1, len(codes) + 1)]
        if codes[1:]
        else ["the code"]
    )
    added = [_add(one, subject, catalog) for one, subject in zip(codes, subjects, strict=True)]
    if not all(added):
        raise SystemExit(1)


def _add(code: str, subject: str, catalog: Catalog) -> bool:
    try:
        path, lack = add_shared(code, catalog)
    except FileError as error:
        warn(f"{subject} {error}")
        return False
    except OSError as error:
        fail(f"the level could not be written: {error.strerror}")
    if lack:
        warn(f"the level {lack}")
    say(str(path))
    return True
