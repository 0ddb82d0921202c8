"""Smooth fields such as lamplight and cloud, which are worked out on a coarse grid and then enlarged."""

from typing import Final

import numpy as np
from PIL import Image

from greenhouse.art.colour import Field, rgb
from greenhouse.art.scenes.vista import Vista

STEP: Final = 5
"""Units of the scene between points of the grid."""


def tint(colour: str) -> Field:
    return np.array(rgb(colour), np.float32)[:, None, None]


class Grid:
    """Sample points over the visible part of a scene."""

    def __init__(self, view: Vista) -> None:
        self.size = round(view.width / STEP), round(view.height / STEP)
        self.x = (view.corner.real + (np.arange(self.size[0], dtype=np.float32) + 0.5) * STEP)[None, :]
        self.y = (view.corner.imag + (np.arange(self.size[1], dtype=np.float32) + 0.5) * STEP)[:, None]

    def falloff(self, at: complex, reach: float, wide: float = 1) -> Field:
        """The light of a lamp: 1 at the lamp, and about a third at `reach`."""
        spread = 1 + (((self.x - at.real) / wide) ** 2 + (self.y - at.imag) ** 2) / reach**2
        return np.asarray(1 / (spread * np.sqrt(spread)), np.float32)

    def clouds(self, across: float, down: float, seed: int) -> Field:
        """Noise from about -1 to 1, with bumps of this size and smaller. It stays in place when the view
        changes.
        """
        dice, total = np.random.default_rng(seed), np.zeros(self.size[::-1], np.float32)
        for fineness in (1, 2.1, 4.3, 9):
            cells = Image.fromarray(dice.uniform(-1, 1, (220, 90)).astype(np.float32))
            left, right = ((x + 400) * fineness / across for x in self.x[0, [0, -1]].tolist())
            top, bottom = ((y + 450) * fineness / down for y in self.y[[0, -1], 0].tolist())
            seen = cells.resize(self.size, Image.Resampling.BICUBIC, (left, top, right, bottom))
            total += np.asarray(seen) / fineness**0.9
        return total


def as_image(field: Field) -> Image.Image:
    """An image from red, green and blue, channel first."""
    return Image.fromarray((np.clip(field, 0, 1) * 255).astype(np.uint8).transpose(1, 2, 0))
