"""Widgets that the player operates."""

from collections.abc import Callable
from dataclasses import replace

from greenhouse.art.canvas import Canvas
from greenhouse.art.lettering import LINE_HEIGHT, width_of
from greenhouse.art.pictures import Picture
from greenhouse.ui import theme
from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.text import draw_lines, set_in


class Pressable(Widget):
    """A control that calls `press` when it is clicked or confirmed. Subclasses draw it."""

    focusable = True

    def __init__(self, name: str, press: Callable[[], object]) -> None:
        self.name, self._press = name, press

    def act(self, action: str) -> bool:
        if action == "confirm":
            self._press()
        return action == "confirm"


class Button(Pressable):
    """A button with a label, and perhaps a small `icon` or a larger `picture`.

    A `wordless` one shows only its icon, and has its name as a tooltip. A `quiet` one has no box until it is
    pointed at. One that is not `enabled` takes no focus.
    """

    skins = theme.BUTTON, theme.BUTTON_HOVER
    """Its normal skin and its hovered one, unless it is primary."""

    def __init__(
        self,
        name: str,
        press: Callable[[], object],
        icon: Picture | None = None,
        *,
        primary: bool = False,
        wordless: bool = False,
        enabled: bool = True,
        picture: Picture | None = None,
        shortcut: str = "",
        quiet: bool = False,
    ) -> None:
        super().__init__(name, press)
        self.tip = name if wordless else ""
        self.shortcut = shortcut
        self._picture, self._quiet = picture, quiet
        self.icon, self.primary, self._wordless, self.focusable = icon, primary, wordless, enabled

    def arrange(self, x: float, y: float, width: float) -> float:
        size = self.metrics.size(theme.STRONG)
        room = width - 2 * self.metrics.px(8) - (size * 1.5 if self.icon else 0) - self._indent
        self._lines, self._size = (
            ((), size) if self._wordless else set_in(self.name, theme.STRONG.face, size, room)
        )
        padding = self.metrics.px(14 if self._quiet else 24)
        return max(self._indent, max(size, len(self._lines) * self._size) * LINE_HEIGHT + padding)

    @property
    def _indent(self) -> int:
        return self.metrics.px(58) if self._picture else 0

    def draw(self, canvas: Canvas) -> None:
        state = self.hovered, self.focused, self.focusable, self.primary, self.skins
        self.draw_cached(canvas, self._draw_button, state, self.icon, self._picture, self._lines, self._size)

    def _draw_button(self, canvas: Canvas, *_: object) -> None:
        skins = (theme.PRIMARY, theme.PRIMARY_HOVER) if self.primary else self.skins
        colour = theme.ON_ACCENT if self.primary else theme.INK if self.focusable else "#6f8a88"
        if self._quiet and not self.hovered:
            colour = theme.MUTED
        else:
            canvas.box(self.rect, skins[self.hovered], self.metrics.px(11), 1 if self.focusable else 0.4)
        self.draw_focus(canvas)
        x, y = self.rect.centre
        size = self._size
        rect = self.rect
        if self._picture:
            canvas.picture(self._picture, round(rect.x + self._indent * 0.58), round(y), self._indent * 0.76)
            rect = rect._replace(x=rect.x + self._indent / 2)
        elif self.icon and self._lines:
            widest = max(width_of(line, theme.STRONG.face, size) for line in self._lines)
            canvas.picture(self.icon, round(x - widest / 2 - size * 0.25), round(y), size * 1.05, colour)
            rect = rect._replace(x=rect.x + size * 0.7)
        elif self.icon:
            canvas.picture(self.icon, round(x), round(y), size * 1.35, colour)
        draw_lines(canvas, self._lines, rect, replace(theme.STRONG, colour=colour), size)
