"""Widgets that show text."""

from collections.abc import Callable

from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.fonts import Face
from greenhouse.art.lettering import LINE_HEIGHT, gilded_text, shortened, whole_word_size, width_of, wrapped
from greenhouse.ui.theme import BODY, SHADE, TITLE, Style
from greenhouse.ui.widgets.base import Widget

SMALLEST, SMALLEST_WORD = 11, 9
"""The smallest font size for a passage, and for a single word that cannot be broken."""
SHRINKS_TO = 0.55


def set_in(
    text: str, face: Face, size: int, width: float, most: int | None = None
) -> tuple[tuple[str, ...], int]:
    """Wrap text, and return the lines and their font size.

    It shrinks the font rather than break a word or exceed `most` lines. If that is not enough, it cuts the
    text.
    """
    least = min(size, max(SMALLEST, round(size * SHRINKS_TO)))
    size = whole_word_size(text, face, size, int(width), least)
    lines = wrapped(text, face, size, int(width), most and most + 1)
    if not most or len(lines) <= most:
        return lines, size
    for smaller in range(size - 1, least - 1, -1):
        if len(fewer := wrapped(text, face, smaller, int(width), most + 1)) <= most:
            return fewer, smaller
    return (*lines[: most - 1], shortened(" ".join(lines[most - 1 :]), face, size, width)), size


def fitted_lines(text: str, face: Face, size: int, room: Rect) -> tuple[tuple[str, ...], int]:
    """The text wrapped at the largest size, up to this one, that fits. At the smallest size it is cut."""
    size = whole_word_size(text, face, size, int(room.width), SMALLEST_WORD)
    while True:
        most = max(1, int(room.height / (size * LINE_HEIGHT) + 0.01))
        lines = wrapped(text, face, size, int(room.width), most + 1)
        if len(lines) <= most:
            return lines, size
        if size <= SMALLEST:
            return (
                *lines[: most - 1],
                shortened(" ".join(lines[most - 1 : most + 1]), face, size, room.width),
            ), size
        size -= 1


def draw_lines(
    canvas: Canvas, lines: tuple[str, ...], rect: Rect, style: Style, size: int, align: float = 0.5
) -> None:
    """Draw lines of text, centred vertically in the rectangle."""
    y = rect.centre[1] - (len(lines) - 1) * size * LINE_HEIGHT / 2
    for number, line in enumerate(lines):
        canvas.text(
            line,
            rect.x + rect.width * align,
            y + number * size * LINE_HEIGHT,
            style.face,
            size,
            style.colour,
            align,
        )


class Label(Widget):
    """Text that wraps. `align` is 0 for left and 0.5 for centred."""

    def __init__(
        self, text: str, style: Style = BODY, align: float = 0.5, most_lines: int | None = None
    ) -> None:
        self.text, self._style, self._align, self._most = text, style, align, most_lines

    def arrange(self, x: float, y: float, width: float) -> float:
        size = self.metrics.size(self._style)
        self._lines, self._size = set_in(self.text, self._style.face, size, width, self._most)
        return len(self._lines) * self._size * LINE_HEIGHT

    def draw(self, canvas: Canvas) -> None:
        self.draw_cached(canvas, draw_lines, self._lines, self.rect, self._style, self._size, self._align)


class LiveLabel(Label):
    """A label that reads its text whenever it is drawn. It keeps room for the `longest`, and shrinks longer text."""

    def __init__(
        self, read: Callable[[], str], style: Style, *longest: str, lines: int = 1, align: float = 0.5
    ) -> None:
        super().__init__(max((read(), *longest), key=len), style, align, most_lines=3)
        self._read, self._least = read, lines

    def arrange(self, x: float, y: float, width: float) -> float:
        return max(super().arrange(x, y, width), self._least * self._size * LINE_HEIGHT)

    def draw(self, canvas: Canvas) -> None:
        self.text = self._read()
        lines, size = fitted_lines(self.text, self._style.face, self._size, self.rect)
        draw_lines(canvas, lines, self.rect, self._style, size, self._align)


class Fitted(LiveLabel):
    """A live label that is always the same number of lines high, so that nothing beneath it moves."""

    def __init__(self, read: Callable[[], str], lines: int, style: Style = BODY, align: float = 0) -> None:
        super().__init__(read, style, lines=lines, align=align)
        self._most = max(lines, self._most or 0)

    def arrange(self, x: float, y: float, width: float) -> float:
        return min(super().arrange(x, y, width), self._least * self._size * LINE_HEIGHT)


class Title(Label):
    """A heading in gilded letters."""

    def __init__(self, text: str, style: Style = TITLE) -> None:
        super().__init__(text, style)

    def draw(self, canvas: Canvas) -> None:
        for number, line in enumerate(self._lines):
            y = self.rect.y + (number + 0.5) * self._size * LINE_HEIGHT
            canvas.picture(
                gilded_text(line, self._style.colour), round(self.rect.centre[0]), round(y), self._size
            )


class Caption(Widget):
    """A strip of fixed height for a line that changes. Long text is set smaller rather than cut."""

    def __init__(self, height: float) -> None:
        self._height = height
        self.text = ""
        self.hidden = False

    def arrange(self, x: float, y: float, width: float) -> float:
        return self._height

    def draw(self, canvas: Canvas) -> None:
        if self.hidden or not self.text:
            return
        room = self.rect.inset(self.metrics.px(7))
        lines, size = fitted_lines(self.text, BODY.face, self.metrics.size(BODY), room)
        widest = max(width_of(line, BODY.face, size) for line in lines)
        width = min(self.rect.width, widest + 3 * self.metrics.gap)
        height = len(lines) * size * LINE_HEIGHT + self.metrics.px(14)
        x, y = self.rect.centre
        canvas.box(Rect(x - width / 2, y - height / 2, width, height), SHADE, self.metrics.px(12))
        draw_lines(canvas, lines, room, BODY, size)
