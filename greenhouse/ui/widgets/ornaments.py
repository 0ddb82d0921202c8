"""Widgets that show a picture."""

from greenhouse.art import icons
from greenhouse.art.backdrop import lantern
from greenhouse.art.canvas import WHITE, Canvas, Rect
from greenhouse.art.lettering import edged_text
from greenhouse.art.pen import drawing
from greenhouse.art.pictures import DOT, GLOW, STREAK, Picture
from greenhouse.art.plants import plant_picture, planter
from greenhouse.ui.theme import BRASS, INK, MUTED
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
    """A picture with something on its right."""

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


class PottedPlant(Widget):
    """A bed's plant and lantern, as they stand on the map."""

    def __init__(self, number: int, stars: int) -> None:
        self._number, self._stars = number, stars

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.px(140)

    def draw(self, canvas: Canvas) -> None:
        size = int(self.rect.height * 0.58)
        draw_planter(
            canvas,
            round(self.rect.centre[0]),
            round(self.rect.bottom - size * 0.4),
            size,
            self._number,
            self._stars,
        )


def draw_planter(
    canvas: Canvas, x: int, y: int, size: int, number: int, stars: int, unlocked: bool = True
) -> None:
    lamp = x + round(size * 0.66), y + round(size * 0.13)
    canvas.picture(plant_picture(number, stars), x, y - round(size * 0.76), size * 1.15)
    canvas.picture(drawing(planter, unlocked), x, y, size)
    canvas.picture(drawing(lantern, stars > 0), *lamp, size * 0.52)
    if stars:
        canvas.picture(GLOW, *lamp, size * 2.3, "#ffa23c", 0.45, light=True)
    if unlocked:
        canvas.picture(edged_text(str(number), "serif"), x, y + round(size * 0.08), size * 0.42, INK)
    else:
        canvas.picture(icons.LOCK, x, y + round(size * 0.08), size * 0.36, MUTED)


class Divider(Widget):
    """A thin brass line."""

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.px(8)

    def draw(self, canvas: Canvas) -> None:
        x, y = self.rect.centre
        canvas.stretch(STREAK, Rect(self.rect.x, y - 2, self.rect.width, 4), BRASS, 0.8)
        canvas.picture(DOT, x, y, self.metrics.px(7), BRASS)


class Stars(Widget):
    """Three stars. While `shown` rises towards `earned`, they land one at a time."""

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
