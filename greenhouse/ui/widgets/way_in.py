"""The main menu's three kinds of button."""

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.colour import mix
from greenhouse.art.lettering import LINE_HEIGHT
from greenhouse.art.pictures import GLOW, Skin
from greenhouse.ui import theme
from greenhouse.ui.ways import WayIn
from greenhouse.ui.widgets.controls import Pressable
from greenhouse.ui.widgets.text import SMALLEST, draw_lines, fitted_lines, set_in

_TITLE = theme.Style("bold", 25, theme.ON_ACCENT)
_LINE = theme.Style("sans", 16, theme.ON_ACCENT)
_NAME = theme.Style("bold", 17)
_ART = 66


class MainAction(Pressable):
    """The large gold button, which continues a game or starts the next bed."""

    def __init__(self, way: WayIn) -> None:
        super().__init__(way.title, way.go)
        self.line = way.line

    def arrange(self, x: float, y: float, width: float) -> float:
        metrics = self.metrics
        room = int(width - 2 * metrics.px(48))
        self._parts = [
            (*set_in(text, style.face, metrics.size(style), room, 2), style)
            for text, style in ((self.name, _TITLE), (self.line, _LINE))
            if text
        ]
        return sum(len(lines) * size * LINE_HEIGHT for lines, size, _ in self._parts) + metrics.px(16)

    def draw(self, canvas: Canvas) -> None:
        rect, px = self.rect, self.metrics.px
        canvas.stretch(GLOW, rect.inset(-px(60)), "#ffb347", 0.45, light=True)
        canvas.box(rect, (theme.PRIMARY, theme.PRIMARY_HOVER)[self.hovered], px(14))
        self.draw_focus(canvas)
        canvas.picture(icons.PLAY, round(rect.x + px(28)), round(rect.centre[1]), px(28), theme.ON_ACCENT)
        top = rect.y + px(8)
        for lines, size, style in self._parts:
            height = len(lines) * size * LINE_HEIGHT
            draw_lines(canvas, lines, Rect(rect.x, top, rect.width, height), style, size)
            top += height


class WayCard(Pressable):
    """An illustrated card that leads to a game or a level."""

    def __init__(self, way: WayIn) -> None:
        super().__init__(way.title, way.go)
        self._way = way

    def arrange(self, x: float, y: float, width: float) -> float:
        return (
            self.metrics.px(_ART + 10)
            + max(self.metrics.size(_NAME) + self.metrics.px(2), 2 * SMALLEST) * LINE_HEIGHT
        )

    def draw(self, canvas: Canvas) -> None:
        rect, px, way = self.rect, self.metrics.px, self._way
        edge = theme.INK if self.hovered else theme.BRASS
        canvas.box(rect, Skin(mix(way.colour, "#081619", 0.3), "#081619", 0.96, edge, 0.85, 0.1), px(13))
        x, y = round(rect.centre[0]), round(rect.y + px(_ART / 2 + 6))
        canvas.stretch(
            GLOW,
            Rect(rect.x, y - px(40), rect.width, px(80)),
            mix(way.colour, "#ffffff", 0.35),
            0.7,
            light=True,
        )
        step = min(px(46), rect.width * 0.29)
        for picture, side in reversed(list(zip(way.pictures, (0, -1, 1), strict=False))):
            if canvas.in_time(picture, size := px(_ART * (0.72 if side else 0.94))):
                canvas.picture(picture, x + round(side * step), y + px(6) * abs(side), size, angle=side * 12)
        room = Rect(rect.x + px(5), rect.y + px(_ART + 6), rect.width - px(10), rect.height - px(_ART + 9))
        lines, size = fitted_lines(self.name, _NAME.face, self.metrics.size(_NAME), room)
        draw_lines(canvas, lines, room, _NAME, size)
        if way.stars:
            self._draw_badge(canvas, str(way.stars))
        self.draw_focus(canvas)

    def _draw_badge(self, canvas: Canvas, count: str) -> None:
        """Draw the number of unspent stars in the corner."""
        size = self.metrics.icon(15)
        width = size * (1.9 + 0.62 * len(count))
        badge = Rect(self.rect.right - width - size * 0.3, self.rect.y + size * 0.3, width, size * 1.5)
        canvas.box(badge, theme.PRIMARY, badge.height / 2)
        canvas.text(count, badge.x + size * 0.45, badge.centre[1], "bold", size, theme.ON_ACCENT, 0)
        canvas.picture(
            icons.FLAT_STAR,
            round(badge.right - size * 0.8),
            round(badge.centre[1]),
            size * 0.9,
            theme.ON_ACCENT,
        )


class Link(Pressable):
    """A small button, for the pages that are seldom needed."""

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.size(theme.SMALL) * LINE_HEIGHT + self.metrics.px(12)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.BUTTON_HOVER if self.hovered else theme.SHADE, self.metrics.px(11))
        lines, size = fitted_lines(
            self.name, "sans", self.metrics.size(theme.SMALL), self.rect.inset(self.metrics.px(4))
        )
        draw_lines(canvas, lines, self.rect, theme.BODY, size)
        self.draw_focus(canvas)
