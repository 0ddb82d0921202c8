"""A picture from a file that a mod or a level brings."""

import logging
import warnings
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from greenhouse.files.text import KIB, FileError, printable, read_bytes
from greenhouse.files.watching import Stamp, stamp_of

ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
LARGEST_FILE = 8 * KIB**2
LONGEST_SIDE = 4096
_KEPT_SIDE = 512


def read_picture(path: Path) -> Image.Image:
    """Premultiplied. Raises `FileError`."""
    if isinstance(found := _picture_or_cause(path, stamp_of(path)), str):
        raise FileError(found)
    return found


def picture_in(path: Path) -> Image.Image | None:
    """One that cannot be used gives None, and a warning once for each state of the file."""
    try:
        return read_picture(path)
    except FileError as error:
        _warn_once(path, stamp_of(path), str(error))
        return None


@lru_cache(maxsize=32)
def _warn_once(path: Path, stamp: Stamp | None, cause: str) -> None:
    logging.getLogger("greenhouse").warning("greenhouse: the picture %s %s", printable(str(path)), cause)


@lru_cache(maxsize=32)
def _picture_or_cause(path: Path, stamp: Stamp | None) -> Image.Image | str:
    try:
        return _decoded(read_bytes(path, LARGEST_FILE))
    except FileError as error:
        return str(error)


def _decoded(raw: bytes) -> Image.Image:
    too_large = FileError(f"is larger than the limit of {LONGEST_SIDE} pixels a side")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(raw), formats=("PNG", "JPEG", "WEBP", "GIF", "BMP"))
        if max(image.size) <= LONGEST_SIDE:
            image.draft(None, (_KEPT_SIDE, _KEPT_SIDE))
            upright = ImageOps.exif_transpose(image).convert("RGBA").convert("RGBa")
            upright.thumbnail((_KEPT_SIDE, _KEPT_SIDE))
            return upright
    except Image.DecompressionBombError:
        pass
    except (OSError, ValueError, SyntaxError, EOFError):
        raise FileError("is damaged, or is no PNG, JPEG, WebP, GIF or BMP file") from None
    raise too_large
