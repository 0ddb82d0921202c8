"""The widgets of Numberweave's result card."""

from dataclasses import replace

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.lettering import LINE_HEIGHT, width_of
from greenhouse.art.pictures import GLOW, Skin
from greenhouse.language.words import number_text
from greenhouse.ui import theme
from greenhouse.ui.widgets import Widget, fitted_size

_SCORE = replace(theme.FIGURE, size=54)
_GILT = Skin("#5a3d10", "#33200a", 1, theme.ACCENT, 0.8)
_ROOM_FOR_A_STAR = 2.7
"""The width of a badge's star and margins, as a multiple of the text's size."""


class FinalScore(Widget):
    """The score in large figures. A new best is gold, and glows between stars."""

    def __init__(self, score: int, new_best: bool) -> None:
        self.text, self._new_best = number_text(score), new_best

    def arrange(self, x: float, y: float, width: float) -> float:
        self._size = fitted_size(self.text, self.metrics.size(_SCORE), width * 0.66)
        return self._size * 1.1

    def draw(self, canvas: Canvas) -> None:
        (x, y), size = self.rect.centre, self._size
        if self._new_best:
            canvas.stretch(GLOW, self.rect.inset(-size * 0.6), "#ffab3d", 0.55, light=True)
            reach = width_of(self.text, "bold", size) / 2
            for side in (-1, 1):
                canvas.picture(icons.STAR, x + side * (reach + size * 0.55), y, size * 0.7, angle=side * 14)
                canvas.picture(icons.STAR, x + side * (reach + size * 1.1), y, size * 0.4, angle=side * 28)
        canvas.text(self.text, x, y, "bold", size, "#ffdf8a" if self._new_best else theme.INK)


class Badges(Widget):
    """Short labels that flow across the card like words. If `gilt`, each has a star and a golden ground."""

    def __init__(self, *names: str, gilt: bool = True) -> None:
        self._names, self.text, self._gilt = names, " ".join(names), gilt

    def arrange(self, x: float, y: float, width: float) -> float:
        longest, size = max(self._names, key=len), self.metrics.size(theme.SMALL)
        self._size = fitted_size(longest, size, width - size * _ROOM_FOR_A_STAR)
        self._lines: list[list[str]] = [[]]
        for name in self._names:
            if self._lines[-1] and sum(map(self._width, (*self._lines[-1], name))) > width:
                self._lines.append([])
            self._lines[-1].append(name)
        return len(self._lines) * self._pitch

    @property
    def _pitch(self) -> float:
        return self._size * (LINE_HEIGHT + 0.6)

    def _width(self, name: str) -> float:
        return width_of(name, "bold", self._size) + self._size * _ROOM_FOR_A_STAR

    def draw(self, canvas: Canvas) -> None:
        for number, line in enumerate(self._lines):
            x, y = self.rect.centre[0] - sum(map(self._width, line)) / 2, self.rect.y + number * self._pitch
            for name in line:
                self._draw_one(canvas, name, Rect(x, y, self._width(name), self._pitch))
                x += self._width(name)

    def _draw_one(self, canvas: Canvas, name: str, place: Rect) -> None:
        size, (x, y) = self._size, place.centre
        if self._gilt:
            ground = place.inset(size * 0.15)
            canvas.box(ground, _GILT, ground.height / 2)
            canvas.picture(icons.STAR, round(place.x + size * 1.05), round(y), size * 1.05)
            canvas.text(name, x + size * 0.45, y, "bold", size, "#fff1c8")
        else:
            canvas.text(name, x, y, "bold", size, theme.INK)
