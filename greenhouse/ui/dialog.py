"""The base class of every dialog: a panel over another screen."""

from greenhouse.art.canvas import Canvas, Rect
from greenhouse.language.words import words
from greenhouse.ui.screen import Pace, Screen
from greenhouse.ui.widgets import Button, Column, Panel, Row, Scroll, Widget
from greenhouse.ui.widgets.demo_board import ONE_SHOWING, DemoBoard


class Dialog(Screen):
    """A panel in the middle of the window. Its body scrolls if it must; its buttons always show."""

    covers = False
    deaf_for = 0.35
    width = 480
    starts_at_the_top = False
    """Whether the focus starts on the first control instead of the primary button."""
    primary_weight = 1.0
    """How many times wider the primary button is than the others."""

    def body(self) -> list[Widget | None]:
        return []

    def buttons(self) -> list[Button | None]:
        return [Button(words("button.back"), self.back, primary=True)]

    def first_focus(self) -> Widget | None:
        return self.controls()[0] if self.starts_at_the_top else super().first_focus()

    def frame(self, body: Scroll, buttons: Widget | None) -> Widget:
        """The widget that holds the body and the buttons."""
        return Panel(Column(body, buttons, gap=22), padding=26)

    def build(self) -> Widget:
        metrics, (width, height) = self.services.metrics, self.services.size
        self.scroll = Scroll(Column(*self.body()))
        buttons = [button for button in self.buttons() if button]
        weights = [self.primary_weight if button.primary else 1 for button in buttons]
        panel = self.frame(self.scroll, Row(*buttons, least=118, weights=weights) if buttons else None)
        across = min(metrics.em(self.width), width - 2 * metrics.gap)
        room = height - 2 * metrics.gap
        excess = panel.layout(metrics, (width - across) / 2, 0, across) - room
        if excess > 0:
            self.scroll.limit = max(metrics.px(60), self.scroll.rect.height - excess)
            panel.layout(metrics, (width - across) / 2, 0, across)
        panel.shift((height - panel.rect.height) // 2)
        return panel

    def right_press(self, x: float, y: float) -> None:
        self.back()

    def _demos(self) -> list[DemoBoard]:
        return [widget for widget in self.root.walk() if isinstance(widget, DemoBoard)]

    def pace(self) -> Pace:
        return max(
            (Pace.BUSY if demo.board.moving else Pace.AMBIENT for demo in self._demos()), default=Pace.STILL
        )

    def live_values(self) -> object:
        return [demo.board.marks.hinted for demo in self._demos()]

    def update(self, dt: float) -> None:
        for demo in self._demos():
            self.services.tune(demo.board)
            demo.may_begin = self.services.ambient_motion.seconds_left > ONE_SHOWING
            demo.update(dt)

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.fill(Rect(0, 0, *self.services.size), "#02080a", 0.6)

    def draw(self, canvas: Canvas) -> None:
        self.draw_behind(canvas)
        super().draw(canvas)
