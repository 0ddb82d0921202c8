"""Darkens a board, except for a few cells that get a rim of light."""

from functools import lru_cache
from statistics import NormalDist
from typing import Final

import numpy as np
from PIL import Image, ImageFilter

from greenhouse.art.canvas import Canvas
from greenhouse.art.colour import Field, rgb
from greenhouse.art.pictures import Picture, from_channels
from greenhouse.components.stage_resources import View
from greenhouse.ecs import Mask, cells_of
from greenhouse.model import Level

NIGHT: Final = "#02080b"
DIMMING = 0.7
_MARGIN = 0.5
_ROUNDING = 0.11
_LARGEST_PAINTING = 420
"""In pixels. On a larger board the picture is stretched, so that it takes little room in the atlas."""
_DISTANCES: Final = np.array([-NormalDist().inv_cdf((grey + 0.5) / 256) for grey in range(256)], np.float32)
"""How far from a blurred edge each grey lies, in blur radii."""


def _outside(cells: Mask, rows: int, cols: int, cell: int) -> Field:
    """How far each pixel lies outside the cells, in cells, with the corners rounded."""
    edge = round(cell * _MARGIN)
    shape = Image.new("L", (cols * cell + 2 * edge, rows * cell + 2 * edge))
    for row, col in cells_of(cells):
        left, top = edge + col * cell, edge + row * cell
        shape.paste(255, (left, top, left + cell, top + cell))
    distance: Field = _DISTANCES[np.asarray(shape.filter(ImageFilter.GaussianBlur(cell * _ROUNDING)))]
    return distance * _ROUNDING


@lru_cache(maxsize=4)
def _shade(cell: int, cells: Mask, lit: Mask, rows: int, cols: int, colour: str) -> Image.Image:
    beyond = _outside(lit, rows, cols, cell)
    bed = np.clip((0.06 - _outside(cells, rows, cols, cell)) * cell, 0, 1)
    dark = DIMMING * bed * np.clip(beyond * cell, 0, 1)
    rim = np.clip((0.022 - np.abs(beyond - 0.02)) * cell + 0.5, 0, 1)
    glow = np.where(beyond > 0, 0.4 * np.clip(1 - beyond / 0.26, 0, 1) ** 2, 0.07)
    light = np.maximum(rim, glow)
    night, lamp = (np.array((*rgb(each), 1), np.float32)[:, None, None] for each in (NIGHT, colour))
    return from_channels(night * dark * (1 - light) + lamp * light)


def draw_spotlight(
    canvas: Canvas, view: View, level: Level, lit: Mask, colour: str, alpha: float = 1
) -> None:
    cell = min(view.cell, _LARGEST_PAINTING // max(level.rows, level.cols))
    picture, scale = Picture(_shade, (level.cells, lit, level.rows, level.cols, colour)), view.cell / cell
    canvas.picture(
        picture, *view.pixel(level.cols / 2, level.rows / 2), cell, alpha=alpha, across=scale, down=scale
    )
