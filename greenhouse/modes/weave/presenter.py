"""Numberweave's room, HUD and cards, and what it draws over the board."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pictures import GLOW
from greenhouse.art.scenes.setting import Light, Setting, lit_room
from greenhouse.components.moves import IllegalMove, Weave
from greenhouse.components.traits import Rank
from greenhouse.ecs import Bundle, Cell
from greenhouse.effects.cursor import HINTED, draw_arrows, draw_cursor
from greenhouse.effects.staging import middle
from greenhouse.language.words import number_text, words
from greenhouse.model import FullMode
from greenhouse.modes.weave.coach import Coach
from greenhouse.modes.weave.components import Loom, WeaveRules
from greenhouse.modes.weave.ghost import Ghost, ghost_of
from greenhouse.modes.weave.menu import WeaveMenu, rule_demo
from greenhouse.modes.weave.palettes import palettes_button
from greenhouse.modes.weave.paths import heights, ranks, tiles_ahead, weaves_until_rise, would_overflow
from greenhouse.modes.weave.result import result_body
from greenhouse.modes.weave.run import Run
from greenhouse.modes.weave.stage import STAGE_SYSTEMS
from greenhouse.modes.weave.strand import tile_picture
from greenhouse.modes.weave.tag import PathTag
from greenhouse.modes.weave.thread import THREAD, draw_choices, draw_ghost, draw_thread
from greenhouse.modes.weave.tile import TILE
from greenhouse.modes.weave.tracing import TileTracing
from greenhouse.play.live_board import LiveBoard
from greenhouse.ui import theme
from greenhouse.ui.presenter import Presenter
from greenhouse.ui.services import Services
from greenhouse.ui.ways import WayIn
from greenhouse.ui.widgets import Button, Column, NamedFigure, ProgressBar, Row, Widget

ROOM = lit_room("#4c6cb0", Light(zenith="#0c0930", horizon="#48389a", ambient="#5c50a0", orb="#e6dcff"))
NEAR_THE_CEILING = 2
"""A column gets a warning sign when it has no more than this many free cells."""


class WeavePresenter(Presenter):
    """Shows a run: the path being traced and its preview, the clock of the next rise, and the coach."""

    tells_new_best = True
    gesture_type = TileTracing
    stage_systems = STAGE_SYSTEMS
    colour = "#5848b0"
    _ghost: tuple[tuple[Cell, ...], Ghost] | None = None

    def __init__(self, services: Services, board: LiveBoard, teach: bool = False) -> None:
        super().__init__(services, board, teach)
        self._run = self.controller and Run(
            self.controller.session, services.profile, services.catalog, self.best_before
        )
        self._coach = self.controller and Coach(self.controller, services.profile, teach)

    @classmethod
    def menu(cls, services: Services, mode: FullMode) -> list[WayIn]:
        catalog = services.catalog.for_mode(mode.name)
        tiles = tuple(tile_picture(rank, catalog) for rank in (3, 1, 2))
        return [
            WayIn(
                words("menu.weave"),
                lambda: services.screens.push(WeaveMenu(services)),
                pictures=tiles,
                colour=cls.colour,
            )
        ]

    @property
    def _rules(self) -> WeaveRules:
        return self.game.world[WeaveRules]

    @property
    def _loom(self) -> Loom:
        return self.game.world[Loom]

    def floor(self) -> tuple[str, str]:
        return "#0d0c22", "#131230"

    def setting(self) -> Setting:
        return ROOM

    def moves_to_spare(self) -> int | None:
        return weaves_until_rise(self.game.world) if would_overflow(self.game.world) else None

    def may_appear(self) -> list[Bundle]:
        return [TILE.make(Rank(rank)) for rank in range(1, max(12, self._loom.top_rank + 4))]

    def hud(self, wide: bool) -> Widget:
        medium = replace(theme.FIGURE, size=26)
        score, best = self.score_readout(), None
        if run := self._run:
            best = NamedFigure(
                words("weave.best"), lambda: number_text(run.best_so_far(self.shown_score)), medium
            )
        level = NamedFigure(words("weave.level"), lambda: str(self._rules.level(self._loom.weaves)), medium)
        self._clock = Column(
            NamedFigure(
                words("weave.until_rise"),
                lambda: str(weaves_until_rise(self.game.world)),
                alarming=self._about_to_end,
            ),
            ProgressBar(lambda: self._loom.clock / self._rules.interval(self._loom.weaves)),
            gap=4,
        )
        if wide:
            return Row(score, best, level, self._clock, weights=(3, 2, 1.3, 3.2))
        return Column(score, Row(best, level, weights=(2, 1)), self._clock)

    def _about_to_end(self) -> bool:
        return would_overflow(self.game.world)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._coach:
            self._coach.update(self.board.settled)

    def caption(self) -> str:
        if self._about_to_end() and self.game.outcome == "playing":
            return words("weave.full_column")
        return words(f"coach.{self._coach.lesson}") if self._coach and self._coach.lesson else ""

    def draw(self, canvas: Canvas) -> None:
        marks = self.board.marks
        self._draw_warnings(canvas)
        self._draw_coach_mark(canvas)
        if marks.path:
            self._draw_path(canvas, marks.path)
        elif marks.hinted and self.board.settled:
            self._draw_hint(canvas, marks.hinted, marks.faint)
        draw_cursor(canvas, self.board.view, marks)

    def _draw_hint(self, canvas: Canvas, path: Sequence[Cell], faint: bool) -> None:
        """A faint one, for an idle player, only outlines its tiles."""
        view, alpha = self.board.view, self._pulse() * (0.55 if faint else 1)
        if not faint:
            draw_thread(canvas, self.board, path, HINTED)
        for cell in path:
            x, y = view.pixel(*middle(cell))
            canvas.picture(icons.OCTAGON, x, y, view.cell, HINTED, alpha, across=0.86, down=0.86)
        if not faint:
            draw_arrows(canvas, view, pairwise(path), HINTED)

    def _draw_path(self, canvas: Canvas, path: tuple[Cell, ...]) -> None:
        view, tiles, ghost = self.board.view, ranks(self.game.world), self.ghost()
        draw_choices(canvas, view, tiles, tiles_ahead(tiles, path), ghost.links if ghost else ())
        draw_thread(canvas, self.board, path, THREAD)
        draw_arrows(canvas, view, pairwise(path[-2:]), THREAD)
        if ghost:
            draw_ghost(canvas, view, path[-1], ghost)
        self.tag().draw(canvas)

    def tag(self) -> PathTag:
        """The label for the path that is being traced."""
        services = self.services
        window = Rect(0, 0, services.board_width, services.size[1])
        return PathTag(self.board, self.ghost(), window, services.metrics.size(theme.SMALL))

    def ghost(self) -> Ghost | None:
        """The preview of the path that is being traced, cached until the path changes."""
        path = self.board.marks.path
        if len(path) < 2 or not self.board.settled:
            self._ghost = None
        elif not (self._ghost and self._ghost[0] is path):
            try:
                self._ghost = path, ghost_of(self.game, Weave(path))
            except IllegalMove:  # it was begun while the ranks were still changing
                self._ghost = None
        return self._ghost[1] if self._ghost else None

    def _pulse(self) -> float:
        return 1 - 0.2 * (self.board.clock.liveliness - self.board.clock.wave(5))

    def _draw_warnings(self, canvas: Canvas) -> None:
        view = self.board.view
        for col, height in enumerate(() if self._rules.drifts else heights(self.game.world)):
            if (room := self.level.rows - height) <= NEAR_THE_CEILING:
                colour = "#ffc050" if room == NEAR_THE_CEILING else "#ff6a5e"
                x, y = view.pixel(col + 0.5, 0)
                glow = Rect(x - view.cell * 0.8, y - view.cell * 0.9, view.cell * 1.6, view.cell * 3.4)
                canvas.stretch(GLOW, glow, colour, self._pulse() * 0.8 / (1 + room), light=True)
                size = view.cell * 0.56
                y += view.cell * (0.5 if room else -0.1)
                canvas.picture(icons.WARNING, x, y, size, "#1a0504", across=1.25, down=1.25)
                canvas.picture(icons.WARNING, x, y, size, colour)

    def _draw_coach_mark(self, canvas: Canvas) -> None:
        view = self.board.view
        lesson = self._coach and self._coach.lesson
        ceiling = Rect(view.left, view.top, self.level.cols * view.cell, view.cell)
        if area := {"rise": self._clock.rect.inset(-6), "ceiling": ceiling}.get(lesson or ""):
            canvas.box(area, theme.FOCUS, self.services.metrics.px(15), self._pulse())

    def extras(self) -> list[Button]:
        return [palettes_button(self.services), Button(words("coach.again"), self._teach)]

    def _teach(self) -> None:
        if self._coach:
            self._coach.start()
        self.screens.pop()

    def intro(self) -> list[Widget | None]:
        return [*super().intro(), rule_demo(self.services.catalog)]

    def verdict(self) -> str:
        if self._run and self._run.lead > 0:
            return words("weave.finest_today" if self._run.daily else "weave.finest")
        return words("weave.overflow" if self.game.outcome == "lost" else "weave.ended")

    def result(self) -> list[Widget | None]:
        return result_body(self.services, self._run) if self._run else super().result()
