"""The window's and the launcher's icon."""

from typing import Final

from PIL import Image

from greenhouse.art.pen import BLEED, Pen, drawing

SIZES: Final = (16, 24, 32, 48, 64, 128, 256)


def app_icon(size: int) -> Image.Image:
    return drawing(_draw).image(round(size / BLEED)).resize((size, size)).convert("RGBA")


def _draw(pen: Pen) -> None:
    tile = pen.box(0, 0, 1.19, 1.19, 0.42)
    pen.fill(tile, "#0a2029")
    pen.glow(pen.circle(0, 0.2, 0.1), "#1f6a66", 1, 0.9)
    pen.fill(tile.edge(0.06), "#c79a4a")
    _emblem(pen.at(0, 0.04, 0.96))


def _emblem(pen: Pen) -> None:
    """A lit glasshouse under a dome."""
    dome = (pen.circle(0, -0.08, 0.5) & pen.box(0, -0.5, 1, 0.42)) | pen.box(0, 0.3, 0.5, 0.42)
    wings = pen.box(0, 0.62, 0.95, 0.5, 0.38) & pen.box(0, 0.2, 1, 0.52)
    house = dome | wings
    pen.glow(house, "#ffb84d", 0.3, 0.4)
    pen.fill(house, "#0f3b3c")
    pen.glow(pen.circle(0, 0.42, 0.05) & house, "#ffc766", 0.56, 0.9)
    leaves = pen.line((0, 0.7), (0, 0.3), width=0.04)
    for turn in (-55, 0, 55):
        leaves |= pen.at(0, 0.5, turn=turn).leaf(0, -0.27, 0.1, 0.23)
    pen.solid(leaves, "#2fbf6a", bevel=0.09)
    bars = pen.ellipse(0, -0.08, 0.22, 0.5).edge(0.03) & pen.box(0, -0.5, 1, 0.42)
    bars |= (
        pen.box(0, 0.4, 0.73, 0.6).edge(0.03) & wings & pen.box(0, 0.6, 1, 0.5)
        | (pen.box(0, 0.42, 1, 0.013) & wings) - dome
    )
    bars |= (
        house.edge(0.06)
        | dome.edge(0.05)
        | pen.box(0, -0.08, 0.55, 0.03, 0.02)
        | pen.box(0, 0.74, 1.05, 0.04, 0.03)
    )
    bars |= pen.line((0, -0.58), (0, -0.95), width=0.07, taper=0.01) | pen.circle(0, -0.7, 0.07)
    pen.solid(bars, "#f0c05a", bevel=0.04, gloss=0.8)
