"""Writing a file atomically, and choosing file names that are unused and valid on every system."""

import errno
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from uuid import uuid4

from greenhouse.files.text import is_harmless

_LONGEST_STEM = 40
_DEVICES = re.compile(r"con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]")
_DEVICE_PATH = "\\\\.\\"


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    """A hidden path to write to and then rename. If the file is still there afterwards, it is deleted."""
    path = folder / f".{uuid4().hex}.tmp"
    try:
        yield path
    finally:
        path.unlink(missing_ok=True)


def write_atomically(path: Path, content: bytes) -> None:
    """Write the file so that a crash leaves either the old contents or the new. Raises `OSError`."""
    # Windows 10 takes nul.json for the device, and all that was written would be lost without a word.
    if path.suffix and os.path.abspath(path).startswith(_DEVICE_PATH):  # noqa: PTH100
        raise OSError(errno.EINVAL, "Windows keeps that name for a device", str(path))
    if path.exists() and not path.is_file():
        path.write_bytes(content)
        return
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    with scratch_file(path.parent) as draft:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)


def is_reserved(stem: str) -> bool:
    """Whether Windows reserves this name for a device, as it does "nul", whatever extension follows."""
    return bool(_DEVICES.fullmatch(stem.lower()))


def is_plain_name(name: str) -> bool:
    """Whether this is a valid file name on every system: not a path, not hidden, and not a device."""
    odd = re.search(r'[/\\:*?"<>|]|^[. ]|[. ]$', name) or not all(map(is_harmless, name))
    return not (odd or is_reserved(name.partition(".")[0].strip()))


def unused_path(folder: Path, wish: str, suffix: str) -> Path:
    """A path for a new file in this folder, named after the letters and digits in `wish`."""
    stem = "-".join(re.findall(r"[a-z0-9]+", wish.lower()))[:_LONGEST_STEM].strip("-") or "untitled"
    stem += "-file" if is_reserved(stem) else ""
    return free_path(folder / f"{stem}{suffix}")


def free_path(path: Path) -> Path:
    """The path itself or, if that is taken, the same with a number before its extension."""
    stem, dot, ending = path.name.partition(".")
    names = (f"{stem}-{number}{dot}{ending}" if number > 1 else path.name for number in count(1))
    return next(path.with_name(name) for name in names if not os.path.lexists(path.with_name(name)))
