"""The base class of the screens that show a live board."""

from collections.abc import Sequence
from dataclasses import replace

from greenhouse.art.bed import FRAME
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.lettering import LINE_HEIGHT
from greenhouse.art.pieces import paint_ahead
from greenhouse.art.scenes.setting import Setting
from greenhouse.game import Engine
from greenhouse.language.words import words
from greenhouse.model import Level, mode_of
from greenhouse.play.controller import Controller
from greenhouse.play.frame import running_order
from greenhouse.play.live_board import LiveBoard
from greenhouse.sound.cue import Cue
from greenhouse.sound.output import Output
from greenhouse.ui import theme
from greenhouse.ui.bindings import GROUPS, action_for
from greenhouse.ui.extra_figures import ExtraFigures
from greenhouse.ui.presenter import FEW_MOVES
from greenhouse.ui.presenters import presenter_of
from greenhouse.ui.scenery import Bed, Scenery
from greenhouse.ui.screen import Pace, Screen
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Caption, Column, Divider, Panel, Row, Widget

LARGEST_CELL = 104
READABLE_CELL = 44
HUD_WIDTH = 252
HUD_SHARE = 0.36
"""The most of a portrait window that the HUD may take."""
CALLOUT, TALLEST_CALLOUT = 34, 68
"""The height that is kept for callouts above the board's frame, and the most that they may take."""
FINALE_TENSION = 0.8


class BoardScreen(Screen):
    """Lays out a board, its HUD and its caption for any shape of window. A subclass supplies the HUD's buttons."""

    def __init__(
        self,
        services: Services,
        game: Engine,
        dealt_from: int,
        controller: Controller | None = None,
        teach: bool = False,
    ) -> None:
        super().__init__(services)
        self.game, self.dealt_from = game, dealt_from
        presenter = presenter_of(mode_of(self.level))
        self.board = LiveBoard(game, presenter.stage_systems, controller, services.profiler.run)
        self.board.stage.put_as(Output, services.feedback)
        self.presenter = presenter(services, self.board, teach)
        self.caption = Caption(0)
        self._figures = ExtraFigures(services, self.board, clock=not presenter.shows_clock)
        services.profiler.follow(game, running_order(game, presenter.stage_systems))

    @property
    def level(self) -> Level:
        return self.game.level

    @property
    def bed_hidden(self) -> bool:
        return False

    def controls_row(self) -> Widget:
        raise NotImplementedError

    def first_focus(self) -> Widget | None:
        return None

    def build(self) -> Widget:
        full = self.services.metrics
        window = Rect(0, 0, self.services.board_width, self.services.size[1])
        gap, wide = full.px(16), window.width < window.height * 1.1
        caption = Caption(round(2 * full.size(theme.BODY) * LINE_HEIGHT * (1.3 if wide else 1)) + full.px(15))
        caption.text, self.caption = self.caption.text, caption
        hud, area, middle = (self._hud_above if wide else self._hud_beside)(window, gap)
        frame = self._place_board(self._for_the_board(area), middle)
        width = area.width if wide else min(area.width, max(frame.width + gap, full.px(420)))
        left = min(max(area.x, frame.centre[0] - width / 2), area.right - width)
        caption.layout(full, left, frame.bottom + gap / 4, width)
        view = self.board.view
        view.callout_room = (
            2 * min(frame.centre[0] - area.x, area.right - frame.centre[0]),
            min(view.top - area.y, full.icon(TALLEST_CALLOUT)),
        )
        self.presenter.laid_out()
        self.board.marks.coordinates = self.services.settings.grid_coordinates
        self._unpainted = True
        root = Widget()
        root.children = [hud, caption]
        return root

    def _hud_above(self, window: Rect, gap: int) -> tuple[Widget, Rect, float]:
        """Return the HUD, the area that it leaves, and the x at which the board should be centred."""
        hud = self._hud(Rect(gap, gap, window.width - 2 * gap, window.height * HUD_SHARE), wide=True)
        top = hud.rect.bottom + gap / 4
        return hud, Rect(gap, top, hud.rect.width, window.height - top - gap / 2), window.centre[0]

    def _hud_beside(self, window: Rect, gap: int) -> tuple[Widget, Rect, float]:
        """As `_hud_above`. The HUD stands close beside a board of the usual size, and the pair is centred."""
        full, (rows, cols) = self.services.metrics, self.presenter.usual_size()
        across = min(window.width * 0.38, full.px(HUD_WIDTH) * (0.4 + 0.6 * full.text_scale))
        # Large text may widen the HUD only while the cells stay large enough to read.
        across = max(
            min(across, window.width - 3 * gap - READABLE_CELL * (cols + 2 * FRAME)), full.px(HUD_WIDTH)
        )
        area = Rect(across + 2 * gap, gap / 4, window.width - across - 3 * gap, window.height - 0.75 * gap)
        usual = self._cell(self._for_the_board(area), rows, cols) * (cols + 2 * FRAME)
        between = gap + min((area.width - usual) / 3, 1.5 * gap)
        left = round((window.width - across - between - usual) / 2)
        hud = self._hud(Rect(left, gap, across, window.height - 2 * gap), wide=False)
        hud.shift(max(0, window.centre[1] - hud.rect.centre[1]) // 1)
        area = area._replace(x=hud.rect.right + gap, width=window.width - hud.rect.right - 2 * gap)
        return hud, area, hud.rect.right + between + usual / 2

    def _for_the_board(self, area: Rect) -> Rect:
        """The part of the area between the callouts and the caption."""
        above = self.services.metrics.icon(CALLOUT)
        below = self.caption.layout(self.services.metrics, area.x, 0, area.width)
        return Rect(area.x, area.y + above, area.width, area.height - above - below)

    def _hud(self, area: Rect, wide: bool) -> Widget:
        """Build the HUD's panel, and shrink its text until it fits the area."""
        name = self.presenter.heading()
        buttons = self.controls_row()
        figures = self.presenter.hud(wide), self._figures.widget()
        if wide:
            panel = Panel(Column(Row(name, buttons, weights=(3, 2)), *figures, gap=6), padding=14)
        else:
            panel = Panel(Column(name, Divider(), *figures, Divider(), buttons))
        fitted = self.services.metrics
        while panel.layout(fitted, round(area.x), area.y, area.width) > area.height and fitted.unit > 0.45:
            if fitted.text_scale > 1:
                fitted = replace(fitted, text_scale=max(1, fitted.text_scale - 0.1))
            else:
                fitted = replace(fitted, unit=fitted.unit * 0.93)
        return panel

    def _cell(self, area: Rect, rows: int, cols: int) -> int:
        fits = min(area.width / (cols + 2 * FRAME), area.height / (rows + 2 * FRAME))
        return max(4, min(int(fits + 0.01), self.services.metrics.px(LARGEST_CELL)) // 2 * 2)

    def _place_board(self, area: Rect, middle: float) -> Rect:
        """Centre the board as near to `middle` as it fits, and return the outside of its frame."""
        level, view = self.level, self.board.view
        view.cell = self._cell(area, level.rows, level.cols)
        half = (level.cols / 2 + FRAME) * view.cell
        view.left = round(min(max(middle, area.x + half), area.right - half) - level.cols * view.cell / 2)
        view.top = round(area.centre[1] - level.rows * view.cell / 2)
        return Rect(view.left, view.top, level.cols * view.cell, level.rows * view.cell).inset(
            -FRAME * view.cell
        )

    def scenery(self) -> Scenery:
        level, view = self.level, self.board.view
        bed = Bed(level.cells, level.rows, level.cols, view.left, view.top, view.cell, self.presenter.floor())
        return Scenery(self.presenter.setting(), bed)

    def settings_ahead(self) -> Sequence[Setting]:
        return self.presenter.settings_ahead()

    def music(self) -> Cue:
        """The music tightens over the last moves, stays tense through a finale, and resolves after a win."""
        if self.game.outcome == "won" and self.game.beat_due:
            return Cue(self.presenter.theme(), FINALE_TENSION)
        left, playing = self.presenter.moves_to_spare(), self.game.outcome == "playing"
        tension = max(0, 1 - (max(1, left) - 1) / FEW_MOVES) if playing and left is not None else 0
        return Cue(self.presenter.theme(), tension, self.game.outcome == "won")

    def toast_area(self) -> Rect | None:
        return self.caption.rect

    def pace(self) -> Pace:
        return Pace.BUSY if self.board.moving or self.presenter.counting else Pace.AMBIENT

    def live_values(self) -> object:
        return self.caption.text, self.board.marks.hinted, self._figures.shown()

    @property
    def _skippable(self) -> bool:
        return self.board.controller is not None and self.board.playing_out

    def take_key(self, key: str) -> bool:
        """Any key skips a finale, except those that control the window."""
        action = action_for(key, self.services.settings.keys)
        if not self._skippable or action in GROUPS["window"] or self.services.debugging:
            return False
        self.act("next")
        return True

    def update(self, dt: float) -> None:
        self.services.tune(self.board)
        self.board.update(dt)
        self.presenter.update(dt)
        self._figures.update()

    def draw(self, canvas: Canvas) -> None:
        if self.screens.top is not self:
            # Under a card it gets no updates, but its ambient motion has to fade all the same.
            self.services.tune(self.board)
        for key, applies in (("board.skip", self._skippable), ("board.covered", self.bed_hidden)):
            if applies:
                self.caption.text = words(key)
            elif self.caption.text == words(key):
                self.caption.text = ""
        self.caption.hidden = self.screens.top is self and bool(self.services.toasts.waiting)
        self.presenter.draw_behind(canvas)
        self.services.profiler.run(super().draw, canvas, "widgets")
        self.presenter.draw_beneath(canvas)
        if not self.bed_hidden:
            self.board.draw(canvas)
            self.presenter.draw(canvas)
        if self._unpainted:
            self._unpainted = False
            paint_ahead(self.presenter.may_appear(), self.level.catalog, self.board.view.cell, canvas.dress)
