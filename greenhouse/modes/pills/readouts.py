"""The widgets of Pill Match's HUD and result card."""

import math
from collections.abc import Callable, Sequence

from greenhouse.art import icons
from greenhouse.art.canvas import WHITE, Canvas, Rect
from greenhouse.art.lettering import width_of
from greenhouse.art.pictures import GLOW, Picture, Skin
from greenhouse.components.stage_resources import Clock
from greenhouse.modes.pills.components import Course, Theme
from greenhouse.ui import theme
from greenhouse.ui.widgets import Widget, fitted_size

FLASHES_A_SECOND = 1.2


class Queue(Widget):
    """The required token, large and ringed, and then those after it."""

    def __init__(self, pictures: Callable[[], Sequence[Picture]], colour: str) -> None:
        self._pictures, self._colour = pictures, colour

    def arrange(self, x: float, y: float, width: float) -> float:
        return min(self.metrics.px(66), width * 0.32)

    def draw(self, canvas: Canvas) -> None:
        size = self.rect.height
        y = round(self.rect.centre[1])
        left = self.rect.centre[0] - size * 1.55
        canvas.box(Rect(left, self.rect.y, size * 3.1, size), theme.WELL, size / 2)
        for place, picture in enumerate(self._pictures()):
            if place:
                canvas.picture(picture, round(left + size * (0.8 + 0.63 * place)), y, size * 0.52, alpha=0.8)
            else:
                canvas.picture(icons.RINGED, round(left + size / 2), y, size, self._colour)
                canvas.picture(picture, round(left + size / 2), y, size * 0.8)


class Taken(Widget):
    """The pills taken, as "prescribed + wrong". A danger sign flashes while the wrong ones are more."""

    def __init__(self, course: Callable[[], Course], danger: str, clock: Clock) -> None:
        self._course, self._danger, self._clock = course, danger, clock

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.size(theme.HEADING) * 1.4

    def draw(self, canvas: Canvas) -> None:
        course = self._course()
        x, y = self.rect.centre
        good = f"{course.prescribed} + "
        bad = str(course.over)
        # There is room for the sign on either side, so the figures stay put when it comes.
        size = fitted_size(f"W {good}{bad} W", round(self.rect.height * 0.85), self.rect.width)
        x += (width_of(good, "bold", size) - width_of(bad, "bold", size)) / 2
        canvas.figures(good, x, y, "bold", size, WHITE, anchor=1)
        canvas.figures(bad, x, y, "bold", size, self._danger, anchor=0)
        if course.over > course.prescribed:
            self._draw_sign(canvas, round(x + width_of(bad, "bold", size) + size * 0.7), round(y), size)

    def _draw_sign(self, canvas: Canvas, x: int, y: int, size: int) -> None:
        clock = self._clock
        lit = 1 - (clock.liveliness - clock.wave(math.tau * FLASHES_A_SECOND)) / 2
        canvas.picture(GLOW, x, y, size * 2, self._danger, 0.45 * lit, light=True)
        canvas.picture(icons.WARNING, x, y, size * 0.9, self._danger, 0.3 + 0.7 * lit)


class DayBars(Widget):
    """One day's bar chart: prescribed pills to the left of the middle, and wrong ones to the right."""

    def __init__(self, taken: tuple[int, int], most: int, colours: Theme) -> None:
        self._taken = taken
        self._most = max(1, most)
        self._colours = (colours.prescribed, colours.over)

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.size(theme.SMALL) * 1.3

    def draw(self, canvas: Canvas) -> None:
        x, y = self.rect.centre
        size = self.metrics.size(theme.SMALL)
        room = self.rect.width / 2 - width_of(str(self._most), "bold", size) - size * 0.6
        for count, colour, side in zip(self._taken, self._colours, (-1, 1), strict=True):
            length = room * count / self._most
            canvas.box(
                Rect(x + side * 2 + min(0, side * length), y - size * 0.4, length, size * 0.8),
                Skin(colour, colour),
                3,
            )
            canvas.figures(
                str(count), x + side * (length + size * 0.4), y, "bold", size, colour, anchor=(1 - side) / 2
            )
