"""Paints with flat shapes by the thousand, for scenes and plants. The pen is for small, glossy things.

A point is a complex number, x + yj with y running down, so that multiplying turns and scales it. A shape's `light`
runs from -1, its colour's darkest shade, through 0, the colour itself, to 1, almost white.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw

from greenhouse.art.colour import ramp
from greenhouse.art.light import LIGHT_X, LIGHT_Y

Points = NDArray[np.complexfloating[Any, Any]]
Dice: TypeAlias = "np.random.Generator"
"""In quotes, so that a launch does not import numpy.random."""
Pause = Callable[[], object]
"""Called often during a long painting, so that its owner can hold it up or, by raising, cancel it."""

UP: Final = -1j
TO_THE_LIGHT: Final = complex(LIGHT_X, LIGHT_Y)
_BAND = 160
_SHAPES_BETWEEN_PAUSES = 100


def heading(degrees: ArrayLike) -> Any:
    """A step of length 1, turned clockwise from straight up."""
    return UP * np.exp(1j * np.radians(degrees))


def curve(*controls: complex, steps: int = 12) -> Points:
    """A Bézier curve from the first point to the last, bending towards those between."""
    along, last = np.linspace(0, 1, steps + 1), len(controls) - 1
    return np.asarray(
        sum(math.comb(last, n) * along**n * (1 - along) ** (last - n) * at for n, at in enumerate(controls)),
        complex,
    )


def arc(
    centre: complex, across: float, down: float, start: float = 0, end: float = 360, steps: int = 24
) -> Points:
    """Part of an ellipse, in degrees clockwise from its top."""
    ring = heading(np.linspace(start, end, steps + 1))
    return np.asarray(centre + ring.real * across + 1j * ring.imag * down)


def tangents(path: Points) -> Points:
    """A path's direction at each of its points, as steps of length 1."""
    steps = np.diff(path, axis=-1)
    ways = np.concatenate([steps[..., :1], steps[..., 1:] + steps[..., :-1], steps[..., -1:]], axis=-1)
    return np.asarray(ways / (np.abs(ways) + 1e-9))


def facing(directions: ArrayLike) -> Any:
    """From 1 for what faces the light to -1 for what faces away."""
    ways = np.asarray(directions)
    return (ways * TO_THE_LIGHT.conjugate()).real / (np.abs(ways) + 1e-9)


def half_leaf(*widths: float) -> Points:
    """One side of a leaf of length 1, from its widths at even steps between stalk and tip."""
    return np.asarray(np.linspace(0, 1, len(widths) + 2) + 1j * np.array([0, *widths, 0]))


POINTED: Final = half_leaf(0.62, 0.95, 1, 0.8, 0.45)
NARROW: Final = half_leaf(1, 0.8)
HEART: Final = np.array([0.08, -0.06 + 0.4j, 0.02 + 0.85j, 0.25 + 1j, 0.55 + 0.7j, 0.8 + 0.25j, 1])
IVY: Final = np.array([0.05, -0.1 + 0.55j, 0.15 + 0.6j, 0.38 + 1.05j, 0.52 + 0.42j, 1])


@lru_cache(maxsize=256)
def _inks(colour: str) -> NDArray[np.uint8]:
    return np.asarray(ramp(colour).T * 255, np.uint8)


class Shapes(NamedTuple):
    """A batch of filled polygons, each with its RGBA colour."""

    outlines: Points
    """A row of corners for each shape."""
    inks: NDArray[np.uint8]


class Paintbrush:
    """Records shapes in the order of painting. `image` then draws them all."""

    def __init__(self, pause: Pause = lambda: None) -> None:
        """`pause` is called every millisecond or so."""
        self.marks: list[Shapes] = []
        self._pause = pause
        self._origin, self._unit, self._flip = 0j, 1 + 0j, False

    def at(self, origin: complex, scale: float = 1, turn: float = 0, flip: bool = False) -> Paintbrush:
        """A brush on the same picture with its origin there. `turn` is in degrees clockwise, and `flip`
        mirrors it.
        """
        turned = np.exp(1j * math.radians(-turn if self._flip else turn))
        moved = Paintbrush(self._pause)
        moved.marks, moved._origin = self.marks, complex(self.place(origin))
        moved._unit, moved._flip = self._unit * scale * turned, self._flip != flip
        return moved

    def place(self, points: ArrayLike) -> Any:
        """These points, from this brush's coordinates to the picture's."""
        return self._origin + self._unit * (-np.conjugate(points) if self._flip else np.asarray(points))

    def shape(self, outlines: ArrayLike, colour: str, light: ArrayLike = 0, alpha: float = 1) -> None:
        """Fill one outline, or each row of an array. A translucent shape replaces what is under it, and does
        not blend.
        """
        self._pause()
        # Pillow reads such a row as it lies, as pairs of floats.
        rows = np.atleast_2d(self.place(outlines)).astype(np.complex64, order="C")
        if rows.size:
            lights = np.clip(np.broadcast_to(np.asarray(light, float), len(rows)), -1, 1)
            shades = (140 + lights * np.where(lights < 0, 140, 115)).astype(np.uint8)
            inks = np.full((len(rows), 4), 255, np.uint8)
            inks[:, :3] = _inks(colour)[shades]
            self.marks.append(Shapes(rows, inks if alpha == 1 else (inks * alpha).astype(np.uint8)))

    def box(
        self, corner: complex, opposite: complex, colour: str, light: float = 0, alpha: float = 1
    ) -> None:
        others = complex(opposite.real, corner.imag), complex(corner.real, opposite.imag)
        self.shape([corner, others[0], opposite, others[1]], colour, light, alpha)

    def discs(
        self,
        centres: ArrayLike,
        radii: ArrayLike,
        colour: str,
        light: ArrayLike = 0,
        squash: float = 1,
        alpha: float = 1,
    ) -> None:
        """One disc or many. `squash` is their height over their width."""
        sizes = np.reshape(radii, (-1, 1))
        corners = int(np.clip(6 + sizes.max(initial=0) * abs(self._unit) * 1.5, 8, 48))
        self.shape(
            np.reshape(centres, (-1, 1)) + sizes * arc(0, 1, squash, steps=corners), colour, light, alpha
        )

    def balls(self, centres: ArrayLike, radii: ArrayLike, colour: str, light: ArrayLike = 0) -> None:
        """Discs that are shaded to look round."""
        for size, shade in ((1, -0.38), (0.86, -0.1), (0.6, 0.12), (0.24, 0.5)):
            towards = np.multiply(radii, (1 - size) * 0.7 * TO_THE_LIGHT)
            self.discs(np.add(centres, towards), np.multiply(radii, size), colour, np.add(light, shade))

    def stroke(
        self,
        paths: ArrayLike,
        width: ArrayLike,
        colour: str,
        light: ArrayLike = 0,
        taper: float = 1,
        alpha: float = 1,
    ) -> None:
        """A line along one path, or along each row of an array. It ends `taper` times as wide as it starts."""
        rows = np.atleast_2d(np.asarray(paths, complex))
        side = tangents(rows) * 0.5j * np.linspace(1, taper, rows.shape[1]) * width
        self.shape(np.concatenate([rows + side, (rows - side)[:, ::-1]], axis=1), colour, light, alpha)

    def limb(
        self, paths: ArrayLike, width: float, colour: str, light: ArrayLike = 0, taper: float = 1
    ) -> None:
        """A stroke that is shaded to look round."""
        rows = np.atleast_2d(np.asarray(paths, complex))
        towards = TO_THE_LIGHT * width * np.linspace(1, taper, rows.shape[1])
        for size, shade in ((1, -0.35), (0.62, -0.02), (0.24, 0.22)):
            self.stroke(rows + towards * (1 - size) * 0.36, width * size, colour, np.add(light, shade), taper)

    def leaves(
        self,
        stalks: ArrayLike,
        reaches: ArrayLike,
        colour: str,
        light: ArrayLike = 0,
        girth: float = 0.25,
        outline: Points = POINTED,
        fold: float = 0.12,
    ) -> None:
        """Leaves that run from `stalks` to `stalks + reaches`. The half that faces the light is brighter by
        `fold`.
        """
        stalk, reach = (np.reshape(part, (-1, 1, 1)) for part in np.broadcast_arrays(stalks, reaches))
        half = outline.real + 1j * outline.imag * girth
        halves = stalk + reach * np.array([half, half.conjugate()])
        tilt = fold * np.sign(facing(reach[:, 0] * 1j)) * np.array([1, -1])
        self.shape(halves.reshape(-1, len(half)), colour, (np.reshape(light, (-1, 1)) + tilt).ravel())

    def turned(
        self,
        profile: Sequence[tuple[float, float]],
        colour: str,
        light: float = 0,
        tilt: float = 0.2,
        ribs: float = 0,
    ) -> None:
        """A round object as a lathe would make it, standing on 0, such as a pot or a column.

        `profile` is its (radius, height) from the foot up, and `tilt` is how far it is seen from above.
        """
        radius, height = np.array(profile, float).T
        angles = np.linspace(-np.pi / 2, np.pi / 2, 19)
        grid = radius[:, None] * (np.sin(angles) + 1j * tilt * np.cos(angles)) - 1j * height[:, None]
        faces = np.stack([grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]], axis=-1)
        upward = np.sin(np.arctan2(-np.diff(radius), np.diff(height)))[:, None]
        lit = (
            np.cos(angles[1:] + (-0.6 if self._flip else 0.6)) * 0.55
            - 0.42
            + ribs * (np.arange(18) % 2 - 0.5)
        )
        self.shape(
            faces.reshape(-1, 4), colour, (light + lit * (1 - 0.5 * abs(upward)) + upward * 0.28).ravel()
        )

    def _points(self) -> tuple[Points, NDArray[np.int_]]:
        """Every corner of every shape, and the index at which each batch begins."""
        flat = [shapes.outlines.ravel() for shapes in self.marks]
        return np.concatenate(flat), np.cumsum([0, *map(len, flat[:-1])])

    def bounds(self) -> tuple[complex, complex]:
        """The top left and bottom right of all that has been painted, in the picture's coordinates."""
        points, _ = self._points()
        return complex(points.real.min(), points.imag.min()), complex(points.real.max(), points.imag.max())

    def image(self, corner: complex, size: tuple[int, int], scale: float, fineness: int = 2) -> Image.Image:
        """Draw the shapes, premultiplied, at `scale` pixels a unit, in bands that are supersampled `fineness`
        times.
        """
        # Pillow would undo the premultiplying of an RGBA image. To it, CMYK is just four channels.
        whole = Image.new("CMYK", size)
        rows, starts = self._points()
        tops, bottoms = (
            (end.reduceat(rows.imag, starts) - corner.imag) * scale for end in (np.minimum, np.maximum)
        )
        for top in range(0, size[1], _BAND):
            if len(within := np.flatnonzero((bottoms >= top) & (tops <= top + _BAND))):
                band = Image.new("CMYK", (size[0] * fineness, min(_BAND, size[1] - top) * fineness))
                self._fill(
                    band,
                    [self.marks[number] for number in within],
                    corner + 1j * top / scale,
                    scale * fineness,
                )
                whole.paste(band.reduce(fineness), (0, top))
        return Image.merge("RGBa", whole.split())

    def _fill(self, band: Image.Image, marks: list[Shapes], corner: complex, scale: float) -> None:
        polygon = ImageDraw.Draw(band).polygon
        for outlines, inks in marks:
            placed = (outlines - np.complex64(corner)) * np.float32(scale)
            if len(placed) > _SHAPES_BETWEEN_PAUSES // 4:
                seen = (placed.imag.max(axis=1) >= 0) & (placed.imag.min(axis=1) <= band.height)
                placed, inks = placed[seen], inks[seen]
            for count, (outline, ink) in enumerate(
                zip(placed, inks.view(np.int32).ravel().tolist(), strict=True)
            ):
                if not count % _SHAPES_BETWEEN_PAUSES:
                    self._pause()
                polygon(outline, ink)
