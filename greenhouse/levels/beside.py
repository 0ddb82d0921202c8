"""Finding the pictures that a level names. They are files in the same folder as the level."""

import os
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from greenhouse.art.picture_files import ENDINGS, read_picture
from greenhouse.files.folders import is_network_path
from greenhouse.files.paths import real_path
from greenhouse.files.text import FileError, shown
from greenhouse.files.writing import is_plain_name
from greenhouse.levels.library import named_source
from greenhouse.model import Level


def check_picture_name(name: str) -> None:
    """Raises `FileError` for a name that could lead to another folder, or to another kind of file."""
    if not is_plain_name(name):
        raise FileError(
            'is no plain file name; put the picture beside this file, and write only its name, as "egg.png"'
        )
    if not name.lower().endswith(ENDINGS):
        raise FileError(f"needs the ending of a picture file: {', '.join(ENDINGS)}")


def file_of(level: Level) -> Path | None:
    """The file that the level was read from. None for a mod's level that is given as text."""
    source = named_source(level.origin, level.catalog) or Path(real_path(level.origin))
    return source if isinstance(source, Path) else None


def pictures_of(level: Level) -> list[Path]:
    """The picture files that the level names and that exist."""
    file = file_of(level)
    named = (file.with_name(name) for name in level.options.get("beside", ())) if file else ()
    return [path for path in named if path.is_file()]


def picture_beside(level: Level, name: str) -> Path:
    """The path of a picture that the level names. Raises `FileError` unless it can be drawn."""
    check_picture_name(name)
    file = file_of(level)
    if is_network_path(Path(level.origin)):
        raise FileError("is not fetched from a network folder; copy both files into your levels folder")
    if not (file and os.path.isfile(file)):  # noqa: PTH113, for it never raises
        raise FileError("cannot be found, since this text came without its folder")
    if not os.path.isfile(path := file.absolute().parent / name):  # noqa: PTH113
        raise FileError(f"is not in this file's folder{_nearest(path)}")
    read_picture(path)
    return path


def _nearest(path: Path) -> str:
    with suppress(OSError):
        names = {p.name.lower(): p.name for p in path.parent.iterdir() if p.name.lower().endswith(ENDINGS)}
        for near in get_close_matches(path.name.lower(), names, n=1, cutoff=0.7):
            return f", which does have {shown(names[near])}"
    return ""
