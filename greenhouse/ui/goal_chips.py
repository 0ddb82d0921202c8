"""A level's goals in the HUD."""

from collections.abc import Callable
from functools import partial

from greenhouse.board.queries.goals import still_wanted
from greenhouse.components.resources import Progress
from greenhouse.effects.staging import in_flight
from greenhouse.play.live_board import LiveBoard
from greenhouse.ui.goal_pictures import goal_picture
from greenhouse.ui.widgets import GoalChip, Row, Widget


class GoalChips:
    """A counter for each goal. A piece is counted off only when it has flown to its chip."""

    def __init__(self, board: LiveBoard, shown_score: Callable[[], int]) -> None:
        self._board, self._game, self._shown_score = board, board.game, shown_score
        self._read_at: object = None
        level = board.game.level
        self.chips = [
            GoalChip(goal_picture(level, goal), partial(self._wanted, n))
            for n, goal in enumerate(level.goals)
        ]

    def rows(self, across: int) -> list[Widget]:
        return [
            Row(*self.chips[first : first + across], gap=6) for first in range(0, len(self.chips), across)
        ]

    def _read(self) -> None:
        """Measuring a goal may look over the whole bed, so it is done only when the board has changed."""
        if (moment := (self._board.changes, self._game.world[Progress])) != self._read_at:
            self._goals, self._still_wanted = self._game.goals, still_wanted(self._game.world)
            self._read_at = moment

    def _wanted(self, place: int) -> int:
        self._read()
        goal = self._goals[place]
        if goal.type == "score":
            return max(0, goal.target - self._shown_score()) if goal.progress < goal.target else 0
        flying = in_flight(self._board.stage, goal.subject or "")
        wanted = self._still_wanted[place]
        return min(max(goal.target, wanted), wanted + flying)

    def targets(self) -> dict[str, tuple[float, float]]:
        """Where on screen collected pieces fly to, for each goal that is not yet met."""
        self._read()
        return {
            goal.subject: chip.target
            for goal, chip in zip(self._goals, self.chips, strict=True)
            if goal.subject and goal.progress < goal.target
        }
