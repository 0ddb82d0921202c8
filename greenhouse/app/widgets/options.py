"""A setting on one line: its name, and a value that left and right change."""

from collections.abc import Callable

from greenhouse.app import look
from greenhouse.app.widgets.base import Widget
from greenhouse.app.widgets.text import draw_lines
from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.lettering import LINE_HEIGHT, wrapped

VALUE_SHARE = 0.42


class Option(Widget):
    """`change` gets -1 or 1 from the arrows, and 0 from a press. Without `arrows`, it can only be pressed."""

    focusable = True

    def __init__(
        self, name: str, value: str, change: Callable[[int], None], arrows: bool = True, lit: bool = False
    ) -> None:
        self.name, self.value, self._change, self._arrows, self._lit = name, value, change, arrows, lit

    def arrange(self, x: float, y: float, width: float) -> float:
        self._size = size = self.look.size(look.BODY)
        room = width * VALUE_SHARE - (2.4 * size if self._arrows else 2 * self.look.gap)
        self._names = wrapped(self.name, "sans", size, int(width * (1 - VALUE_SHARE) - 2 * self.look.gap))
        self._values = wrapped(self.value, "bold", size, int(room))
        return max(len(self._names), len(self._values)) * size * LINE_HEIGHT + self.look.px(20)

    @property
    def _field(self) -> Rect:
        rect = self.rect
        return Rect(
            rect.right - rect.width * VALUE_SHARE, rect.y, rect.width * VALUE_SHARE, rect.height
        ).inset(self.look.px(4))

    def draw(self, canvas: Canvas) -> None:
        field, size = self._field, self._size
        canvas.box(self.rect, look.WELL, self.look.px(11))
        canvas.box(
            field,
            look.PRIMARY if self._lit else look.BUTTON_HOVER if self.hovered else look.BUTTON,
            self.look.px(9),
        )
        self.draw_focus(canvas)
        draw_lines(canvas, self._names, self.rect.inset(self.look.gap), look.BODY, size, align=0)
        draw_lines(
            canvas,
            self._values,
            field,
            look.Style("bold", 0, look.ON_ACCENT if self._lit else look.INK),
            size,
        )
        if self._arrows:
            for icon, x in ((icons.BACK, field.x + size * 0.6), (icons.NEXT, field.right - size * 0.6)):
                canvas.picture(icon, round(x), round(field.centre[1]), size * 0.8, look.ACCENT)

    def act(self, action: str) -> bool:
        step = {"left": -1, "right": 1, "confirm": 0}.get(action)
        if step is None or (step and not self._arrows):
            return False
        self._change(step)
        return True

    def click(self, x: float, y: float) -> None:
        field = self._field
        self._change(0 if not self._arrows or x < field.x else -1 if x < field.centre[0] else 1)
