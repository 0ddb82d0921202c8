"""Shading for the pen's shapes: fields of brightness from 0 to 1, which a colour's ramp then turns into pixels."""

import math
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from greenhouse.art.colour import Field
from greenhouse.art.forms import Point

LIGHT_X, LIGHT_Y = -0.55, -0.835
"""The direction of the light: from the upper left."""


@lru_cache(maxsize=32)
def noise(width: int, height: int, cells: int) -> Field:
    """Smooth noise from -1 to 1, with about `cells` bumps across."""
    rows = max(2, round(cells * height / width))
    coarse = np.random.default_rng(0).uniform(-1, 1, (rows, cells)).astype(np.float32)
    return np.asarray(Image.fromarray(coarse).resize((width, height), Image.Resampling.BICUBIC))


def blurred(field: Field, radius: float) -> Field:
    """A Gaussian blur of a field whose values are from 0 to 1."""
    image = Image.fromarray((np.clip(field, 0, 1) * 255).astype(np.uint8))
    return np.asarray(image.filter(ImageFilter.GaussianBlur(radius)), np.float32) / np.float32(255)


def rounded(distance: Field, pixel: float, bevel: float, gloss: float) -> Field:
    """The shading of a cushion whose sides curve up over the width `bevel`."""
    rim = np.clip(1 + distance / bevel, 0, 1)
    slope_y, slope_x = np.gradient(distance, pixel)
    facing = (slope_x * LIGHT_X + slope_y * LIGHT_Y) * rim
    shine = np.exp(-(((facing - 0.58) / 0.15) ** 2))
    bounce = np.clip(-facing - 0.45, 0, 1) * (1 - rim) * 4
    brightness: Field = 0.52 + 0.25 * facing - 0.13 * rim**3 + gloss * (0.3 * shine + 0.45 * bounce)
    return brightness


def faceted(distance: Field, x: Field, y: Field, cuts: int, table: float) -> Field:
    """The shading of a brilliant-cut stone, centred where x and y are 0, with its first corner straight up."""
    reach = np.sqrt(x * x + y * y)
    middle = divmod(int(reach.argmin()), reach.shape[1])
    up = math.atan2(
        float(y[middle] - y[middle[0] + 1, middle[1]]), float(y[middle] - y[middle[0], middle[1] + 1])
    )
    angles = [up + math.pi * step / cuts for step in range(2 * cuts)]
    girdle = [_last_inside(distance, middle, angle) for angle in angles]
    radius = sum(math.hypot(*point) for point in girdle) / len(girdle)
    ids, tilt_x, tilt_y = _facets(distance.shape[0], middle, girdle, table)

    rows, cols = np.indices(distance.shape, np.float32)
    u, v = (cols - middle[1]) / radius, (rows - middle[0]) / radius
    normal_x, normal_y = tilt_x[ids], tilt_y[ids]
    facing = normal_x * LIGHT_X + normal_y * LIGHT_Y
    brightness = 0.5 + 0.34 * facing + 0.22 * np.clip(facing - 0.42, 0, 1) / 0.3

    # Each facet bends the view of the pavilion beneath, whose wedges are alternately bright and dark.
    seen_u, seen_v = u + normal_x * 0.8, v + normal_y * 0.8
    wedge = np.floor((np.arctan2(seen_v, seen_u) - up) * (cuts / math.pi)).astype(int) % (2 * cuts)
    sparkle = np.random.default_rng(cuts).uniform(0.2, 1, 2 * cuts) * (-1) ** np.arange(2 * cuts)
    brightness += 0.075 * sparkle.astype(np.float32)[wedge]
    brightness += 0.26 * np.exp(-((u - 0.25) ** 2 + (v - 0.38) ** 2) / 0.13)
    brightness -= 0.13 * (ids == 1) * np.exp(-((u + 0.2) ** 2 + (v + 0.3) ** 2) / 0.15)

    seams = (ids != np.roll(ids, 1, 0)) | (ids != np.roll(ids, 1, 1))
    brightness += seams * (0.15 + 0.12 * (u * LIGHT_X + v * LIGHT_Y)) * (distance.shape[0] / 256)
    result: Field = brightness.astype(np.float32)
    return result


def _last_inside(distance: Field, middle: tuple[int, int], angle: float) -> Point:
    """How far a ray from the middle gets before it leaves the outline, as an offset in pixels."""
    size = distance.shape[0]
    steps = np.arange(size)
    rows = np.clip(middle[0] + steps * math.sin(angle), 0, size - 1).astype(int)
    cols = np.clip(middle[1] + steps * math.cos(angle), 0, size - 1).astype(int)
    length = max(1, int((distance[rows, cols] > 0).argmax()))
    return length * math.cos(angle), length * math.sin(angle)


def _facets(
    size: int, middle: tuple[int, int], girdle: list[Point], table: float
) -> tuple[np.ndarray, Field, Field]:
    """A map of facet numbers, and the sideways part of each facet's normal. The table is number 1."""
    image = Image.new("L", (size, size))
    draw = ImageDraw.Draw(image)
    tilts = [(0.0, 0.0), (0.0, 0.0)]

    def corner(step: int, share: float) -> Point:
        x, y = girdle[step % len(girdle)]
        return middle[1] + x * share, middle[0] + y * share

    def facet(first: int, last: int, steep: float, *corners: Point) -> None:
        (x0, y0), (x1, y1) = girdle[first % len(girdle)], girdle[last % len(girdle)]
        length = math.hypot(x1 - x0, y1 - y0) or 1
        draw.polygon(corners, fill=len(tilts))
        tilts.append(((y1 - y0) / length * steep, (x0 - x1) / length * steep))

    break_at = table + (1 - table) * 0.52
    for step in range(0, len(girdle), 2):
        for side in (step, step + 2):
            edge = (corner(side, 1), corner(side, 3), corner(step + 1, 3), corner(step + 1, break_at))
            facet(min(side, step + 1), max(side, step + 1), 0.85, *edge)
    for step in range(0, len(girdle), 2):
        before = corner(step - 1, break_at)
        after = corner(step + 1, break_at)
        facet(step - 1, step + 1, 0.6, corner(step, 1), after, corner(step, table), before)
        facet(step, step + 2, 0.33, corner(step, table), after, corner(step + 2, table))
    draw.polygon([corner(step, table) for step in range(0, len(girdle), 2)], fill=1)
    normals = np.array(tilts, np.float32)
    return np.asarray(image), normals[:, 0], normals[:, 1]
