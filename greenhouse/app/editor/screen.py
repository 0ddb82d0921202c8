"""The editor's main screen: the tools and brushes, the bed, and its goals."""

from dataclasses import replace
from functools import partial

from greenhouse.app.editor.bed_input import EDITS, TOOLS, BedInput
from greenhouse.app.editor.bots_panel import BotsPanel
from greenhouse.app.editor.details import Details
from greenhouse.app.editor.draft_view import DraftView
from greenhouse.app.editor.fields import Fields
from greenhouse.app.editor.goals import Goals
from greenhouse.app.editor.messages import plainly
from greenhouse.app.editor.saving import Saving
from greenhouse.app.editor.swatch import Swatch, Tool, brush_name
from greenhouse.art import icons, tool_icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.ecs import Cell
from greenhouse.language.words import words
from greenhouse.levels.draft import Draft
from greenhouse.levels.runaway import refuse_runaway
from greenhouse.model import Level, LevelError
from greenhouse.ui import theme
from greenhouse.ui.key_labels import keys_label
from greenhouse.ui.screen import Screen
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import (
    DIRECTIONS,
    Button,
    Caption,
    Column,
    Divider,
    Panel,
    Pressable,
    Row,
    Scroll,
    Widget,
)
from greenhouse.ui.widgets.text import Fitted
from greenhouse.workshop.document import Document

ICONS = {
    "back": icons.BACK,
    "undo": icons.UNDO,
    "redo": icons.REDO,
    "save": icons.SAVE,
    "try_out": icons.PLAY,
    "paint": tool_icons.BRUSH,
    "rectangle": tool_icons.RECTANGLE,
    "fill": tool_icons.BUCKET,
    "pick": tool_icons.DROPPER,
    "select": tool_icons.MARQUEE,
    "copy": tool_icons.COPY,
    "cut": tool_icons.CUT,
    "paste": tool_icons.PASTE,
    "flip_across": tool_icons.FLIP_ACROSS,
    "flip_down": tool_icons.FLIP_DOWN,
    "clear": tool_icons.BIN,
}
PANELS = (306, 0.32), (246, 0.26)
"""For each, its usual width, and the most of the window that it may take beside the bed."""
PADDING = 12


class Editor(Screen):
    def __init__(self, services: Services, document: Document) -> None:
        super().__init__(services)
        self.document = document
        self.input = BedInput(services, document, self._changed)
        self._fields = Fields(services, document, self.change)
        self.bots = BotsPanel(self._fields, self._playable)
        self._scrolls = [Scroll(Widget()), Scroll(Widget())]
        self.scroll = self._scrolls[0]
        self._pointed_at: Cell | None = None
        self._kept = document.draft
        self._saving = Saving(self._fields)
        if document.recovered:
            services.tell(words("editor.recovered"))
        for doubt in document.doubts:
            services.warn(words("editor.doubt", doubt=doubt))

    @property
    def _tall(self) -> bool:
        """The panels go above the bed, not on either side of it."""
        width, height = self.services.size
        return height > 1.05 * width

    def build(self) -> Widget:
        metrics, (width, height) = self.services.metrics, self.services.size
        gap = metrics.gap
        left, right = (min(metrics.icon(units), width * share) for units, share in PANELS)
        deep = height * (0.46 if self._tall else 1) - 2 * gap
        if self._tall:
            left, right = (width - 3 * gap) * 0.57, (width - 3 * gap) * 0.43
        brushes = self._panel(0, self._brush_side(), Rect(gap, gap, left, deep))
        goals = self._panel(1, self._goal_side(), Rect(width - gap - right, gap, right, deep))
        room = Rect(left + 2 * gap, gap, width - left - right - 4 * gap, height - 2 * gap)
        if self._tall:
            room = Rect(gap, deep + 2 * gap, width - 2 * gap, height - deep - 3 * gap)
        self._caption = Caption(min(metrics.em(76), height * 0.17) + metrics.px(14))
        below = self._caption.layout(metrics, room.x, 0, room.width)
        self._caption.shift(room.bottom - below)
        self.draft_view = DraftView(self.document, room.height - below)
        self.draft_view.layout(metrics, room.x, room.y, room.width)
        root = Widget()
        root.children = [self.draft_view, brushes, goals, self._caption]
        return root

    def _panel(self, side: int, content: Widget, room: Rect) -> Widget:
        """Its text is no larger than its width can hold. `rebuild` scrolls the one that is in use back by itself."""
        metrics, before = self.services.metrics, self._scrolls[side]
        scale = max(1, min(metrics.text_scale, room.width / metrics.px(PANELS[side][0] * 0.85)))
        self._scrolls[side] = scroll = Scroll(content)
        scroll.limit = room.height - 2 * metrics.px(PADDING)
        (panel := Panel(scroll, PADDING)).layout(
            replace(metrics, text_scale=scale), room.x, room.y, room.width
        )
        if self.scroll is before:
            self.scroll = scroll
        else:
            scroll.scroll(before.offset)
        return panel

    def _buttons(self, *actions: str) -> Widget:
        buttons = []
        for action in actions:
            name = words("button.back" if action == "back" else f"action.{action}")
            buttons.append(
                Tool(
                    name,
                    self.back if action == "back" else partial(self._do, action),
                    ICONS[action],
                    action == self.input.tools.tool,
                )
            )
            buttons[-1].shortcut = action
        return Row(*buttons, gap=4)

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
            self._buttons("back", "undo", "redo", "save", "try_out"),
            forms,
            Divider(),
            self._buttons(*TOOLS),
            self._buttons(*EDITS),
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
        if self.document.draft is self._kept or self.input.tools.stroke:
            return
        self._kept = self.document.draft
        self.bots.unsettle()
        self._saving.keep_safe()

    def _playable(self) -> Level | None:
        if (level := self.document.level) is None:
            self.services.alert(plainly(self.document.problems[0]))
            return None
        try:
            refuse_runaway(level)
        except LevelError as error:
            self.services.alert(plainly(error.problems[0]))
            return None
        return level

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
        self._put_down()

    def closed(self) -> None:
        self._put_down()
        self.bots.rating.close()

    def _put_down(self) -> None:
        """A drag stands as far as it went. A stroke that still waits for its other end is dropped."""
        if self.input.held:
            self.input.finish()
        elif self.input.tools.stroke:
            self.input.cancel()

    def update(self, dt: float) -> None:
        self.bots.update(0 if self.input.tools.stroke else dt)

    def toast_area(self) -> Rect | None:
        return self._caption.rect

    def draw(self, canvas: Canvas) -> None:
        view, working = self.draft_view, self.input.tools.stroke
        view.cursor = self._pointed_at or (self.input.cursor if view.focused else None)
        view.selection, view.losses = self.input.tools.selection, None if working else self.bots.losses
        self._caption.text = self._remark()
        self._caption.hidden = self.screens.top is self and bool(self.services.toasts.waiting)
        super().draw(canvas)

    def _remark(self) -> str:
        """How to end a stroke; or the problem of the cell, or the first; or where bots lost; or what the tool does."""
        tools, brush, problems = self.input.tools, self.input.palette.brush, self.document.problems
        if tools.stroke and not self.input.held:
            line = "editor.help_waiting"
        elif problems and not (self.bots.showing_losses and self.document.level):
            cell = self._pointed_at or self.input.cursor
            return plainly(next((problem for problem in problems if problem.cell == cell), problems[0]))
        elif self.bots.showing_losses:
            return self.bots.about_losses()
        elif brush.tool == "gates" and tools.tool == tools.painting_tool:
            line = "editor.help_gates"
        else:
            line = "editor.help_selected" if tools.selection else f"editor.help_{tools.tool}"
        keys = {name: keys_label(name, self.services.settings.keys) for name in ("try_out", "back")}
        return words(line, brush=brush_name(brush, self.document.catalog), **keys)

    def set_focus(self, widget: Widget | None, reveal: bool = True) -> None:
        self.scroll = next(
            (scroll for scroll in self._scrolls if widget and widget in scroll.walk()), self.scroll
        )
        super().set_focus(widget, reveal)

    def move_focus(self, direction: str) -> None:
        if (before := self.focus) is not self.draft_view:
            self.set_focus(before, reveal=False)
            super().move_focus(direction)
            towards = "down" if self._tall else "right" if self.scroll is self._scrolls[0] else "left"
            if direction == towards and (
                self.focus is before or (self.scroll and before not in [*self.scroll.walk()])
            ):
                self.set_focus(self.draft_view)
            return
        self._pointed_at = None
        if self.input.step(direction):
            return
        if direction == "right":
            # Not on a number, which the next press of that arrow would change.
            self.set_focus(
                next(w for w in self._scrolls[1].walk() if w.focusable and isinstance(w, Pressable))
            )
        elif direction == "left" or (direction == "up" and self._tall):
            self.set_focus([c for c in self.controls() if isinstance(c, Swatch)][self.input.palette.chosen])

    def act(self, action: str) -> None:
        if action == "back" and self.input.cancel():
            return
        if action == "confirm" and self.draft_view.focused:
            self.input.press(self.input.cursor, held=False)
        elif action in DIRECTIONS and self.draft_view.focused:
            self.move_focus(action)
        elif not self._do(action):
            self._put_down()
            super().act(action)

    def _do(self, action: str) -> bool:
        """Says whether it is one of the editor's own actions."""
        if action == "paste" and self._pointed_at:
            self.input.cursor = self._pointed_at
        if self.input.act(action):
            if self.input.tools.stroke:
                self.set_focus(self.draft_view)
            return True
        own = {
            "undo": self.document.undo,
            "redo": self.document.redo,
            "save": self._saving.save,
            "try_out": self._try_out,
        }
        if deed := own.get(action):
            self._put_down()
            deed()
            if action in ("undo", "redo"):
                self.input.tools.select(None)
                self._changed()
        return bool(deed)

    def point(self, x: float, y: float) -> None:
        super().point(x, y)
        self.scroll = next((scroll for scroll in self._scrolls if scroll.rect.holds(x, y)), self.scroll)
        cell = self.draft_view.nearest_cell(x, y) if self.input.held else self.draft_view.cell_at(x, y)
        self.screens.dirty |= cell != self._pointed_at
        self._pointed_at = cell
        if cell and self.input.tools.stroke:
            self.input.go_to(cell)

    def press(self, x: float, y: float) -> None:
        if cell := self.draft_view.cell_at(x, y):
            self.set_focus(self.draft_view)
            self.input.press(cell, held=True)
        else:
            self._put_down()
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
