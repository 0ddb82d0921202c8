"""The base class of every widget."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from greenhouse.art.canvas import Canvas, Recording, Rect
from greenhouse.ui.theme import FOCUS, Metrics


class Widget:
    """A rectangle that draws itself. Its parent gives it a position and a width, and it chooses its height."""

    children: Sequence[Widget] = ()
    rect = Rect(0, 0, 0, 0)
    metrics = Metrics()
    focusable = False
    focused = False
    hovered = False
    tip = ""
    """Its tooltip, for a control that shows no text."""
    shortcut = ""
    """The action whose key does the same as pressing it. The tooltip names that key."""
    _recording: Recording | None = None
    _drawn_state: object = None

    def layout(self, metrics: Metrics, x: float, y: float, width: float) -> float:
        """Take this place and width, and return the height needed."""
        self.metrics = metrics
        self.rect = Rect(x, y, width, 0)
        self.rect = Rect(x, y, width, self.arrange(x, y, width))
        return self.rect.height

    def arrange(self, x: float, y: float, width: float) -> float:
        """Lay out the children and return the height needed. Subclasses override this, not `layout`."""
        return 0

    def shift(self, dy: float) -> None:
        for widget in self.walk():
            x, y, width, height = widget.rect
            widget.rect = Rect(x, y + dy, width, height)

    def walk(self) -> Iterator[Widget]:
        """This widget and all its descendants, depth first."""
        ahead = [self]
        while ahead:
            yield (widget := ahead.pop())
            ahead += reversed(widget.children)

    def at(self, x: float, y: float) -> Widget | None:
        """The control under the pointer."""
        if self.focusable and self.rect.holds(x, y):
            return self
        return next((found for child in self.children if (found := child.at(x, y))), None)

    def draw(self, canvas: Canvas) -> None:
        for child in self.children:
            child.draw(canvas)

    def draw_cached(self, canvas: Canvas, draw: Callable[..., None], *state: object) -> None:
        """Call `draw(canvas, *state)`, unless the state and the widget's place are as before: then show that again."""
        if (now := (self.rect, self.metrics, state)) != self._drawn_state:
            self._recording, self._drawn_state = None, now
        self._recording = canvas.recorded(self._recording, draw, *state)

    def draw_focus(self, canvas: Canvas) -> None:
        if self.focused:
            canvas.box(self.rect.inset(-self.metrics.px(4)), FOCUS, self.metrics.px(15))

    def act(self, action: str) -> bool:
        """Handle an action such as "confirm" or "left", and return whether it was used."""
        return False

    def click(self, x: float, y: float) -> None:
        self.act("confirm")
