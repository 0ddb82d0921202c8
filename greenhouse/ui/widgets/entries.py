"""The rows of the settings book: a name, and a switch, slider, choice or key beside it."""

from collections.abc import Callable
from dataclasses import replace

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.lettering import LINE_HEIGHT
from greenhouse.art.pictures import Skin
from greenhouse.ui import theme
from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.text import draw_lines, set_in

NAME = replace(theme.BODY, colour=theme.PAGE_INK)
_VALUE = replace(theme.STRONG, size=18, colour=theme.PAGE_INK)
_FOCUS = Skin("#fffaea", "#fff4d6", 1, theme.PAGE_INK, 1, 0.2)
_HOVER = Skin("#fffaea", "#fff4d6", 0.55)
_GROOVE = Skin("#b5a274", "#cdbb8e", 1, "#6d5a34", 0.9)
_FILLED = Skin("#256b45", "#38915c", 1, "#12402a", 1)
_KNOB = Skin("#ffeeb8", "#d39a38", 1, "#5c3f10", 1, 0.12)
_SLIP = Skin("#fffaea", "#eadbb4", 1, "#6d5a34", 0.9)
_NARROWEST_NAME = 110
_STEPS = {"left": -1, "right": 1, "confirm": 0}


class Entry(Widget):
    """The base class of the rows. On a narrow page the name goes above the control.

    `change` is called with -1 or 1 for the left and right arrows, and with 0 for a press.
    """

    focusable = True
    field_width = 216
    most_lines: int | None = 1

    def __init__(self, name: str, value: str, change: Callable[[int], None]) -> None:
        self.name, self.value, self._change = name, value, change

    def arrange(self, x: float, y: float, width: float) -> float:
        metrics = self.metrics
        self._size, self._padding = metrics.size(_VALUE), metrics.px(9)
        room = width - 2 * self._padding
        beside = room - metrics.icon(self.field_width) - metrics.gap
        stacked = beside < metrics.em(_NARROWEST_NAME)
        self._names, self._name_size = set_in(
            self.name, NAME.face, metrics.size(NAME), room if stacked else beside
        )
        across = room if stacked else metrics.icon(self.field_width)
        self._values, self._value_size = set_in(
            self.value, _VALUE.face, self._size, self._room_for_value(across), self.most_lines
        )
        name, field = len(self._names) * metrics.size(NAME) * LINE_HEIGHT, self._field_height
        height = name + field if stacked else max(name, field)
        self._name_height = name if stacked else height
        self._field_place = across, name if stacked else (height - field) / 2
        return height + 2 * metrics.px(7)

    def _room_for_value(self, width: float) -> float:
        return width

    @property
    def _field_height(self) -> float:
        return len(self._values) * self._size * LINE_HEIGHT + self.metrics.px(9)

    @property
    def field(self) -> Rect:
        across, down = self._field_place
        top = self.rect.y + self.metrics.px(7) + down
        return Rect(self.rect.right - self._padding - across, top, across, self._field_height)

    def draw(self, canvas: Canvas) -> None:
        rect, px = self.rect, self.metrics.px
        canvas.fill(Rect(rect.x, round(rect.bottom), rect.width, max(1, px(1))), "#6d5a34", 0.2)
        if self.focused or self.hovered:
            canvas.box(rect.inset(px(1)), _FOCUS if self.focused else _HOVER, px(10))
        name = Rect(rect.x + self._padding, rect.y + px(7), rect.width, self._name_height)
        draw_lines(canvas, self._names, name, NAME, self._name_size, align=0)
        self.draw_field(canvas, self.field)

    def draw_field(self, canvas: Canvas, field: Rect) -> None:
        draw_lines(canvas, self._values, field, _VALUE, self._value_size, align=1)

    def act(self, action: str) -> bool:
        if action in _STEPS:
            self._change(_STEPS[action])
        return action in _STEPS


class Switch(Entry):
    field_width = 116

    def __init__(self, name: str, value: str, change: Callable[[int], None], on: bool) -> None:
        super().__init__(name, value, change)
        self._on = on

    def _room_for_value(self, width: float) -> float:
        return width - 4 * self.metrics.icon(13) - self.metrics.px(10)

    def draw_field(self, canvas: Canvas, field: Rect) -> None:
        tall = 2 * self.metrics.icon(13)
        slot = Rect(round(field.right - 2 * tall), round(field.centre[1] - tall / 2), 2 * tall, tall)
        canvas.box(slot, _FILLED if self._on else _GROOVE, tall / 2)
        knob = slot._replace(x=slot.x + tall * self._on, width=tall).inset(self.metrics.px(2))
        canvas.box(knob, _KNOB if self._on else _SLIP, knob.height / 2)
        super().draw_field(canvas, field._replace(width=slot.x - field.x - self.metrics.px(10)))


class Slider(Entry):
    """`share` is the knob's position, from 0 to 1. The screen handles dragging along its `track`."""

    def __init__(self, name: str, value: str, change: Callable[[int], None], share: float) -> None:
        super().__init__(name, value, change)
        self._share = share

    def _room_for_value(self, width: float) -> float:
        return self._size * 3.1

    @property
    def track(self) -> Rect:
        field, knob = self.field, self.metrics.icon(11)
        return field._replace(x=field.x + knob, width=field.width - 2 * knob - self._size * 3.1)

    def draw_field(self, canvas: Canvas, field: Rect) -> None:
        track, thick, knob = self.track, self.metrics.icon(4), self.metrics.icon(11)
        y = round(track.centre[1])
        groove = Rect(track.x - thick, y - thick, track.width + 2 * thick, 2 * thick)
        x = round(track.x + track.width * self._share)
        canvas.box(groove, _GROOVE, thick)
        canvas.box(groove._replace(width=x - groove.x + thick), _FILLED, thick)
        canvas.box(Rect(x - knob, y - knob, 2 * knob, 2 * knob), _KNOB, knob)
        super().draw_field(canvas, field)

    def click(self, x: float, y: float) -> None:
        """A click beside the track only takes the focus."""


class Choice(Entry):
    """One of a list of values, between two arrows."""

    most_lines = None

    def _room_for_value(self, width: float) -> float:
        return width - 2.6 * self._size

    def draw_field(self, canvas: Canvas, field: Rect) -> None:
        size = self._size
        canvas.box(field, _SLIP, self.metrics.px(8))
        draw_lines(canvas, self._values, field, _VALUE, self._value_size)
        for icon, x in ((icons.BACK, field.x + size * 0.8), (icons.NEXT, field.right - size * 0.8)):
            canvas.picture(icon, round(x), round(field.centre[1]), size, theme.RUBRIC)

    def click(self, x: float, y: float) -> None:
        self._change(-1 if self.field.x <= x < self.field.centre[0] else 1)


class Keycap(Entry):
    """A key binding. It ignores left and right, which then move the focus to the other page."""

    most_lines = None

    def __init__(self, name: str, value: str, change: Callable[[int], None], waiting: bool) -> None:
        super().__init__(name, value, change)
        self._waiting = waiting

    def _room_for_value(self, width: float) -> float:
        return width - self._size

    def draw_field(self, canvas: Canvas, field: Rect) -> None:
        canvas.box(field, _KNOB if self._waiting else _SLIP, self.metrics.px(8))
        draw_lines(canvas, self._values, field, _VALUE, self._value_size)

    def act(self, action: str) -> bool:
        return action == "confirm" and super().act(action)
