"""Finding the mod, or the level, that an error came from."""

import traceback
from pathlib import Path

from greenhouse.checks import LateError, NeverReturnedError, WrongAnswerError
from greenhouse.ecs.schedule import RunawayTurnError
from greenhouse.files.text import printable
from greenhouse.model.catalog import Catalog

FAULTS = (Exception, SystemExit, NeverReturnedError)
"""What a mod's code may throw without taking the game down."""
ENDLESS = "it sets off a cascade that never ends"


def describe_fault(error: BaseException, home: Path | None) -> str:
    """The error in one line, with the last file and line under `home` that it passed through."""
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    return printable(
        f"{_place(error, home) or ''}{type(error).__name__}{f': {message[:300]}' if message else ''}"
    )


def blame(error: BaseException, catalog: Catalog) -> str | None:
    """A line that names the mod at fault. Bad data may fail far from a mod's code, so then all are named."""
    for helpers in (False, True):
        for installed in reversed(catalog.mods):
            if _place(error, installed.home, helpers):
                return f'the mod "{installed.mod.name}" failed: {describe_fault(error, installed.home)}'
    if not catalog.mods:
        return ENDLESS if isinstance(error, RunawayTurnError) else None
    names = " or ".join(f'"{name}"' for name in catalog.mod_versions)
    return f"the mod {names} may be at fault: {describe_fault(error, None)}"


def is_unexplained(error: BaseException, catalog: Catalog) -> bool:
    """It passed through no mod's code, so it may be the game's own."""
    in_a_mod = any(_place(error, installed.home) for installed in catalog.mods)
    return not (in_a_mod or isinstance(error, RunawayTurnError))


def belongs_to(file: str, home: Path, helpers: bool = True) -> bool:
    """Whether a file is a mod's, or a helper that lies beside it."""
    path = Path(file)
    return path.is_relative_to(home) or (helpers and path.parent == home.parent and path.name.startswith("_"))


def _place(error: BaseException, home: Path | None, helpers: bool = True) -> str | None:
    places: list[tuple[str | None, int | None]] = [
        (f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)
    ]
    places += [(error.filename, error.lineno)] if isinstance(error, SyntaxError) else []
    places += error.calls if isinstance(error, LateError) else []
    if isinstance(error, WrongAnswerError) and error.code:
        places.append((error.code.co_filename, error.code.co_firstlineno))
    inside = [
        f"{file}, line {line}: " for file, line in places if file and home and belongs_to(file, home, helpers)
    ]
    return inside[-1] if inside else None
