"""Recovery copies of the editor's unsaved work, which survive a crash."""

import hashlib
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Final

import msgspec

from greenhouse.files.folders import data_folder
from greenhouse.files.paths import real_path, stored_path
from greenhouse.files.text import FileError, read_text
from greenhouse.files.writing import write_atomically
from greenhouse.formats.packing import decode_file
from greenhouse.levels.reader import LARGEST_FILE

FORMAT: Final = "greenhouse-draft"
VERSION: Final = 1


class Unsaved(msgspec.Struct):
    """One recovery copy: the edited text, and the file that it belongs to."""

    format: str
    version: int
    file: str | None
    on_disk: str | None
    """The SHA-256 of the file as it was opened."""
    text: str


def _path(file: str | None) -> Path:
    return data_folder() / f"drafts/{hashlib.sha256(ascii(file).encode()).hexdigest()[:16]}.json"


def keep_unsaved(file: str | None, on_disk: str | None, text: str) -> None:
    """Write the recovery copy of a file. Raises `OSError`."""
    unsaved = Unsaved(FORMAT, VERSION, file and stored_path(file), on_disk, text)
    write_atomically(_path(file), msgspec.json.encode(unsaved))


def drop_unsaved(file: str | None) -> None:
    with suppress(OSError):
        _path(file).unlink()


def move_unsaved(old: Path, new: Path) -> None:
    """Make a recovery copy follow its file to a new path. Raises `OSError`."""
    for work in unsaved_work():
        if work.file == os.path.realpath(old):
            keep_unsaved(os.path.realpath(new), work.on_disk, work.text)
            drop_unsaved(work.file)


def stand_in_name(text: str) -> str:
    """The name that a generated bed's recovery copy has until the bed has a file."""
    return f"new {hashlib.sha256(text.encode()).hexdigest()[:8]}"


def is_stand_in(file: str) -> bool:
    return bool(re.fullmatch(r"new [0-9a-f]{8}", file))


def unsaved_work() -> list[Unsaved]:
    found = []
    for path in sorted((data_folder() / "drafts").glob("*.json")):
        with suppress(FileError):
            work = decode_file(read_text(path, 8 * LARGEST_FILE), Unsaved, FORMAT, VERSION)
            if work.file and _path(work.file) != path:
                work.file = real_path(work.file)
            found.append(work)
    return found
