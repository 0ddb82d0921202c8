"""The window's and the launcher's icon."""

from typing import Final

from PIL import Image

from greenhouse.art.pen import BLEED, Pen, drawing
from greenhouse.art.plants import emblem

SIZES: Final = (16, 24, 32, 48, 64, 128, 256)


def app_icon(size: int) -> Image.Image:
    return drawing(_draw).image(round(size / BLEED)).resize((size, size)).convert("RGBA")


def _draw(pen: Pen) -> None:
    tile = pen.box(0, 0, 1.19, 1.19, 0.42)
    pen.fill(tile, "#0a2029")
    pen.glow(pen.circle(0, 0.2, 0.1), "#1f6a66", 1, 0.9)
    pen.fill(tile.edge(0.06), "#c79a4a")
    emblem(pen.at(0, 0.04, 0.96))
