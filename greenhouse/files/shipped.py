"""The data files that ship with the game: the `data` folder, and the TOML files in each game's folder."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel carries the folder inside the package; a checkout keeps it beside the package.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"


@cache
def shipped_table(name: str) -> dict[str, Any]:
    """The contents of data/NAME.toml."""
    return tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))


def games_tables(name: str) -> list[dict[str, Any]]:
    """The contents of NAME.toml in each game's folder that has one."""
    paths = sorted(_PACKAGE.glob(f"modes/*/{name}.toml"))
    return [tomllib.loads(path.read_text(encoding="utf-8")) for path in paths]


def is_shipped(level: str) -> bool:
    """Whether this is the name of a level that ships with the game, such as "garden/07"."""
    return level.replace("/", "", 1).isalnum() and (DATA / "levels" / f"{level[:80]}.toml").is_file()
