"""The raised bed that a board stands in: a floor of tiles, and a frame that follows the holes."""

from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from greenhouse.art.colour import Field, shaded
from greenhouse.art.light import LIGHT_X, LIGHT_Y, noise
from greenhouse.art.pictures import Picture, from_channels, white
from greenhouse.ecs import Mask, cells_of

FRAME = 0.24
"""The frame's width, in cells."""

_SOFTNESS = 0.17
_GRAIN = 200


def margin(cell: int) -> int:
    """How far the image reaches beyond the cells, in pixels."""
    return round(cell * 0.55)


@cache
def _distances() -> Field:
    """A table from the grey of a blurred edge to the distance from that edge, which follows a normal curve."""
    from statistics import NormalDist  # imported late, to keep the launch quick

    return (
        np.array([-NormalDist().inv_cdf((grey + 0.5) / 256) for grey in range(256)], np.float32) * _SOFTNESS
    )


def _rim(cell: int, cells: Mask, rows: int, cols: int) -> Image.Image:
    shape = Image.new("L", ((cols + 2) * cell, (rows + 2) * cell))
    for row, col in cells_of(cells):
        shape.paste(255, ((col + 1) * cell, (row + 1) * cell, (col + 2) * cell, (row + 2) * cell))
    near, far = (
        np.asarray(shape.filter(ImageFilter.GaussianBlur(cell * reach))) for reach in (_SOFTNESS, 0.3)
    )
    core = np.exp(-(((_distances()[near] - FRAME * 0.4) / 0.11) ** 2))
    return white(0.75 * core + 1.5 * (far / 255) * (1 - far / 255) * (1 - near / 255))


def rim(cells: Mask, rows: int, cols: int) -> Picture:
    """A glow along the frame. The picture's size is that of one cell, and it is centred on the board."""
    return Picture(_rim, (cells, rows, cols))


def bed_image(cells: Mask, rows: int, cols: int, cell: int, floor: tuple[str, str]) -> Image.Image:
    edge = margin(cell)
    size = cols * cell + 2 * edge, rows * cell + 2 * edge
    shape = Image.new("L", size)
    tiles = Image.new("RGB", size, floor[0])
    for row, col in cells_of(cells):
        left, top = edge + col * cell, edge + row * cell
        shape.paste(255, (left, top, left + cell, top + cell))
        if (row + col) % 2:
            ImageDraw.Draw(tiles).rounded_rectangle(
                (left + 1, top + 1, left + cell - 2, top + cell - 2), cell / 9, floor[1]
            )
    grey = np.asarray(shape.filter(ImageFilter.GaussianBlur(cell * _SOFTNESS)))
    distance = _distances()[grey]

    # Only the band near the outline needs lighting; the rest is floor or nothing.
    band = (grey > 0) & (grey < 255)
    slope_y, slope_x = np.gradient(distance, 1 / cell)
    facing = np.clip(slope_x[band] * LIGHT_X + slope_y[band] * LIGHT_Y, -1, 1)
    out = distance[band]
    across = np.clip((out - 0.05) / (FRAME - 0.05), 0, 1) * 2 - 1

    def between(near: float, far: float) -> Field:
        cover: Field = np.clip(np.minimum(out - near, far - out) * cell + 0.5, 0, 1)
        return cover

    pixels = np.array(tiles.convert("RGBA"))
    pixels[grey == 0] = 0
    paint = pixels[band].T.astype(np.float32) / 255
    paint[:3] *= 1 - 0.6 * np.clip((out + 0.2) / 0.25, 0, 1) ** 2
    paint *= between(-9, FRAME)
    paint[3] = np.maximum(paint[3], 0.6 * np.clip((0.46 - out) / 0.22, 0, 1) ** 2)
    rows_of_band, cols_of_band = np.nonzero(band)
    grain = noise(_GRAIN, _GRAIN, _GRAIN // 5)[rows_of_band % _GRAIN, cols_of_band % _GRAIN]
    for cover, colour, brightness in (
        (between(0.05, FRAME), "#3c4a44", 0.52 + 0.22 * facing * across - 0.2 * across**4 + 0.035 * grain),
        (between(0.04, 0.04 + max(0.035, 1.4 / cell)), "#c79a4a", 0.52 - 0.16 * facing),
    ):
        paint[:3] += (shaded(colour, brightness) - paint[:3]) * cover
    pixels[band] = np.asarray(from_channels(paint[:, None, :]).convert("RGBA"))[0]
    return Image.fromarray(pixels)
