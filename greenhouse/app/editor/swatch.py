"""The editor's small buttons: a `Tool` shows an icon, and a `Swatch` shows a brush."""

from collections.abc import Callable, Mapping

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas
from greenhouse.art.pictures import Picture
from greenhouse.art.pieces import piece_picture
from greenhouse.components.traits import Wall
from greenhouse.language.words import translate, words, words_or
from greenhouse.levels.tokens import glyph_of
from greenhouse.model import Catalog
from greenhouse.ui import theme
from greenhouse.ui.widgets import Pressable
from greenhouse.workshop.brushes import Brush

_TOOLS = {"erase": icons.ERASER, "hole": icons.DASHED}
_WAYS = {">": "right", "v": "down", "<": "left", "^": "up", "-": "across", "|": "upright"}


def brush_name(brush: Brush, catalog: Catalog) -> str:
    """A brush's name. If its piece has several brushes, the name says which this is."""
    if brush.bundle is None:
        return words(f"editor.{brush.tool}")
    piece = catalog.of(brush.bundle)
    if brush.tool != "piece" or not isinstance(piece.glyph, Mapping):
        return translate(piece.title)
    glyph = glyph_of(brush.bundle, piece)
    way = words_or(f"brush.{_WAYS.get(glyph)}", glyph)
    return words("brush.one_of", title=translate(piece.title), way=way)


class Tool(Pressable):
    def __init__(self, name: str, press: Callable[[], object], icon: Picture, chosen: bool = False) -> None:
        super().__init__(name, press)
        self.tip, self._icon, self._chosen = name, icon, chosen

    def arrange(self, x: float, y: float, width: float) -> float:
        return min(width, self.metrics.px(38))

    def draw(self, canvas: Canvas) -> None:
        skin = theme.PRIMARY if self._chosen else theme.BUTTON_HOVER if self.hovered else theme.BUTTON
        canvas.box(self.rect, skin, self.metrics.px(9))
        self.draw_focus(canvas)
        (x, y), colour = self.rect.centre, theme.ON_ACCENT if self._chosen else theme.INK
        canvas.picture(self._icon, round(x), round(y), self.rect.height * 0.64, colour)


class Swatch(Pressable):
    def __init__(
        self, brush: Brush, catalog: Catalog, chosen: bool, press: Callable[[], object], ticked: bool = False
    ) -> None:
        super().__init__(brush_name(brush, catalog), press)
        self.tip = self.name
        self._brush = brush
        self._catalog = catalog
        self._chosen = chosen
        self._ticked = ticked and chosen

    def arrange(self, x: float, y: float, width: float) -> float:
        return min(width, self.metrics.px(52))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(
            self.rect,
            theme.CHOSEN if self._chosen else theme.BUTTON if self.hovered else theme.WELL,
            self.metrics.px(9),
        )
        self.draw_focus(canvas)
        x, y = self.rect.centre
        size = self.rect.height * 0.8
        bundle = self._brush.bundle
        # Soil and entries lie on the edge of their cell.
        y += size * {"exit": -0.42, "entry": 0.5}.get(self._brush.tool, 0)
        if bundle and Wall in bundle:
            size *= 0.72
            canvas.picture(icons.TILE, round(x), round(y), size, "#2c565c")
        picture = piece_picture(bundle, self._catalog) if bundle else _TOOLS[self._brush.tool]
        canvas.picture(picture, round(x), round(y), size if bundle else size * 0.75)
        if self._ticked:
            canvas.picture(
                icons.TICK,
                round(self.rect.right - size * 0.25),
                round(self.rect.y + size * 0.25),
                size * 0.3,
                theme.ACCENT,
            )
