"""A screen with a live board and a HUD, laid out for any shape of window."""

from dataclasses import replace

from greenhouse.art.bed import FRAME
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.lettering import LINE_HEIGHT
from greenhouse.art.pieces import paint_ahead
from greenhouse.game import Engine
from greenhouse.model import mode_of
from greenhouse.play.controller import Controller
from greenhouse.play.live_board import LiveBoard
from greenhouse.sound.cue import Cue
from greenhouse.sound.output import Output
from greenhouse.ui import theme
from greenhouse.ui.presenter import FEW_MOVES, presenter_of
from greenhouse.ui.scenery import Bed, Scenery
from greenhouse.ui.screen import Pace, Screen
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Caption, Column, Divider, Label, Panel, Row, Widget

LARGEST_CELL = 104
READABLE_CELL = 44
HUD_WIDTH = 252
HUD_SHARE = 0.36
"""The most of a portrait window that the HUD may take."""


class BoardScreen(Screen):
    def __init__(
        self,
        services: Services,
        game: Engine,
        dealt_from: int,
        controller: Controller | None = None,
        teach: bool = False,
    ) -> None:
        super().__init__(services)
        self.game, self.level, self.dealt_from = game, game.level, dealt_from
        presenter = presenter_of(mode_of(self.level))
        self.board = LiveBoard(game, presenter.stage_systems, controller, services.profiler.run)
        self.board.stage.put_as(Output, services.feedback)
        self.presenter = presenter(services, self.board, teach)
        self.caption = Caption(0)

    def controls_row(self) -> Widget:
        raise NotImplementedError

    def first_focus(self) -> Widget | None:
        return None

    def build(self) -> Widget:
        full = self.services.metrics
        width = self.services.board_width
        height = self.services.size[1]
        gap, wide = full.px(16), width < height * 1.1
        caption = Caption(round(2 * full.size(theme.BODY) * LINE_HEIGHT * (1.3 if wide else 1)) + full.px(15))
        caption.text, self.caption = self.caption.text, caption
        if wide:
            hud = self._hud(Rect(gap, gap, width - 2 * gap, height * HUD_SHARE), wide)
            area = Rect(gap, hud.rect.bottom + gap, width - 2 * gap, height - hud.rect.bottom - 1.5 * gap)
        else:
            across = min(width * 0.38, full.px(HUD_WIDTH) * (0.4 + 0.6 * full.text_scale))
            # Large text may widen the HUD only while the cells stay large enough to read.
            across = max(
                min(across, width - 3 * gap - READABLE_CELL * (self.level.cols + 2 * FRAME)),
                full.px(HUD_WIDTH),
            )
            area = Rect(across + 2 * gap, gap, width - across - 3 * gap, height - 1.5 * gap)
        caption.layout(full, area.x, 0, area.width)
        frame = self._place_board(area._replace(height=area.height - caption.rect.height))
        if not wide:
            # Centre the board in the window if there is room, and keep the HUD close beside it.
            slack = area.width - frame.width
            between = gap + min(slack / 3, 1.5 * gap)
            left = max(
                across + gap + between,
                min((width - frame.width + across + between) / 2, width - gap - frame.width),
            )
            frame = self._place_board(frame._replace(x=left))
            hud = self._hud(Rect(frame.x - between - across, gap, across, height - 2 * gap), wide)
            hud.shift(max(0, min(frame.centre[1] - hud.rect.centre[1], height - gap - hud.rect.bottom)) // 1)
            area = Rect(frame.x - between / 2, 0, min(frame.width + between, width - frame.x), 0)
            if frame.width < full.px(420):
                area = area._replace(width=min(full.px(420), width - gap - area.x))
        caption.layout(full, area.x, frame.bottom + gap / 4, area.width)
        self.presenter.laid_out()
        self.board.marks.coordinates = self.services.settings.grid_coordinates
        self._unpainted = True
        root = Widget()
        root.children = [hud, caption]
        return root

    def _hud(self, area: Rect, wide: bool) -> Widget:
        """With text as near to the player's size as there is room for."""
        name = Label(self.level.name, theme.HEADING, most_lines=2)
        buttons = self.controls_row()
        if wide:
            panel = Panel(
                Column(Row(name, buttons, weights=(3, 2)), self.presenter.hud(wide), gap=6), padding=14
            )
        else:
            panel = Panel(Column(name, Divider(), self.presenter.hud(wide), Divider(), buttons))
        fitted = self.services.metrics
        while panel.layout(fitted, round(area.x), area.y, area.width) > area.height and fitted.unit > 0.45:
            if fitted.text_scale > 1:
                fitted = replace(fitted, text_scale=max(1, fitted.text_scale - 0.1))
            else:
                fitted = replace(fitted, unit=fitted.unit * 0.93)
        return panel

    def _place_board(self, area: Rect) -> Rect:
        """Centre the board in an area, and return the outside of its frame."""
        level, view = self.level, self.board.view
        fits = min(area.width / (level.cols + 2 * FRAME), area.height / (level.rows + 2 * FRAME))
        view.cell = max(4, min(int(fits + 0.01), self.services.metrics.px(LARGEST_CELL)) // 2 * 2)
        view.left = round(area.centre[0] - level.cols * view.cell / 2)
        view.top = round(area.centre[1] - level.rows * view.cell / 2)
        return Rect(view.left, view.top, level.cols * view.cell, level.rows * view.cell).inset(
            -FRAME * view.cell
        )

    def scenery(self) -> Scenery:
        level, view = self.level, self.board.view
        bed = Bed(level.cells, level.rows, level.cols, view.left, view.top, view.cell, self.presenter.floor())
        return Scenery(self.presenter.setting(), bed)

    def music(self) -> Cue:
        """It tightens over the last moves, and comes home at a win."""
        left, playing = self.presenter.moves_to_spare(), self.game.outcome == "playing"
        tension = max(0, 1 - (max(1, left) - 1) / FEW_MOVES) if playing and left is not None else 0
        return Cue(self.presenter.theme(), tension, self.game.outcome == "won")

    def toast_area(self) -> Rect | None:
        return self.caption.rect

    def pace(self) -> Pace:
        return Pace.BUSY if self.board.moving or self.presenter.counting else Pace.AMBIENT

    def update(self, dt: float) -> None:
        self.services.tune(self.board)
        self.board.update(dt)
        self.presenter.update(dt)

    def draw(self, canvas: Canvas) -> None:
        self.caption.hidden = self.screens.top is self and bool(self.services.toasts.waiting)
        self.services.profiler.run(super().draw, canvas, "widgets")
        self.presenter.draw_beneath(canvas)
        self.board.draw(canvas)
        self.presenter.draw(canvas)
        if self._unpainted:
            self._unpainted = False
            paint_ahead(self.presenter.may_appear(), self.level.catalog, self.board.view.cell, canvas.dress)
