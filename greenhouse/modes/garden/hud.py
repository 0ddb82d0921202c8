"""Garden's HUD: the moves, the score and the goals, and a glow round the bed on the last move."""

import math
from collections.abc import Callable
from dataclasses import replace

from greenhouse.art.bed import rim
from greenhouse.art.canvas import Canvas
from greenhouse.components.resources import Finale, Multiplier
from greenhouse.effects.staging import withheld
from greenhouse.language.words import number_text, words
from greenhouse.modes.garden.gauges import GoalTray, MoveCounter, StarMeter, throb
from greenhouse.play.live_board import LiveBoard
from greenhouse.sound.effects import STAR
from greenhouse.ui import theme
from greenhouse.ui.goal_chips import GoalChips
from greenhouse.ui.widgets import Column, NamedFigure, Row, Spacer, Widget

METER_HEADROOM = 1.08
STAR_EVERY = 0.3
RIM_CELL = 32
"""The cell size, in pixels, at which that glow is painted. It is soft, so it is painted small and stretched."""


class GardenHud:
    """Lays out the HUD's widgets, and keeps the moves and stars in step with what the stage has shown."""

    def __init__(self, board: LiveBoard, goals: GoalChips, shown_score: Callable[[], int]) -> None:
        self.board, self.game, self.level = board, board.game, board.game.level
        self._goals, self._shown_score = goals, shown_score
        self._lit_at = [-math.inf] * self._stars_reached()

    def widget(self, wide: bool, boosters: Widget | None) -> Widget:
        level = self.level
        top = self.level.stars[-1] * METER_HEADROOM
        self._moves = MoveCounter(self._moves_shown, lambda: self.game.outcome == "won", self.board.clock)
        self._score = NamedFigure(
            words("hud.score"), lambda: number_text(self._shown_score()), replace(theme.FIGURE, size=30)
        )
        meter = StarMeter(
            lambda: self._shown_score() / top, [need / top for need in level.stars], self._star_ages
        )
        score = Column(self._score, meter, gap=4)
        if wide:
            top_row = Row(self._moves, score, boosters or Spacer(0), weights=(1, 2, 2))
            return Column(top_row, *self._goals.rows(4), gap=8)
        return Column(self._moves, score, GoalTray(self._goals.chips, boosters))

    def _moves_shown(self) -> int:
        if self.game.outcome == "won":
            finale = self.game.world.get(Finale)
            return withheld(self.board.stage).moves + (finale.unsown if finale else 0)
        return self.game.moves_left or 0

    def _stars_reached(self) -> int:
        return sum(self._shown_score() >= need for need in self.level.stars)

    def _star_ages(self) -> list[float]:
        clock = self.board.clock
        return [math.inf if clock.calm else clock.now - lit for lit in self._lit_at]

    def _light_stars(self) -> None:
        """Light earned stars one at a time, each with a note; or after a skip, all at once and in silence."""
        reached, now, lit_at = self._stars_reached(), self.board.clock.now, self._lit_at
        if self.game.outcome == "won" and not self.board.moving:
            self._lit_at = [-math.inf] * reached
        elif reached > len(lit_at) and now - max(lit_at, default=-math.inf) >= STAR_EVERY:
            self.board.output.play(STAR, 2 * len(lit_at))
            lit_at.append(now)
        else:
            del lit_at[reached:]

    def update(self) -> None:
        self.board.view.targets["moves"] = self._moves.target
        times = self.game.world.get(Multiplier)
        self._score.name = words("finale.score", times=times.times) if times else words("hud.score")
        self._light_stars()

    def draw_beneath(self, canvas: Canvas) -> None:
        """The bed's edge glows from when one move is left until that move has played out."""
        left, settled = self.game.moves_left, self.game.beat_due is None
        if self.game.outcome != "playing" or left != int(settled):
            return
        view, level, heat = self.board.view, self.level, 0.5 + 0.45 * throb(self.board.clock)
        picture, stretch = rim(level.cells, level.rows, level.cols), view.cell / RIM_CELL
        x, y = view.pixel(level.cols / 2, level.rows / 2)
        canvas.picture(picture, x, y, RIM_CELL, "#ff6a30", heat, across=stretch, down=stretch, light=True)
