"""Widgets for numbers that change in play. Each reads its value whenever it is drawn."""

from collections.abc import Callable

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.lettering import LINE_HEIGHT, width_of
from greenhouse.art.pictures import Picture, Skin
from greenhouse.language.words import number_text
from greenhouse.ui import theme
from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.text import set_in

_FULL = Skin("#ffe39a", "#d99a35")
_TRACK = Skin("#020809", "#0b1c20", 1, "#3d5f5e", 0.9, 0.2)


def fitted_size(text: str, size: int, width: float) -> int:
    """A font size at which bold text fits the width. It shrinks in steps, so a rising number needs few textures."""
    while size > 8 and width_of(text, "bold", size) > width:
        size = int(size * 0.85)
    return size


class NamedFigure(Widget):
    """A number under its name. It turns red while `alarming` returns True."""

    def __init__(
        self,
        name: str,
        value: Callable[[], str],
        style: theme.Style = theme.FIGURE,
        alarming: Callable[[], bool] = lambda: False,
    ) -> None:
        self.name, self._value, self._style, self._alarming = name, value, style, alarming

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.size(theme.SMALL) * LINE_HEIGHT + self.metrics.size(self._style) * 1.12

    def draw(self, canvas: Canvas) -> None:
        text, colour = self._value(), theme.DANGER if self._alarming() else self._style.colour
        self.draw_cached(canvas, self._draw_figure, self.name, text, colour)

    def _draw_figure(self, canvas: Canvas, name: str, text: str, colour: str) -> None:
        x = self.rect.centre[0]
        small = self.metrics.size(theme.SMALL)
        large = self.metrics.size(self._style)
        (name,), size = set_in(" ".join(name.splitlines()), theme.SMALL.face, small, self.rect.width, 1)
        canvas.text(name, x, self.rect.y + small * LINE_HEIGHT / 2, theme.SMALL.face, size, theme.MUTED)
        canvas.figures(
            text,
            x,
            self.rect.bottom - large * 0.56,
            "bold",
            fitted_size(text, large, self.rect.width),
            colour,
        )


class ProgressBar(Widget):
    """A bar that fills from 0 to 1."""

    def __init__(self, share: Callable[[], float], skin: Skin = _FULL) -> None:
        self._share, self._skin = share, skin

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.px(12)

    def draw(self, canvas: Canvas) -> None:
        self.draw_cached(canvas, self._draw_bar, max(0, min(1, self._share())), self._skin)

    def _draw_bar(self, canvas: Canvas, share: float, skin: Skin) -> None:
        thick = self.metrics.px(12)
        track = Rect(self.rect.x, self.rect.centre[1] - thick / 2, self.rect.width, thick)
        canvas.box(track, _TRACK, thick / 2)
        if share:
            canvas.box(track._replace(width=max(thick, track.width * share)), skin, thick / 2)


class GoalChip(Widget):
    """A goal's picture, and how many are still needed."""

    def __init__(self, picture: Picture, wanted: Callable[[], int]) -> None:
        self._picture, self._wanted = picture, wanted

    def arrange(self, x: float, y: float, width: float) -> float:
        return max(self.metrics.icon(52), self.metrics.size(theme.HEADING) * 1.4)

    @property
    def target(self) -> tuple[float, float]:
        return round(self.rect.x + self.metrics.icon(27)), round(self.rect.centre[1])

    def draw(self, canvas: Canvas) -> None:
        self.draw_cached(canvas, self._draw_chip, self._wanted())

    def _draw_chip(self, canvas: Canvas, wanted: int) -> None:
        canvas.box(self.rect, theme.WELL, self.metrics.px(11))
        canvas.picture(self._picture, *self.target, self.metrics.icon(40))
        left = self.rect.x + self.metrics.icon(50)
        right = self.rect.right - self.metrics.px(4)
        x = (left + right) / 2
        y = self.target[1]
        size = self.metrics.size(theme.HEADING)
        if wanted:
            canvas.figures(
                text := number_text(wanted), x, y, "bold", fitted_size(text, size, right - left), theme.INK
            )
        else:
            canvas.picture(icons.TICK, x, y, size * 1.1, theme.GOOD)
