"""What every widget can do."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from greenhouse.art.canvas import Canvas, Rect
from greenhouse.ui.theme import FOCUS, Metrics


class Widget:
    children: Sequence[Widget] = ()
    rect = Rect(0, 0, 0, 0)
    metrics = Metrics()
    focusable = False
    focused = False
    hovered = False
    tip = ""
    """Shown while it is pointed at, if it has no words of its own."""
    shortcut = ""
    """The action whose key does the same."""

    def layout(self, metrics: Metrics, x: float, y: float, width: float) -> float:
        """Take this place and width, and return the height needed."""
        self.metrics = metrics
        self.rect = Rect(x, y, width, 0)
        self.rect = Rect(x, y, width, self.arrange(x, y, width))
        return self.rect.height

    def arrange(self, x: float, y: float, width: float) -> float:
        return 0

    def shift(self, dy: float) -> None:
        for widget in self.walk():
            widget.rect = widget.rect._replace(y=widget.rect.y + dy)

    def walk(self) -> Iterator[Widget]:
        """Itself first, and then all within it, in order."""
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

    def draw_focus(self, canvas: Canvas) -> None:
        if self.focused:
            canvas.box(self.rect.inset(-self.metrics.px(4)), FOCUS, self.metrics.px(15))

    def act(self, action: str) -> bool:
        """Handle an action such as "confirm" or "left", and say whether it was used."""
        return False

    def click(self, x: float, y: float) -> None:
        self.act("confirm")
