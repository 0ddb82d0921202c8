"""Collects a frame's sprites in drawing order and hands them over in a few batches.

Coordinates are pixels from the top left. Colour is premultiplied by alpha. A sprite with colour and no alpha
therefore adds light, and can share a batch with ordinary ones.
"""

from __future__ import annotations

import math
import re
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from typing import Concatenate, Final, NamedTuple, ParamSpec, Protocol

import numpy as np
from PIL import Image

from greenhouse.art.colour import Field, rgb
from greenhouse.art.fonts import Face
from greenhouse.art.lettering import plain_text, width_of
from greenhouse.art.pictures import PLAIN_DRESS, SOLID, STREAK, Dress, Picture, Skin, skin_slice

COLUMNS: Final = 10
"""A sprite is a row of x, y, angle, width, height, red, green, blue, alpha and texture."""

WHITE: Final = "#ffffff"
_STRETCHED_SIZE = 96
_CROWDED = 0.3
"""A share of the atlas. A game takes about as much again, and it overflows at about twice this."""
_MOST_DRAWINGS = 1000
_SLOW_PICTURES_A_FRAME = 1
_FIGURE_PARTS = re.compile(r"[^\W\d]+| +|.")
"""A word, a gap, or one digit or sign."""
_pack = struct.Struct(f"{COLUMNS}f").pack

P = ParamSpec("P")


class Rect(NamedTuple):
    """A rectangle, by its top left corner and its size."""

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
    """What some drawing added to a canvas, kept to be shown again."""

    sprites: bytes
    atlas: object
    """Stands for the atlas that its texture numbers refer to."""


def cached_drawing(draw: Callable[Concatenate[Canvas, P], None]) -> Callable[Concatenate[Canvas, P], None]:
    """Memoise a function that draws the same sprites whenever it has the same arguments. It must not clip."""

    @wraps(draw)
    def draw_or_repeat(canvas: Canvas, /, *arguments: P.args, **keywords: P.kwargs) -> None:
        known, key = canvas._drawings, (draw, arguments, *keywords.items())
        if recording := known.get(key):
            canvas._sprites += recording.sprites
        elif recording := canvas.recorded(None, partial(draw, **keywords), *arguments):
            if len(known) >= _MOST_DRAWINGS:
                known.clear()
            known[key] = recording

    return draw_or_repeat


class Canvas:
    """What everything is drawn on. It paints each picture on first use, and keeps it as a texture."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._textures: dict[tuple[Picture, int], tuple[int, int, int]] = {}
        self._figure_parts: dict[tuple[Face, int], dict[str, tuple[float, int, int, int]]] = {}
        """For `figures`: the advance and the texture of each digit, sign and word."""
        self._drawings: dict[object, Recording] = {}
        self._sprites = bytearray()
        """Those that have yet to be handed over, as rows of 32-bit floats."""
        self._clip: Rect | None = None
        self._atlas = object()
        self._slow_pictures_left = 0
        self.sprites_drawn = 0
        self.dress = PLAIN_DRESS

    def begin(self) -> None:
        """Start a frame. Whatever a frame that failed half way left behind is dropped."""
        self._sprites = bytearray()
        # The very first frame has all its words to paint.
        self._slow_pictures_left = _SLOW_PICTURES_A_FRAME if self._textures else 0

    def wear(self, dress: Dress) -> None:
        """Follow the player's palette and contrast. A change has every picture painted again."""
        if dress != self.dress:
            self.dress = dress
            self._forget()

    def make_room(self) -> None:
        """Empty the atlas now if it is likely to overflow during a new game, when repainting would be a hitch."""
        if self.atlas_use > _CROWDED:
            self._forget()

    def _forget(self) -> None:
        self.flush()
        self._device.forget()
        self._textures.clear()
        for known in self._figure_parts.values():
            known.clear()
        self._drawings.clear()
        self._atlas = object()

    @property
    def atlas_use(self) -> float:
        return self._device.atlas_use

    def has(self, picture: Picture, size: float) -> bool:
        """It has been painted at this size, so drawing it is quick."""
        return (picture, int(size) or 1) in self._textures

    def in_time(self, picture: Picture, size: float) -> bool:
        """Whether to draw a picture that is slow to paint and can wait. Each frame allows one that is new."""
        if self.has(picture, size):
            return True
        self._slow_pictures_left -= 1
        return self._slow_pictures_left >= 0

    @property
    def behind(self) -> bool:
        """The last frame left out a picture that was not `in_time`, so another frame is needed."""
        return self._slow_pictures_left < 0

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
        size = int(size) or 1
        number, width, height = self._textures.get((picture, size)) or self.texture(picture, size)
        red, green, blue = rgb(colour)
        self._sprites += _pack(
            x, y, angle, width * across, height * down,
            red * alpha, green * alpha, blue * alpha, 0 if light else alpha, number,
        )  # fmt: skip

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

    def fill_many(self, rects: Field, colour: str) -> None:
        """As `fill`, for an array whose rows are x, y, width and height."""
        sprites = np.zeros((len(rects), COLUMNS), np.float32)
        sprites[:, :2], sprites[:, 3:5] = rects[:, :2] + rects[:, 2:] / 2, rects[:, 2:]
        sprites[:, 5:] = *rgb(colour), 1, self.texture(SOLID, _STRETCHED_SIZE)[0]
        self.block(sprites)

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

    @cached_drawing
    def box(self, rect: Rect, skin: Skin, radius: float, alpha: float = 1) -> None:
        """A rounded box, as nine slices of one small picture."""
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
        for col, row in slices:
            number, _, _ = self.texture(Picture(skin_slice, (skin, col, row)), corner)
            width, height = xs[col + 1] - xs[col], ys[row + 1] - ys[row]
            self._sprites += _pack(
                xs[col] + width / 2, ys[row] + height / 2, 0, width, height, *[alpha] * 4, number
            )

    @cached_drawing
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

    @cached_drawing
    def figures(
        self, text: str, x: float, y: float, face: Face, size: int, colour: str, anchor: float = 0.5
    ) -> None:
        """As `text`, but digit by digit, so that a figure that keeps changing needs no new texture."""
        known, (red, green, blue) = self._figure_parts.setdefault((face, size), {}), rgb(colour)
        parts, y = _FIGURE_PARTS.findall(text), round(y)
        if anchor:
            x -= anchor * sum(width_of(part, face, size) for part in parts)
        for part in parts:
            if part not in known:
                texture = (0, 0, 0) if part.isspace() else self.texture(plain_text(part, face), size)
                known[part] = width_of(part, face, size), *texture
            advance, number, width, height = known[part]
            if width:
                self._sprites += _pack(
                    round(x + advance / 2), y, 0, width, height, red, green, blue, 1, number
                )
            x += advance

    def block(self, sprites: Field) -> None:
        """Many sprites at once, as an array with `COLUMNS` columns."""
        self._sprites += sprites.astype(np.float32, copy=False).tobytes()

    def recorded(
        self, recording: Recording | None, draw: Callable[..., None], *arguments: object
    ) -> Recording | None:
        """Show a recording again; or, if it is missing or stale, record `draw(canvas, *arguments)`.

        `draw` must not clip. Nothing is recorded if the atlas was emptied meanwhile.
        """
        if recording and recording.atlas is self._atlas:
            self._sprites += recording.sprites
            return recording
        start, atlas = len(self._sprites), self._atlas
        draw(self, *arguments)
        return Recording(bytes(self._sprites[start:]), atlas) if atlas is self._atlas else None

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        """Within this, nothing shows outside the rectangle. It costs two more draw calls."""
        outer = self._clip
        self.flush()
        self._clip = rect if outer is None else rect.within(outer)
        try:
            yield
        finally:
            self.flush()
            self._clip = outer

    def flush(self) -> None:
        """Hand what has been drawn so far to the device."""
        if self._sprites:
            sprites = np.frombuffer(self._sprites, np.float32).reshape(-1, COLUMNS)
            self._sprites = bytearray()
            self.sprites_drawn += len(sprites)
            self._device.draw(sprites, self._clip)
