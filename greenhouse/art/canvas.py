"""Collects a frame's sprites in drawing order and hands them over in a few batches.

Coordinates are pixels from the top left. Colour is premultiplied, so light and paint share one batch.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final, NamedTuple, Protocol

import numpy as np
from PIL import Image

from greenhouse.art.colour import Field, rgb
from greenhouse.art.fonts import Face
from greenhouse.art.lettering import plain_text, width_of
from greenhouse.art.pictures import PLAIN_DRESS, SOLID, STREAK, Dress, Picture, Skin, skin_slice

COLUMNS: Final = 10
"""A sprite is a row of x, y, angle, width, height, red, green, blue, alpha and texture."""

# Light adds colour and covers nothing, but arcade's shader drops pixels whose alpha is exactly 0.
LIGHT_ALPHA: Final = 1 / 255
WHITE: Final = "#ffffff"
_STRETCHED_SIZE = 96
_BOXES_KEPT = 500
_LEISURE = 1


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> Rect:
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def within(self, other: Rect) -> Rect:
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Rect(
            x, y, max(0, min(self.right, other.right) - x), max(0, min(self.bottom, other.bottom) - y)
        )


class Device(Protocol):
    """What draws the batches: arcade in the game, and something simpler in tests."""

    def upload(self, image: Image.Image) -> int | None:
        """The image's texture number, or None if there is no room left."""

    def forget(self) -> None:
        """Drop every texture."""

    def draw(self, sprites: Field, clip: Rect | None) -> None: ...

    @property
    def atlas_use(self) -> float: ...


class Recording(NamedTuple):
    sprites: Field
    atlas: int
    """How often the atlas had been emptied. After another time its texture numbers are stale."""


class Canvas:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._textures: dict[tuple[Picture, int], tuple[int, int, int]] = {}
        self._rows: list[float] = []
        self._clip: Rect | None = None
        self._blocks: list[Field] = []
        self._boxes: dict[object, list[float]] = {}
        self._atlas = 0
        self._leisure = 0
        self.sprites_drawn = 0
        self.dress = PLAIN_DRESS

    def begin(self) -> None:
        """Drop whatever a frame that failed half way left behind."""
        self._rows, self._blocks = [], []
        # The very first frame has all its words to paint.
        self._leisure = _LEISURE if self._textures else 0

    def wear(self, dress: Dress) -> None:
        if dress != self.dress:
            self.dress = dress
            self._forget()

    def _forget(self) -> None:
        self.flush()
        self._device.forget()
        self._textures.clear()
        self._boxes.clear()
        self._atlas += 1

    @property
    def atlas_use(self) -> float:
        return self._device.atlas_use

    def in_time(self, picture: Picture, size: float) -> bool:
        """For a picture that is slow to paint and can wait: it is painted already, or this frame has time for it."""
        if (picture, int(size) or 1) in self._textures:
            return True
        self._leisure -= 1
        return self._leisure >= 0

    @property
    def behind(self) -> bool:
        """The last frame left out a picture that was not in time."""
        return self._leisure < 0

    def texture(self, picture: Picture, size: int) -> tuple[int, int, int]:
        """Its number, width and height. It is painted on first use."""
        try:
            return self._textures[picture, size]
        except KeyError:
            image = picture.image(size, self.dress)
        number = self._device.upload(image)
        if number is None:
            self._forget()
            number = self._device.upload(image) or 0
        found = self._textures[picture, size] = number, image.width, image.height
        return found

    def picture(
        self,
        picture: Picture,
        x: float,
        y: float,
        size: float,
        colour: str = WHITE,
        alpha: float = 1,
        *,
        across: float = 1,
        down: float = 1,
        angle: float = 0,
        light: bool = False,
    ) -> None:
        """A picture painted for `size`, centred on (x, y), then stretched by `across` and `down`."""
        number, width, height = self.texture(picture, int(size) or 1)
        red, green, blue = rgb(colour)
        cover = LIGHT_ALPHA if light else alpha
        self._rows += (
            x,
            y,
            angle,
            width * across,
            height * down,
            red * alpha,
            green * alpha,
            blue * alpha,
            cover,
            number,
        )

    def stretch(
        self,
        picture: Picture,
        rect: Rect,
        colour: str = WHITE,
        alpha: float = 1,
        angle: float = 0,
        light: bool = False,
    ) -> None:
        """A soft or plain picture, pulled to fill a rectangle."""
        across, down = rect.width / _STRETCHED_SIZE, rect.height / _STRETCHED_SIZE
        self.picture(
            picture,
            *rect.centre,
            _STRETCHED_SIZE,
            colour,
            alpha,
            across=across,
            down=down,
            angle=angle,
            light=light,
        )

    def fill(self, rect: Rect, colour: str, alpha: float = 1) -> None:
        self.stretch(SOLID, rect, colour, alpha)

    def line(
        self,
        start: tuple[float, float],
        end: tuple[float, float],
        width: float,
        colour: str,
        alpha: float = 1,
        light: bool = False,
    ) -> None:
        dx, dy = end[0] - start[0], end[1] - start[1]
        length = math.hypot(dx, dy) * (1.12 if light else 1)
        rect = Rect(start[0] + (dx - length) / 2, start[1] + (dy - width) / 2, length, width)
        self.stretch(STREAK if light else SOLID, rect, colour, alpha, math.degrees(math.atan2(dy, dx)), light)

    def box(self, rect: Rect, skin: Skin, radius: float, alpha: float = 1) -> None:
        key = rect, skin, radius, alpha
        if key not in self._boxes:
            if len(self._boxes) > _BOXES_KEPT:
                self._boxes.clear()
            self._boxes[key] = list(self._nine_slices(*key))
        self._rows += self._boxes[key]

    def _nine_slices(self, rect: Rect, skin: Skin, radius: float, alpha: float) -> Iterator[float]:
        left = round(rect.x)
        top = round(rect.y)
        right = round(rect.right)
        bottom = round(rect.bottom)
        corner = int(min(radius, (right - left) / 2, (bottom - top) / 2))
        xs, ys = (left, left + corner, right - corner, right), (top, top + corner, bottom - corner, bottom)
        slices = [
            (col, row)
            for row in range(3)
            for col in range(3)
            if corner >= 1 and ((row, col) != (1, 1) or skin.alpha)
        ]
        pictures = [Picture(skin_slice, (skin, col, row)) for col, row in slices]
        atlas = self._atlas
        numbers = [self.texture(picture, corner)[0] for picture in pictures]
        if atlas != self._atlas:
            numbers = [self.texture(picture, corner)[0] for picture in pictures]
        for (col, row), number in zip(slices, numbers, strict=True):
            x = xs[col]
            y = ys[row]
            width = xs[col + 1] - xs[col]
            height = ys[row + 1] - ys[row]
            yield from (x + width / 2, y + height / 2, 0, width, height, *[alpha] * 4, number)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        face: Face,
        size: int,
        colour: str,
        anchor: float = 0.5,
        alpha: float = 1,
    ) -> None:
        """One line, centred on y. An anchor of 0 puts its left end at x, and 1 its right end."""
        if text:
            centre = x + width_of(text, face, size) * (0.5 - anchor)
            self.picture(plain_text(text, face), round(centre), round(y), size, colour, alpha)

    def figures(
        self, text: str, x: float, y: float, face: Face, size: int, colour: str, anchor: float = 0.5
    ) -> None:
        """As `text`, but letter by letter, so that a figure that keeps changing needs no new texture."""
        widths = [width_of(letter, face, size) for letter in text]
        x -= sum(widths) * anchor
        for letter, width in zip(text, widths, strict=True):
            if letter != " ":
                self.picture(plain_text(letter, face), round(x + width / 2), round(y), size, colour)
            x += width

    def block(self, sprites: Field) -> None:
        """Many sprites at once, as an array with `COLUMNS` columns."""
        self._close_block()
        self._blocks.append(sprites)

    def recorded(self, recording: Recording | None, draw: Callable[[], None]) -> Recording:
        """Show a recording again; or, if there is none, call `draw` and record it. It must not clip."""
        if recording and recording.atlas == self._atlas:
            self.block(recording.sprites)
            return recording
        self._close_block()
        atlas = self._atlas
        draw()
        return Recording(self._close_block(), atlas)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        outer = self._clip
        self.flush()
        self._clip = rect if outer is None else rect.within(outer)
        try:
            yield
        finally:
            self.flush()
            self._clip = outer

    def _close_block(self) -> Field:
        block = np.array(self._rows, np.float32).reshape(-1, COLUMNS)
        if self._rows:
            self._blocks.append(block)
            self._rows = []
        return block

    def flush(self) -> None:
        self._close_block()
        if self._blocks:
            sprites = np.concatenate(self._blocks)
            self._blocks = []
            self.sprites_drawn += len(sprites)
            self._device.draw(sprites, self._clip)
