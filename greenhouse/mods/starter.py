"""The files that `greenhouse mods new` writes: a working blocker, its test and a level."""

import os
import re
from pathlib import Path
from string import Template

from greenhouse.catalog import BUILT_IN
from greenhouse.files.folders import levels_folder, mods_folder
from greenhouse.files.shipped import DATA
from greenhouse.files.text import shown
from greenhouse.files.writing import is_reserved, write_atomically
from greenhouse.levels.tokens import spellings_of
from greenhouse.model import DEFAULT_MODE
from greenhouse.mods.checks import NAME, ModError


def write_starter(wish: str) -> list[Path]:
    """Write the three files, overwriting nothing, and return their paths. Raises `ModError` or `OSError`."""
    name = re.sub(r"[ -]", "_", wish.lower())
    if not NAME.fullmatch(name) or name.startswith("test_") or name == "conftest":
        raise ModError(
            f'{shown(wish)} cannot name a mod; use up to 40 letters, digits and underscores, a letter first, and no "test_" in front'
        )
    if is_reserved(name):
        raise ModError(f'Windows allows no file to be called "{name}"; choose another name')
    built_in = BUILT_IN.for_mode(DEFAULT_MODE)
    if any(name in (piece.name, *spellings_of(piece, built_in)) for piece in built_in.pieces):
        raise ModError(f'"{name}" already stands for a built-in piece; choose another name')
    paths = {
        "blocker": mods_folder() / f"{name}.py",
        "test": mods_folder() / f"test_{name}.py",
        "level": levels_folder() / f"{name}.toml",
    }
    for path in (*paths.values(), mods_folder() / name):
        if os.path.lexists(path):
            raise ModError(f"{path} exists already; choose another name")
    for kind, path in paths.items():
        template = Template((DATA / f"mods/new/{kind}.txt").read_text(encoding="utf-8"))
        write_atomically(path, template.substitute(name=name, title=name.replace("_", " ").title()).encode())
    return list(paths.values())
