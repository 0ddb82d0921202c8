"""The widget on which a draft is painted. It also marks problems, the selection, the cursor, and where bots lost."""

from greenhouse.app.editor.draft_picture import DraftPicture, view_in
from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pictures import Skin
from greenhouse.components.stage_resources import View
from greenhouse.ecs import Cell
from greenhouse.effects.staging import middle
from greenhouse.ui import theme
from greenhouse.ui.widgets import Widget
from greenhouse.workshop.document import Document
from greenhouse.workshop.patches import Area
from greenhouse.workshop.watching import Losses

LARGEST_CELL = 84
SELECTION = Skin("#9fe0ff", "#9fe0ff", 0.16, "#9fe0ff", 1, 0.3)
HEAT = "#ff3c28"


class DraftView(Widget):
    focusable = True
    name = "Bed"
    cursor: Cell | None = None
    selection: Area | None = None
    losses: Losses | None = None

    def __init__(self, document: Document, height: float) -> None:
        self._document, self._height = document, height
        self._picture = DraftPicture(document.draft, document.catalog)

    def arrange(self, x: float, y: float, width: float) -> float:
        return self._height

    @property
    def view(self) -> View:
        return view_in(self.rect, self._document.draft, self.metrics.px(LARGEST_CELL))

    def nearest_cell(self, x: float, y: float) -> Cell:
        (col, row), draft = self.view.point(x, y), self._document.draft
        return max(0, min(int(row), draft.rows - 1)), max(0, min(int(col), draft.cols - 1))

    def cell_at(self, x: float, y: float) -> Cell | None:
        draft = self._document.draft
        return self.nearest_cell(x, y) if self._on_screen(Area.whole(draft)).holds(x, y) else None

    def _on_screen(self, area: Area) -> Rect:
        view = self.view
        return Rect(*view.pixel(area.left, area.top), area.cols * view.cell, area.rows * view.cell)

    def draw(self, canvas: Canvas) -> None:
        draft, view, px = self._document.draft, self.view, self.metrics.px
        tray = self._on_screen(Area.whole(draft)).inset(-0.26 * view.cell)
        canvas.box(tray, theme.PANEL, px(18))
        if self.focused:
            canvas.box(tray.inset(-3), theme.FOCUS, px(20), 0.6)
        if self._picture.draft is not draft:
            self._picture = DraftPicture(draft, self._document.catalog)
        self._picture.draw(canvas, view)
        if self.losses:
            self._draw_losses(canvas, view, self.losses)
        for problem in self._document.problems:
            if problem.cell:
                colour, (x, y) = (
                    theme.ACCENT if problem.warning else theme.DANGER,
                    view.pixel(*middle(problem.cell)),
                )
                canvas.picture(icons.HALO, x, y, view.cell, colour)
                canvas.picture(
                    icons.WARNING, x + view.cell * 0.27, y - view.cell * 0.27, view.cell * 0.36, colour
                )
        if self.selection:
            canvas.box(self._on_screen(self.selection).inset(-2), SELECTION, px(10))
        if self.cursor:
            canvas.picture(icons.CURSOR, *view.pixel(*middle(self.cursor)), view.cell)

    def _draw_losses(self, canvas: Canvas, view: View, losses: Losses) -> None:
        for cell, count in losses.cells.items():
            (x, y), share = view.pixel(*middle(cell)), count / losses.lost
            canvas.picture(icons.TILE, x, y, view.cell, "#100404", 0.45)
            canvas.picture(icons.TILE, x, y, view.cell, HEAT, 0.12 + 0.7 * share)
            canvas.figures(str(count), x, y, "bold", max(9, round(view.cell * 0.44)), "#ffffff")
