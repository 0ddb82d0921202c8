"""A widget that shows a level's opening board, which cannot be played."""

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pictures import Skin
from greenhouse.ecs import cells_of
from greenhouse.effects.staging import middle
from greenhouse.ui import theme
from greenhouse.ui.presenter import Presenter
from greenhouse.ui.widgets import Widget

LARGEST_CELL, TALLEST = 64, 400
RIM = 0.2


class OpeningBoard(Widget):
    def __init__(self, presenter: Presenter) -> None:
        self._presenter = presenter

    def arrange(self, x: float, y: float, width: float) -> float:
        level, px = self._presenter.level, self.metrics.px
        fitting = min(px(LARGEST_CELL), width / (level.cols + 2 * RIM), px(TALLEST) / level.rows)
        self._presenter.board.view.cell = cell = max(2, int(fitting) // 2 * 2)
        return (level.rows + 2 * RIM) * cell

    def draw(self, canvas: Canvas) -> None:
        presenter = self._presenter
        level, view = presenter.level, presenter.board.view
        width, height = level.cols * view.cell, level.rows * view.cell
        view.left, view.top = round(self.rect.centre[0] - width / 2), round(self.rect.centre[1] - height / 2)
        floor = ("#000000", "#101010") if canvas.dress.contrast else presenter.floor()
        tray = Rect(view.left, view.top, width, height).inset(-RIM * view.cell)
        canvas.box(tray, Skin(floor[0], floor[0], 1, theme.BRASS, 0.8), self.metrics.px(14))
        for cell in cells_of(level.cells):
            canvas.picture(icons.TILE, *view.pixel(*middle(cell)), view.cell, floor[sum(cell) % 2])
        presenter.draw_beneath(canvas)
        presenter.board.draw(canvas)
