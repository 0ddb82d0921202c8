"""The pen that every piece and icon is drawn with."""

from __future__ import annotations

import math
import os
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Final

import numpy as np
from PIL import Image, ImageOps

from greenhouse.art.colour import Field, ramp, rgb, shaded
from greenhouse.art.forms import Form, Forms
from greenhouse.art.lettering import width_of, write
from greenhouse.art.light import faceted, noise, rounded
from greenhouse.art.picture_files import picture_in
from greenhouse.art.pictures import PLAIN_DRESS, Dress, Picture, from_channels
from greenhouse.files.paths import beside_caller

BLEED: Final = 1.25
"""A picture reaches this far from its middle, where the cell reaches 1, so that a glow can spill over."""
INITIAL_AT: Final = (0, 0.04)


class Sheet:
    """The square picture that a pen paints on: float RGBA, channel first, with premultiplied alpha."""

    def __init__(self, size: int, tint: str = "#ffffff", dress: Dress = PLAIN_DRESS) -> None:
        self.size, self.tint, self.dress = size, tint, dress
        self.gem: Callable[[Pen], None] | None = None
        self.figures = True
        """Without them, a number is left out, and so is its badge."""
        self.initial_at: tuple[float, float] | None = INITIAL_AT
        """Where high contrast writes the initial of its colour, if anywhere."""
        self.span = 1
        """How many cells it shows across. A pen always takes a cell to be 2 wide."""
        self.pixel = 2 * BLEED / size
        self.pixels = np.zeros((4, size, size), np.float32)

    def pen(self) -> Pen:
        axis = (np.arange(self.size, dtype=np.float32) + 0.5) * self.pixel - BLEED
        x, y = np.meshgrid(axis, axis)
        return Pen(self, x * self.span, y * self.span, 1 / self.span)

    def cover(self, distance: Field) -> Field:
        return np.clip(0.5 - distance / self.pixel, 0, 1)

    def lay(self, cover: Field, colour: str | Field) -> None:
        """Paint over what is there, touching only the rows that the paint reaches."""
        touched = np.flatnonzero(cover.any(axis=1))
        if touched.size:
            rows = slice(touched[0], touched[-1] + 1)
            paint = (
                np.array(rgb(colour), np.float32)[:, None, None]
                if isinstance(colour, str)
                else colour[:, rows]
            )
            self.pixels[:, rows] *= 1 - cover[rows]
            self.pixels[:3, rows] += paint * cover[rows]
            self.pixels[3, rows] += cover[rows]

    def fade_colour(self, kept: float) -> None:
        """Desaturate the picture. `kept` is the share of its colour that stays."""
        grey = np.tensordot(np.array([0.3, 0.59, 0.11], np.float32), self.pixels[:3], 1)
        self.pixels[:3] = grey + (self.pixels[:3] - grey) * kept

    def image(self) -> Image.Image:
        """The picture as a Pillow image, in the premultiplied mode "RGBa"."""
        return from_channels(self.pixels)


class Pen(Forms):
    """Makes outlines and paints them, each over the last. Colours are strings such as "#e23a5b"."""

    def __init__(self, sheet: Sheet, x: Field, y: Field, scale: float) -> None:
        super().__init__(x, y, scale)
        self._sheet = sheet

    @property
    def tint(self) -> str:
        """The tint of the piece being drawn, or of its gem if it takes a colour."""
        return self._sheet.tint

    def at(self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Pen:
        """A pen on the same picture that is moved, scaled, and turned clockwise by `turn` degrees."""
        cos, sin = math.cos(math.radians(turn)) / scale, math.sin(math.radians(turn)) / scale
        u, v = self._x - x, self._y - y
        return Pen(self._sheet, u * cos + v * sin, v * cos - u * sin, self._scale * scale)

    def repeated(self, times: int) -> Pen:
        """A pen whose marks above the middle appear this many times round it, like petals."""
        wedge = math.tau / times
        reach = np.sqrt(self._x * self._x + self._y * self._y)
        angle = (np.arctan2(self._x, -self._y) + wedge / 2) % wedge - wedge / 2
        return Pen(self._sheet, reach * np.sin(angle), -reach * np.cos(angle), self._scale)

    def fill(self, form: Form, colour: str, alpha: float = 1) -> None:
        """Fill an outline with flat colour."""
        self._sheet.lay(self._sheet.cover(form._distance) * np.float32(alpha), colour)

    def glow(self, form: Form, colour: str, reach: float = 0.2, alpha: float = 1) -> None:
        """Fill an outline, and fade out over `reach` beyond it. In a dark colour, this is a shadow."""
        strength = np.clip(1 - form._distance / np.float32(reach * self._scale), 0, 1)
        self._sheet.lay(strength * strength * np.float32(alpha), colour)

    def solid(
        self,
        form: Form,
        colour: str,
        bevel: float = 0.15,
        gloss: float = 0.4,
        grain: float = 0,
        alpha: float = 1,
    ) -> None:
        """A rounded, lit body with a dark edge. `gloss` and `grain` run from 0 to 1."""
        sheet = self._sheet
        brightness = rounded(form._distance, sheet.pixel, bevel * self._scale, gloss)
        if grain:
            size = sheet.size
            brightness += grain * (0.1 * noise(size, size, 14) + 0.09 * noise(size, size, 56))
        self._body(form, colour, brightness, 0.022, alpha)

    def jewel(self, form: Form, colour: str, cuts: int = 8, table: float = 0.52) -> None:
        """A cut stone around the pen's middle: `cuts` corners, and a flat top `table` times its size."""
        brightness = faceted(form._distance, self._x, self._y, max(3, min(cuts, 32)), table)
        self._body(form, colour, brightness, 0.032, 1)

    def _body(self, form: Form, colour: str, brightness: Field, edge: float, alpha: float) -> None:
        sheet = self._sheet
        inside = sheet.cover(form._distance)
        paint = shaded(colour, brightness) * inside + ramp(colour)[:, 8, None, None] * (1 - inside)
        sheet.lay(sheet.cover(form._distance - np.float32(edge)) * np.float32(alpha), paint)

    def glint(self, x: float, y: float, size: float = 0.2) -> None:
        """A four-pointed spark of white."""
        u, v = np.abs(self._x - x) / size, np.abs(self._y - y) / size
        rays = np.clip(1.15 - np.sqrt(u) - np.sqrt(v), 0, 1) * 3.5
        self._sheet.lay(np.clip(rays + 0.55 * np.exp(-(u * u + v * v) * 7), 0, 1), "#ffffff")

    def text(self, text: str, colour: str = "#ffffff", size: float = 1, edge: str | None = "#10141c") -> None:
        """Bold, upright letters on the pen's middle. They shrink to fit a width of 1.6 times `size`."""
        sheet = self._sheet
        if text.isdigit() and not sheet.figures:
            return
        height = size * self._scale / sheet.pixel
        fit = min(1, 1.6 * height / max(1, width_of(text, "bold", round(height))))
        self._write(text, size * fit, colour, edge)

    def _write(self, text: str, size: float, colour: str, edge: str | None) -> None:
        sheet = self._sheet
        row, col = divmod(int((self._x * self._x + self._y * self._y).argmin()), sheet.size)
        height = size * self._scale / sheet.pixel
        for paint, stroke in ((edge, round(height * 0.085)), (colour, 0)):
            if paint:
                mask = Image.new("L", (sheet.size, sheet.size))
                write(mask, col, row, text, "bold", round(height), stroke)
                sheet.lay(np.asarray(mask, np.float32) / np.float32(255), paint)

    def badge(self, text: str, colour: str = "#10141c") -> None:
        """A small disc on the pen's middle, with a number or a letter on it."""
        if text.isdigit() and not self._sheet.figures:
            return
        self.fill(self.circle(0, 0, 0.37), "#fff6dc")
        self.fill(self.circle(0, 0, 0.325), colour)
        self.text(text, size=0.54 if len(text) < 2 else 0.4, edge=None)

    def picture(self, path: str | os.PathLike[str], alpha: float = 1) -> None:
        """A picture file, as large as fits from -1 to 1. One that cannot be used leaves a placeholder."""
        if (image := picture_in(beside_caller(path))) is None:
            placeholder(self)
        else:
            self._lay(image, alpha)

    def _lay(self, image: Image.Image, alpha: float = 1) -> None:
        sheet = self._sheet
        side = max(2, min(4 * sheet.size, round(4 * self._scale / sheet.pixel)))
        fitted = ImageOps.contain(image, (side, side), Image.Resampling.LANCZOS)
        pixels = np.pad(np.asarray(fitted, np.float32) / 255, ((1, 1), (1, 1), (0, 0))).transpose(2, 0, 1)
        across, down = (self._x * side + fitted.width) / 2 + 1, (self._y * side + fitted.height) / 2 + 1
        # It was scaled to twice the sheet's fineness, so four of its pixels make one.
        seen = sum(
            pixels[
                :,
                np.clip(down + dy, 0, fitted.height + 1).astype(int),
                np.clip(across + dx, 0, fitted.width + 1).astype(int),
            ]
            for dy in (-0.5, 0.5)
            for dx in (-0.5, 0.5)
        ) * np.float32(alpha / 4)
        sheet.pixels[:] = sheet.pixels * (1 - np.asarray(seen)[3]) + seen

    def gem(self) -> None:
        """Draw the plain gem whose colour the piece has."""
        if self._sheet.gem:
            self._sheet.gem(self)
        else:
            self.jewel(self.circle(0, 0, 0.72), "#8c98a4")


def placeholder(pen: Pen) -> None:
    pen.fill(pen.box(0, 0, 0.8, 0.8, 0.2).edge(0.14), "#ff4fd8")
    pen.text("?", "#ff4fd8")


def master_size(size: int) -> int:
    """The size at which a picture is painted before it is scaled down. Several sizes share one such master."""
    return 112 if size <= 48 else 208 if size <= 120 else 400


def resized(master: Image.Image, size: int) -> Image.Image:
    """A master, scaled for a cell of `size` pixels."""
    side = 2 * max(1, round(size * BLEED / 2))
    return master.resize(
        (side, side), Image.Resampling.HAMMING if side < master.width else Image.Resampling.BICUBIC
    )


def _drawn(size: int, draw: Callable[..., None], *details: Hashable) -> Image.Image:
    return resized(_master(master_size(size), draw, *details), size)


@lru_cache(maxsize=64)
def _master(size: int, draw: Callable[..., None], *details: Hashable) -> Image.Image:
    sheet = Sheet(size)
    draw(sheet.pen(), *details)
    return sheet.image()


def drawing(draw: Callable[..., None], *details: Hashable) -> Picture:
    """The picture that `draw(pen, *details)` makes."""
    return Picture(_drawn, (draw, *details))
