"""Turns the pointer and the keys over the bed into strokes of the editor's tools."""

from collections.abc import Callable

from greenhouse.app.editor.palette import Palette
from greenhouse.ecs import Cell
from greenhouse.language.words import words
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import DIRECTIONS
from greenhouse.workshop.brushes import Brush, brushes_at
from greenhouse.workshop.document import Document
from greenhouse.workshop.patches import Area, Patch
from greenhouse.workshop.toolbox import Toolbox

TOOLS = ("paint", "rectangle", "fill", "pick", "select")
EDITS = ("copy", "cut", "paste", "flip_across", "flip_down", "clear")


class BedInput:
    """Holds the tools, the palette and the cursor. It calls `changed` after anything that may change the draft."""

    def __init__(self, services: Services, document: Document, changed: Callable[[], None]) -> None:
        self._services, self._document, self._changed = services, document, changed
        self.tools = Toolbox(document)
        self.palette = self._new_palette()
        self.cursor: Cell = (0, 0)
        self.pointed_at: Cell | None = None
        self.held = False
        """Whether the current stroke is a drag, which ends when the button is released."""

    def _new_palette(self) -> Palette:
        def picked() -> None:
            self.tools.take(self.tools.painting_tool)
            self._services.screens.refresh()

        return Palette(self._document.catalog, self._services.screens.refresh, picked)

    def follow_the_draft(self) -> None:
        """Keep the cursor, the selection and the palette valid after the draft's size or game has changed."""
        draft, area = self._document.draft, self.tools.selection
        self.cursor = min(self.cursor[0], draft.rows - 1), min(self.cursor[1], draft.cols - 1)
        if area and (area.top + area.rows > draft.rows or area.left + area.cols > draft.cols):
            self.tools.select(None)
        if self.palette.catalog is not self._document.catalog:
            self.palette = self._new_palette()

    def go_to(self, cell: Cell) -> None:
        self.cursor = cell
        self.tools.go_to(cell)

    def point_at(self, cell: Cell | None) -> None:
        self.pointed_at = cell
        if cell and self.tools.stroke:
            self.go_to(cell)

    def step(self, direction: str) -> bool:
        """Move the cursor. Return False if it would leave the bed, which it never does during a stroke."""
        self.pointed_at = None
        (down, right), draft = DIRECTIONS[direction], self._document.draft
        row, col = self.cursor[0] + down, self.cursor[1] + right
        if on_the_bed := 0 <= row < draft.rows and 0 <= col < draft.cols:
            self.go_to((row, col))
        return on_the_bed or bool(self.tools.stroke)

    def press(self, cell: Cell, held: bool) -> None:
        """End a stroke that is waiting for its second end, or else begin one."""
        self.go_to(cell)
        if self.tools.stroke:
            self.finish()
        elif self.tools.tool == "pick":
            self._pick(cell)
        else:
            self.tools.begin(cell, self.palette.brush, self.palette.mirror)
            self.held = held
            if not (held or (self.tools.stroke and self.tools.stroke.two_ended)):
                self.finish()

    def erase(self, cell: Cell) -> None:
        self.cursor, self.held = cell, True
        self.tools.paint(cell, Brush("erase"), self.palette.mirror, freehand=True)

    def _pick(self, cell: Cell) -> None:
        """Take up the brush of the top thing in the cell. If that is in hand already, take the one beneath."""
        found, now = brushes_at(self._document.draft, cell, self._document.catalog), self.palette.brush
        self.palette.take_up(found[(found.index(now) + 1) % len(found)] if now in found else found[0])

    def finish(self) -> None:
        if self.tools.stroke:
            self.held = False
            self.tools.finish()
            self._changed()

    def cancel(self) -> bool:
        if had := self.tools.cancel():
            self.held = False
            self._changed()
        return had

    def interrupt(self) -> None:
        """End any stroke. A drag is kept as far as it went, and a stroke that waits for its second end is dropped."""
        if self.held:
            self.finish()
        elif self.tools.stroke:
            self.cancel()

    def act(self, action: str) -> bool:
        """Carry out an action of the tools, and return whether this was one."""
        tools, draft = self.tools, self._document.draft
        if action not in (*TOOLS, *EDITS, "select_all", "next_brush", "previous_brush"):
            return False
        if action == "paste" and self.pointed_at:
            self.cursor = self.pointed_at
        self.finish()
        if action in TOOLS:
            tools.take(action)
        elif action.endswith("_brush"):
            self.palette.choose(self.palette.chosen + (1 if action == "next_brush" else -1))
        elif action == "select_all":
            tools.select(Area.whole(draft))
        elif action.startswith("flip_"):
            tools.flip(down=action == "flip_down")
        elif action == "paste":
            self._paste()
        else:
            self._take_selection(copy=action != "clear", clear=action != "copy")
        self._changed()
        return True

    def _take_selection(self, copy: bool, clear: bool) -> None:
        if not (patch := self.tools.copied()):
            self.tools.take("select")
            self._services.toasts.put_first(words("editor.select_first"))
            return
        if copy:
            self._services.clipboard.held = patch
        if clear:
            self.tools.clear()
        else:
            self._services.toasts.put_first(words("editor.copied", rows=patch.rows, cols=patch.cols))

    def _paste(self) -> None:
        patch = self._services.clipboard.held
        if not isinstance(patch, Patch):
            self._services.toasts.put_first(words("editor.nothing_copied"))
        elif not self.tools.paste(patch, self.cursor):
            self._services.toasts.put_first(words("editor.too_large", rows=patch.rows, cols=patch.cols))
