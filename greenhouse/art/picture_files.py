"""Reading the picture files that come with a mod or a level."""

import logging
import warnings
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from greenhouse.files.text import KIB, FileError, printable, read_bytes, shown
from greenhouse.files.watching import Stamp, stamp_of

ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
LARGEST_FILE = 8 * KIB**2
LONGEST_SIDE = 4096
_KEPT_SIDE = 512
_SENT_WHOLE, _SENT_SIDE = 64 * KIB, 256


def read_picture(path: Path) -> Image.Image:
    """The file's picture, premultiplied. It is cached until the file changes. Raises `FileError`."""
    if isinstance(found := _picture_or_cause(path, stamp_of(path)), str):
        raise FileError(found)
    return found


def for_sending(path: Path) -> bytes:
    """The bytes to put in a shared pack. A large picture is scaled down to what a piece needs. Raises
    `FileError`.
    """
    try:
        if len(raw := read_bytes(path, LARGEST_FILE)) <= _SENT_WHOLE:
            return raw
        small = ImageOps.contain(read_picture(path), (_SENT_SIDE, _SENT_SIDE)).convert("RGBA")
    except FileError as error:
        raise FileError(f"has a picture, {shown(path.name)}, that {error}") from None
    kind = Image.registered_extensions()[path.suffix.lower()]
    (small.convert("RGB") if kind == "JPEG" else small).save(packed := BytesIO(), kind)
    return packed.getvalue()


def picture_in(path: Path) -> Image.Image | None:
    """Like `read_picture`, but a bad file gives None and logs a warning, once for each version of the file."""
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
