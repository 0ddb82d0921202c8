"""`Picture`, a recipe for an image at any size, and the basic ones from which lights and panels are made."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Final

import numpy as np
from PIL import Image

from greenhouse.art.colour import Field, rgb
from greenhouse.art.forms import Forms
from greenhouse.ecs import Value


class Dress(Value):
    """The player's settings that change how pieces are painted."""

    contrast: bool = False
    palette: str = "prism"


PLAIN_DRESS: Final = Dress()


class Picture(Value):
    """A recipe for an image: `paint(size, *details)` gives it, premultiplied. Equal pictures share one texture."""

    paint: Callable[..., Image.Image]
    details: tuple[Hashable, ...] = ()

    dressed: bool = False
    """Whether `paint` also takes a `Dress`, after the details."""

    def image(self, size: int, dress: Dress = PLAIN_DRESS) -> Image.Image:
        return self.paint(size, *self.details, *([dress] if self.dressed else []))


def white(alpha: Field) -> Image.Image:
    """White with this alpha, for a sprite's colour to tint."""
    channel = Image.fromarray((np.clip(alpha, 0, 1) * 255 + 0.5).astype(np.uint8))
    return Image.merge("RGBa", [channel] * 4)


def from_channels(channels: Field) -> Image.Image:
    """An image from premultiplied red, green, blue and alpha, channel first."""
    whole = (np.clip(channels, 0, 1) * 255 + 0.5).astype(np.uint8)
    return Image.merge("RGBa", [Image.fromarray(channel) for channel in whole])


def _light(shape: Callable[[Field, Field, Field], Field]) -> Picture:
    def paint(size: int) -> Image.Image:
        axis = (np.arange(size, dtype=np.float32) + 0.5) * 2 / size - 1
        x, y = np.meshgrid(axis, axis)
        return white(shape(x, y, np.sqrt(x * x + y * y)))

    return Picture(paint)


def _fade(distance: Field) -> Field:
    return np.clip(1 - distance, 0, 1) ** 2


SOLID: Final = _light(lambda x, y, r: np.ones_like(r))
GLOW: Final = _light(lambda x, y, r: _fade(r))
DOT: Final = _light(lambda x, y, r: np.clip((0.95 - r) * 14, 0, 1))
RING: Final = _light(lambda x, y, r: np.clip((1 - r) * 16, 0, 1) * np.clip(r + 0.08, 0, 1) ** 9)
STREAK: Final = _light(lambda x, y, r: _fade(np.abs(y)) * np.clip((1 - np.abs(x)) * 9, 0, 1))
SPARK: Final = _light(
    lambda x, y, r: np.clip(1.05 - np.abs(x) ** 0.5 - np.abs(y) ** 0.5, 0, 1) * 3 + _fade(r) ** 2
)
SHARD: Final = _light(
    lambda x, y, r: np.clip((0.9 - np.abs(x) * 1.7 - np.abs(y)) * 9, 0, 1) * (0.9 + np.sign(x) * 0.1)
)
PETAL: Final = _light(lambda x, y, r: np.clip((1.4 - np.hypot(np.abs(x) + 0.95, y)) * 9, 0, 1))


class Skin(Value):
    """The look of a rounded box: its fill from top to bottom, and its edge."""

    top: str
    bottom: str
    alpha: float = 1
    edge: str = "#000000"
    edge_alpha: float = 0
    edge_width: float = 0.1
    """As a share of the corner's radius."""


@lru_cache(maxsize=64)
def _skin_image(radius: int, skin: Skin) -> Image.Image:
    width, height = 2 * radius + 2, 4 * radius
    x, y = np.meshgrid(np.arange(width) + 0.5 - width / 2, np.arange(height) + 0.5 - height / 2)
    distance = Forms(x, y, 1).box(0, 0, width / 2, height / 2, radius)._distance
    down = y / height + 0.5
    top, bottom, edge = (
        np.array((*rgb(colour), 1))[:, None, None] for colour in (skin.top, skin.bottom, skin.edge)
    )
    fill = (top + (bottom - top) * down) * skin.alpha
    rim = np.clip(distance + max(1, round(radius * skin.edge_width)) + 0.5, 0, 1) * skin.edge_alpha
    return from_channels((fill * (1 - rim) + edge * rim) * np.clip(0.5 - distance, 0, 1))


def skin_slice(radius: int, skin: Skin, col: int, row: int) -> Image.Image:
    """One of the nine parts of a box, so that a box of any size needs only small textures."""
    across, down = (0, radius, radius + 2, 2 * radius + 2), (0, radius, 3 * radius, 4 * radius)
    return _skin_image(radius, skin).crop((across[col], down[row], across[col + 1], down[row + 1]))
