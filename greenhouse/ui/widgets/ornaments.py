"""Widgets that show a picture."""

from greenhouse.art import icons
from greenhouse.art.canvas import WHITE, Canvas, Rect
from greenhouse.art.pictures import DOT, GLOW, STREAK, Picture
from greenhouse.ui.theme import BRASS
from greenhouse.ui.widgets.base import Widget


class Figure(Widget):
    """A picture, centred."""

    def __init__(self, picture: Picture, size: float, colour: str = WHITE) -> None:
        self._picture, self._units, self._colour = picture, size, colour

    def arrange(self, x: float, y: float, width: float) -> float:
        return min(width, self.metrics.icon(self._units))

    def draw(self, canvas: Canvas) -> None:
        x, y = self.rect.centre
        canvas.picture(self._picture, round(x), round(y), self.rect.height, self._colour)


class Captioned(Widget):
    """A picture with another widget on its right."""

    def __init__(self, picture: Picture, child: Widget, size: float = 44, colour: str = WHITE) -> None:
        self._figure = Figure(picture, size, colour)
        self._units = size
        self.children = [self._figure, child]

    def arrange(self, x: float, y: float, width: float) -> float:
        side = self._figure.layout(self.metrics, x, y, self.metrics.icon(self._units))
        indent = side + self.metrics.gap
        height = max(side, self.children[1].layout(self.metrics, x + indent, y, width - indent))
        for child in self.children:
            child.shift((height - child.rect.height) / 2)
        return height


class Divider(Widget):
    """A thin brass line."""

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.px(8)

    def draw(self, canvas: Canvas) -> None:
        self.draw_cached(canvas, self._draw_line)

    def _draw_line(self, canvas: Canvas) -> None:
        x, y = self.rect.centre
        canvas.stretch(STREAK, Rect(self.rect.x, y - 2, self.rect.width, 4), BRASS, 0.8)
        canvas.picture(DOT, x, y, self.metrics.px(7), BRASS)


class Stars(Widget):
    """Three stars, of which `shown` are earned. Raising `shown` gradually makes them land one at a time."""

    def __init__(self, earned: int, size: float = 64) -> None:
        self.shown, self._units = float(earned), size

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.px(self._units * 1.2)

    def draw(self, canvas: Canvas) -> None:
        size = self.metrics.px(self._units)
        x, y = self.rect.centre
        glow = Rect(x - size * 3, y - size, size * 6, size * 2)
        canvas.stretch(GLOW, glow, "#ffb347", self.shown * 0.16, light=True)
        for number in range(3):
            place = x + (number - 1) * size * 1.15, y + size * (-0.08 if number == 1 else 0.08)
            landed = min(1, max(0, self.shown - number))
            angle = (number - 1) * 10
            canvas.picture(icons.NO_STAR, *place, size, angle=angle)
            swell = 1 + 1.6 * (1 - landed) ** 2
            if landed:
                canvas.picture(icons.STAR, *place, size, alpha=landed, across=swell, down=swell, angle=angle)
