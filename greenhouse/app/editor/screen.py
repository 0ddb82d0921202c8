"""The editor's main screen: the tools and brushes, the bed, and its goals."""

from collections.abc import Callable
from functools import partial

from greenhouse.app.editor.bed_input import EDITS, TOOLS, BedInput
from greenhouse.app.editor.bots_panel import BotsPanel
from greenhouse.app.editor.details import Details
from greenhouse.app.editor.draft_view import DraftView
from greenhouse.app.editor.fields import Fields
from greenhouse.app.editor.goals import Goals
from greenhouse.app.editor.layout import EditorLayout
from greenhouse.app.editor.messages import plainly
from greenhouse.app.editor.saving import Saving
from greenhouse.app.editor.status_line import status_line
from greenhouse.app.editor.swatch import Swatch
from greenhouse.app.editor.toolbar import toolbar
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.language.words import words
from greenhouse.levels.draft import Draft
from greenhouse.levels.runaway import refuse_runaway
from greenhouse.model import Level, LevelError
from greenhouse.ui import theme
from greenhouse.ui.screen import Screen
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import (
    DIRECTIONS,
    Button,
    Caption,
    Column,
    Divider,
    Pressable,
    Row,
    Scroll,
    Widget,
)
from greenhouse.ui.widgets.text import Fitted
from greenhouse.workshop.document import Document


class Editor(Screen):
    """Builds the two side panels and the bed, and moves the focus and the input between them."""

    def __init__(self, services: Services, document: Document) -> None:
        super().__init__(services)
        self.document = document
        self.input = BedInput(services, document, self._changed)
        self._fields = Fields(services, document, self.change)
        self.bots = BotsPanel(self._fields, self._playable)
        self._scrolls = [Scroll(Widget()), Scroll(Widget())]
        self.scroll = self._scrolls[0]
        self._backed_up = document.draft
        self._saving = Saving(self._fields)
        if document.recovered:
            services.tell(words("editor.recovered"))
        for doubt in document.doubts:
            services.warn(words("editor.doubt", doubt=doubt))

    def build(self) -> Widget:
        metrics, (width, height) = self.services.metrics, self.services.size
        self._layout = EditorLayout(metrics, width, height)
        brushes, goals = self._panel(0, self._brush_side()), self._panel(1, self._goal_side())
        room = self._layout.bed
        self._caption = Caption(min(metrics.em(76), height * 0.17) + metrics.px(14))
        below = self._caption.layout(metrics, room.x, 0, room.width)
        self._caption.shift(room.bottom - below)
        self.draft_view = DraftView(self.document, room.height - below)
        self.draft_view.layout(metrics, room.x, room.y, room.width)
        root = Widget()
        root.children = [self.draft_view, brushes, goals, self._caption]
        return root

    def _panel(self, side: int, content: Widget) -> Widget:
        """Each panel keeps its scroll position. `rebuild` restores that of `self.scroll`, and this the other's."""
        before, self._scrolls[side] = self._scrolls[side], (scroll := Scroll(content))
        panel = self._layout.panel(side, scroll)
        if self.scroll is before:
            self.scroll = scroll
        else:
            scroll.scroll(before.offset)
        return panel

    def _toolbar(self, *actions: str) -> Widget:
        return toolbar(
            actions, self.input.tools.tool, lambda name: self.back() if name == "back" else self._do(name)
        )

    def _brush_side(self) -> Widget:
        def title() -> str:
            return self.document.draft.value("name", "")[:200] + (" *" if self.document.changed else "")

        forms = Row(
            Button(words("editor.details"), lambda: self.screens.push(Details(self._fields))),
            Button(words("beds.share"), self._share),
            least=70,
            gap=4,
        )
        return Column(
            Fitted(title, 1, theme.HEADING, 0.5),
            self._toolbar("back", "undo", "redo", "save", "try_out"),
            forms,
            Divider(),
            self._toolbar(*TOOLS),
            self._toolbar(*EDITS),
            self.input.palette.build(across=8),
            gap=4,
        )

    def _goal_side(self) -> Widget:
        return Column(Goals(self._fields, self.bots.about_goal).build(), Divider(), self.bots.build(), gap=6)

    def change(self, draft: Draft) -> None:
        self.document.change(draft)
        self._changed()

    def _changed(self) -> None:
        self.input.follow_the_draft()
        self.screens.refresh()
        if self.document.draft is self._backed_up or self.input.tools.stroke:
            return
        self._backed_up = self.document.draft
        self.bots.unsettle()
        self._saving.keep_safe()

    def _playable(self) -> Level | None:
        """The draft as a level. If it cannot be played, the player is told why."""
        problems = self.document.problems
        if level := self.document.level:
            try:
                refuse_runaway(level)
                return level
            except LevelError as error:
                problems = error.problems
        self.services.alert(plainly(problems[0]))
        return None

    def _try_out(self) -> None:
        if level := self._playable():
            self.screens.go("trial", level)

    def _share(self) -> None:
        if level := self._playable():
            self.screens.go("share_code", level)

    def back(self) -> None:
        self._saving.before_leaving(partial(self.screens.close, self))

    def covered(self) -> None:
        super().covered()
        self.input.interrupt()

    def closed(self) -> None:
        self.input.interrupt()
        self.bots.rating.close()

    def update(self, dt: float) -> None:
        self.bots.update(0 if self.input.tools.stroke else dt)

    def toast_area(self) -> Rect | None:
        return self._caption.rect

    def draw(self, canvas: Canvas) -> None:
        view, working = self.draft_view, self.input.tools.stroke
        view.cursor = self.input.pointed_at or (self.input.cursor if view.focused else None)
        view.selection, view.losses = self.input.tools.selection, None if working else self.bots.losses
        self._caption.text = status_line(self.document, self.input, self.bots, self.services.settings.keys)
        self._caption.hidden = self.screens.top is self and bool(self.services.toasts.waiting)
        super().draw(canvas)

    def set_focus(self, widget: Widget | None, reveal: bool = True) -> None:
        self.scroll = next(
            (scroll for scroll in self._scrolls if widget and widget in scroll.walk()), self.scroll
        )
        super().set_focus(widget, reveal)

    def move_focus(self, direction: str) -> None:
        if (before := self.focus) is self.draft_view:
            if not self.input.step(direction):
                self._leave_the_bed(direction)
            return
        self.set_focus(before, reveal=False)
        super().move_focus(direction)
        towards = "down" if self._layout.tall else "right" if self.scroll is self._scrolls[0] else "left"
        if direction == towards and (
            self.focus is before or (self.scroll and before not in [*self.scroll.walk()])
        ):
            self.set_focus(self.draft_view)

    def _leave_the_bed(self, direction: str) -> None:
        if direction == "right":
            # Not on a number, which the next press of that arrow would change.
            self.set_focus(
                next(w for w in self._scrolls[1].walk() if w.focusable and isinstance(w, Pressable))
            )
        elif direction == "left" or (direction == "up" and self._layout.tall):
            self.set_focus([c for c in self.controls() if isinstance(c, Swatch)][self.input.palette.chosen])

    def act(self, action: str) -> None:
        if action == "back" and self.input.cancel():
            return
        if action == "confirm" and self.draft_view.focused:
            self.input.press(self.input.cursor, held=False)
        elif action in DIRECTIONS and self.draft_view.focused:
            self.move_focus(action)
        elif not self._do(action):
            self.input.interrupt()
            super().act(action)

    def _do(self, action: str) -> bool:
        """Carry out one of the editor's own actions, and return whether this was one."""
        if self.input.act(action):
            if self.input.tools.stroke:
                self.set_focus(self.draft_view)
            return True
        commands: dict[str, Callable[[], object]] = {
            "undo": partial(self._undo_or_redo, self.document.undo),
            "redo": partial(self._undo_or_redo, self.document.redo),
            "save": self._saving.save,
            "try_out": self._try_out,
        }
        if action in commands:
            self.input.interrupt()
            commands[action]()
        return action in commands

    def _undo_or_redo(self, go: Callable[[], object]) -> None:
        go()
        self.input.tools.select(None)
        self._changed()

    def point(self, x: float, y: float) -> None:
        super().point(x, y)
        self.scroll = next((scroll for scroll in self._scrolls if scroll.rect.holds(x, y)), self.scroll)
        cell = self.draft_view.nearest_cell(x, y) if self.input.held else self.draft_view.cell_at(x, y)
        self.screens.dirty |= cell != self.input.pointed_at
        self.input.point_at(cell)

    def press(self, x: float, y: float) -> None:
        if cell := self.draft_view.cell_at(x, y):
            self.set_focus(self.draft_view)
            self.input.press(cell, held=True)
        else:
            self.input.interrupt()
            super().press(x, y)

    def drag(self, x: float, y: float) -> None:
        if self.input.held:
            self.point(x, y)
        else:
            super().drag(x, y)

    def release(self, x: float, y: float) -> None:
        self.right_release()
        super().release(x, y)

    def right_press(self, x: float, y: float) -> None:
        if not self.input.cancel() and (cell := self.draft_view.cell_at(x, y)):
            self.input.erase(cell)

    def right_drag(self, x: float, y: float) -> None:
        self.point(x, y)

    def right_release(self) -> None:
        if self.input.held:
            self.input.finish()
