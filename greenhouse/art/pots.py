"""Flowerpots and water bowls, and the picture of a plant in one."""

from typing import Final

import numpy as np
from PIL import Image

from greenhouse.art.brush import Paintbrush
from greenhouse.art.pictures import Picture

CLAY: Final = "#c06c42"
WIDTH: Final = 0.96
"""The width of a potted plant's picture, as a share of its height."""
_HEIGHT = 1.42
_SOIL = "#2c2018"


def pot(brush: Paintbrush, colour: str = CLAY, filling: str = _SOIL, light: float = 0) -> complex:
    """Paint a pot that stands on 0, with a rim of radius 1. Returns the middle of its soil."""
    brush.turned([(0.62, 0), (0.9, 1.05), (1, 1.08), (1.03, 1.36)], colour, light)
    brush.discs(-1.36j, 1.03, colour, light + 0.2, 0.2)
    brush.discs(-1.35j, 0.88, filling, squash=0.17)
    return -1.35j


def _bowl(brush: Paintbrush, colour: str, filling: str) -> complex:
    brush.turned(
        [(0.7, 0), (1.05, 0.4), (1.25, 1), (1.22, 1.16), (1.34, 1.22), (1.34, 1.34)], colour, 0, 0.16
    )
    brush.discs(-1.34j, 1.34, colour, 0.2, 0.16)
    brush.discs(-1.33j, 1.2, filling, squash=0.13)
    return -1.33j


def potted_plant(number: int, growth: int, colour: str = CLAY) -> Picture:
    """The plant of the campaign's bed with this number, from 1. The picture's size is its height."""
    return Picture(_potted, (number, growth, colour))


def _potted(size: int, number: int, growth: int, colour: str) -> Image.Image:
    from greenhouse.art.botany import grow, species

    name, brush = list(species())[(number - 1) % len(species())], Paintbrush()
    wet = species()[name].wet
    soil = (_bowl if wet else pot)(brush.at(0, 0.26), colour, "#3890c0" if wet and growth else _SOIL) * 0.26
    grow(brush.at(soil), name, growth, np.random.default_rng(number))
    return brush.image(
        complex(-WIDTH * _HEIGHT / 2, 0.06 - _HEIGHT), (round(size * WIDTH), size), size / _HEIGHT, 3
    )
