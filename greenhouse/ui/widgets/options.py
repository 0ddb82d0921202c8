"""Controls that show a value, which left and right change."""

from collections.abc import Callable

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.lettering import LINE_HEIGHT
from greenhouse.language.words import words
from greenhouse.ui import theme
from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.readouts import fitted_size
from greenhouse.ui.widgets.text import draw_lines, set_in

VALUE_SHARE = 0.42


class Option(Widget):
    """A name and its value on one line. Without `arrows`, it can only be pressed.

    `change` is called with -1 or 1 for the left and right arrows, and with 0 for a press.
    """

    focusable = True

    def __init__(
        self, name: str, value: str, change: Callable[[int], None], arrows: bool = True, lit: bool = False
    ) -> None:
        self.name, self.value, self._change, self._arrows, self._lit = name, value, change, arrows, lit

    def arrange(self, x: float, y: float, width: float) -> float:
        self._size = size = self.metrics.size(theme.BODY)
        room = width * VALUE_SHARE - (2.4 * size if self._arrows else 2 * self.metrics.gap)
        self._names, self._name_size = set_in(
            self.name, "sans", size, width * (1 - VALUE_SHARE) - 2 * self.metrics.gap
        )
        self._values, self._value_size = set_in(self.value, "bold", size, room)
        return max(len(self._names), len(self._values)) * size * LINE_HEIGHT + self.metrics.px(20)

    @property
    def _field(self) -> Rect:
        rect = self.rect
        return Rect(
            rect.right - rect.width * VALUE_SHARE, rect.y, rect.width * VALUE_SHARE, rect.height
        ).inset(self.metrics.px(4))

    def draw(self, canvas: Canvas) -> None:
        field, size = self._field, self._size
        canvas.box(self.rect, theme.WELL, self.metrics.px(11))
        canvas.box(
            field,
            theme.PRIMARY if self._lit else theme.BUTTON_HOVER if self.hovered else theme.BUTTON,
            self.metrics.px(9),
        )
        self.draw_focus(canvas)
        draw_lines(
            canvas, self._names, self.rect.inset(self.metrics.gap), theme.BODY, self._name_size, align=0
        )
        draw_lines(
            canvas,
            self._values,
            field,
            theme.Style("bold", 0, theme.ON_ACCENT if self._lit else theme.INK),
            self._value_size,
        )
        if self._arrows:
            for icon, x in ((icons.BACK, field.x + size * 0.6), (icons.NEXT, field.right - size * 0.6)):
                canvas.picture(icon, round(x), round(field.centre[1]), size * 0.8, theme.ACCENT)

    def act(self, action: str) -> bool:
        step = {"left": -1, "right": 1, "confirm": 0}.get(action)
        if step is None or (step and not self._arrows):
            return False
        self._change(step)
        return True

    def click(self, x: float, y: float) -> None:
        field = self._field
        self._change(0 if not self._arrows or x < field.x else -1 if x < field.centre[0] else 1)


class Stepper(Option):
    """An option that shows only its value, between the arrows. A click on the value counts as a press."""

    def arrange(self, x: float, y: float, width: float) -> float:
        self._size = self.metrics.size(theme.BODY)
        return self._size * LINE_HEIGHT + self.metrics.px(14)

    @property
    def _value(self) -> Rect:
        arrow = min(self._size * 1.3, self.rect.width * 0.22)
        return self.rect._replace(x=self.rect.x + arrow, width=self.rect.width - 2 * arrow)

    def draw(self, canvas: Canvas) -> None:
        rect, value, size = self.rect, self._value, self._size
        canvas.box(rect, theme.BUTTON_HOVER if self.hovered else theme.BUTTON, self.metrics.px(9))
        self.draw_focus(canvas)
        fitted = fitted_size(self.value, size, value.width)
        canvas.text(self.value, *value.centre, "bold", fitted, theme.INK)
        for icon, x in ((icons.BACK, (rect.x + value.x) / 2), (icons.NEXT, (rect.right + value.right) / 2)):
            canvas.picture(icon, round(x), round(rect.centre[1]), size * 0.8, theme.ACCENT)

    def click(self, x: float, y: float) -> None:
        self._change((x >= self._value.right) - (x < self._value.x))


def toggle(name: str, on: bool, flip: Callable[[], object]) -> Option:
    """An option that is either on or off."""

    def change(_: int) -> None:
        flip()

    return Option(name, words("settings.on" if on else "settings.off"), change, arrows=False, lit=on)
