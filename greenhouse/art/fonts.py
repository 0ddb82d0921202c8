"""The Liberation fonts that come with arcade, opened with Pillow and without importing arcade."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from PIL import ImageFont

Face = Literal["sans", "bold", "serif", "italic", "mono"]

_FILES: dict[Face, str] = {
    "sans": "Sans_Regular",
    "bold": "Sans_Bold",
    "serif": "Serif_Bold",
    "italic": "Serif_Italic",
    "mono": "Mono_Regular",
}


@lru_cache(maxsize=64)
def font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    spec = find_spec("arcade")
    if spec is None or spec.origin is None:
        raise ImportError("arcade is not installed, and the fonts come with it")
    folder = Path(spec.origin).parent / "resources/system/fonts/ttf/Liberation"
    path = folder / f"Liberation_{_FILES[face]}.ttf"
    return ImageFont.truetype(path, max(1, size), layout_engine=ImageFont.Layout.BASIC)
