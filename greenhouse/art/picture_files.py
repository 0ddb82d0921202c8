"""A picture from a mod's own file."""

import logging
import warnings
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from greenhouse.files.text import KIB, FileError, printable, read_bytes

LARGEST_FILE = 8 * KIB**2
LONGEST_SIDE = 4096
_KEPT_SIDE = 512


def picture_in(path: Path) -> Image.Image | None:
    """Premultiplied. One that cannot be used gives None, and a warning once for each state of the file."""
    changed = None
    with suppress(OSError, ValueError):
        changed = path.stat().st_mtime_ns
    return _picture_in(path, changed)


@lru_cache(maxsize=32)
def _picture_in(path: Path, changed: int | None) -> Image.Image | None:
    try:
        return _decoded(read_bytes(path, LARGEST_FILE))
    except FileError as error:
        logging.getLogger("greenhouse").warning("greenhouse: the picture %s %s", printable(str(path)), error)
        return None


def _decoded(raw: bytes) -> Image.Image:
    too_large = FileError(f"is larger than the limit of {LONGEST_SIDE} pixels a side")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(raw), formats=("PNG", "JPEG", "WEBP", "GIF", "BMP"))
        if max(image.size) <= LONGEST_SIDE:
            upright = ImageOps.exif_transpose(image).convert("RGBA").convert("RGBa")
            upright.thumbnail((_KEPT_SIDE, _KEPT_SIDE))
            return upright
    except Image.DecompressionBombError:
        pass
    except (OSError, ValueError, SyntaxError, EOFError):
        raise FileError("is damaged, or is no PNG, JPEG, WebP, GIF or BMP file") from None
    raise too_large
