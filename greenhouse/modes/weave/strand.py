"""A row of tiles as a widget, for the result card and the palettes."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas
from greenhouse.art.pictures import Dress, Picture
from greenhouse.art.pieces import piece_picture
from greenhouse.components.traits import Rank
from greenhouse.model import Catalog
from greenhouse.modes.weave.tile import TILE
from greenhouse.ui.widgets import Widget

LARGEST_TILE, SMALLEST_TILE = 40, 24
"""A tile's size. Tiles that would be smaller than the smallest wrap onto another line."""


def tile_picture(rank: int, catalog: Catalog, palette: str | None = None) -> Picture:
    """A tile of this rank, in the player's palette unless another is named."""
    picture = piece_picture(TILE.make(Rank(rank)), catalog)
    return Picture(_in_palette, (picture, palette), dressed=True) if palette else picture


def _in_palette(size: int, picture: Picture, palette: str, dress: Dress) -> Image.Image:
    return _painted(size, picture, Dress(dress.contrast, palette))


@lru_cache(maxsize=160)
def _painted(size: int, picture: Picture, dress: Dress) -> Image.Image:
    """Cached here, since choosing a palette empties the texture atlas and every preview would be painted again."""
    return picture.image(size, dress)


class Strand(Widget):
    """A row of tiles. `thread` is the colour of a line that joins them, and `arrows` adds an arrow between
    each pair.
    """

    can_wait = False
    """Whether it may stay blank until a frame has time to paint it."""

    def __init__(self, tiles: Sequence[Picture], thread: str | None = None, arrows: bool = False) -> None:
        self.tiles, self._thread, self._arrows = tiles, thread, arrows
        self._spacing = 1.4 if arrows else 1.1 if thread else 1

    def arrange(self, x: float, y: float, width: float) -> float:
        most = max(1, int(width / self._spacing / self.metrics.px(SMALLEST_TILE)))
        lines = -(-len(self.tiles) // most)
        self._across = -(-len(self.tiles) // lines)
        largest = self.metrics.icon(LARGEST_TILE)
        self._side = int(min(largest, width / self._across / self._spacing))
        # Two strands side by side lie level, whatever the size of their tiles.
        self._pitch = max(self._side, largest / lines)
        return lines * self._pitch

    def draw(self, canvas: Canvas) -> None:
        side, step = self._side, self._side * self._spacing
        if self.can_wait and not canvas.in_time(self.tiles[0], side):
            return
        for line, first in enumerate(range(0, len(self.tiles), self._across)):
            tiles = self.tiles[first : first + self._across]
            left = self.rect.centre[0] - (len(tiles) - 1) * step / 2
            y = self.rect.y + (line + 0.5) * self._pitch
            xs = [round(left + number * step) for number in range(len(tiles))]
            if self._thread:
                ends = (xs[0], y), (xs[-1], y)
                canvas.line(*ends, side * 0.9, self._thread, 0.6, light=True)
                canvas.line(*ends, side * 0.1, self._thread)
                for x in xs[1:] if self._arrows else ():
                    canvas.picture(icons.ARROWHEAD, x - step / 2, y, side * 0.42, self._thread)
            for tile, x in zip(tiles, xs, strict=True):
                canvas.picture(tile, x, round(y), side)
