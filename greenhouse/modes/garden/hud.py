"""Garden's HUD: moves, score and goals."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from greenhouse.board.queries.goals import still_wanted
from greenhouse.effects.staging import in_flight, withheld
from greenhouse.files.words import words
from greenhouse.modes.garden.goal_pictures import goal_picture
from greenhouse.play.live_board import LiveBoard
from greenhouse.ui import theme
from greenhouse.ui.presenter import FEW_MOVES
from greenhouse.ui.widgets import (
    Column,
    GoalChip,
    Label,
    ProgressBar,
    Readout,
    Row,
    Widget,
)

METER_HEADROOM = 1.08


class GardenHud:
    def __init__(self, board: LiveBoard, shown_score: Callable[[], int]) -> None:
        self.board, self.game, self.level = board, board.game, board.game.level
        self._shown_score = shown_score

    def widget(self, wide: bool, pockets: Widget | None) -> Widget:
        level = self.level
        top = self.level.stars[-1] * METER_HEADROOM
        self._moves = Readout(
            words("hud.moves"),
            lambda: str(self._moves_shown()),
            replace(theme.FIGURE, size=52),
            alarming=lambda: self._moves_shown() <= FEW_MOVES and self.game.outcome != "won",
        )
        score = Column(
            Readout(words("hud.score"), lambda: f"{self._shown_score():,}", replace(theme.FIGURE, size=30)),
            ProgressBar(lambda: self._shown_score() / top, [need / top for need in level.stars]),
            gap=4,
        )
        self._chips = [
            GoalChip(goal_picture(level, goal), partial(self._wanted, n))
            for n, goal in enumerate(level.goals)
        ]
        goals = Row(*self._chips, least=92, gap=6)
        if wide:
            return Column(Row(self._moves, score, pockets, weights=(1, 2, 2)), goals, gap=8)
        return Column(
            self._moves, score, Column(Label(words("hud.goals"), theme.SMALL), goals, gap=4), pockets
        )

    def _moves_shown(self) -> int:
        if self.game.outcome == "won":
            return withheld(self.board.stage).moves
        return self.game.moves_left or 0

    def _wanted(self, place: int) -> int:
        goal = self.game.goals[place]
        if goal.type == "score":
            return max(0, goal.target - self._shown_score()) if goal.progress < goal.target else 0
        flying = in_flight(self.board.stage, goal.subject or "")
        wanted = still_wanted(self.game.world)[place]
        return min(max(goal.target, wanted), wanted + flying)

    def laid_out(self) -> None:
        self._targets = {
            g.subject: chip.target for g, chip in zip(self.level.goals, self._chips, strict=True) if g.subject
        }
        self.update()

    def update(self) -> None:
        """Pieces fly only to a goal that still wants them."""
        wanted = {
            goal.subject: self._targets[goal.subject]
            for goal in self.game.goals
            if goal.subject and goal.progress < goal.target
        }
        self.board.view.targets = {**wanted, "moves": self._moves.rect.centre}
