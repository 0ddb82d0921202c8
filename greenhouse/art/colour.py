"""Colours, and ramps: the table of shades that turns a brightness into a lit colour."""

import colorsys
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import ImageColor

Field = NDArray[np.floating[Any]]
RGB = tuple[float, float, float]


@cache
def rgb(colour: str) -> RGB:
    """A colour such as "#e23a5b" or "teal", with each channel from 0 to 1."""
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return red / 255, green / 255, blue / 255


def to_hex(colour: RGB) -> str:
    return "#" + "".join(f"{round(min(1, max(0, channel)) * 255):02x}" for channel in colour)


def mix(one: str, other: str, share: float) -> str:
    """`share` of the way from one colour to the other."""
    red, green, blue = (a + (b - a) * share for a, b in zip(rgb(one), rgb(other), strict=True))
    return to_hex((red, green, blue))


@cache
def ramp(colour: str) -> Field:
    """256 shades of a colour, channel first, from cool shadow to warm highlight. The colour itself is just
    past halfway.
    """
    hue, saturation, value = colorsys.rgb_to_hsv(*rgb(colour))

    def shade(towards: float, turn: float, saturated: float, bright: float) -> RGB:
        gap = (towards - hue + 0.5) % 1 - 0.5
        return colorsys.hsv_to_rgb((hue + max(-turn, min(turn, gap))) % 1, min(1, saturated), min(1, bright))

    stops = {
        0.0: shade(0.72, 0.06, saturation * 1.15 + 0.25, value * 0.17),
        0.28: shade(0.72, 0.03, saturation * 1.1 + 0.1, value * 0.58),
        0.55: rgb(colour),
        0.8: shade(0.15, 0.025, saturation * 0.58, value * 0.4 + 0.66),
        1.0: shade(0.15, 0.04, saturation * 0.08, 1),
    }
    steps = np.linspace(0, 1, 256)
    channels = [np.interp(steps, list(stops), [stop[n] for stop in stops.values()]) for n in range(3)]
    return np.array(channels, np.float32)


def shaded(colour: str, brightness: Field) -> Field:
    """The colour's ramp looked up at each pixel."""
    return ramp(colour).take((np.clip(brightness, 0, 1) * 255).astype(np.uint8), axis=1)
