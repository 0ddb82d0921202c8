"""What a Garden position is worth, judged from goals and traits alone. One average move is worth about 1."""

from greenhouse.board.queries.cover import free
from greenhouse.board.queries.goals import headway, still_wanted
from greenhouse.board.queries.specials import own_reach
from greenhouse.components.resources import MovesLeft, Score, Verdict
from greenhouse.components.traits import PIECES, Countdown, Fires, Pins
from greenhouse.ecs import World, beside, cells_of
from greenhouse.model import Level

WIN = 1000.0
LOSS = -20.0
DANGER = -14.0
"""For a countdown at 1. It is half that at 2, and so on."""
POINT = 0.00005
BLOCKED_CELL = -0.15
CELL_IN_REACH = 0.09
SPECIALS_SIDE_BY_SIDE = 0.7
MOVES_TO_USE_A_SPECIAL = 3
A_WIN_IN_REVIEW = 2.0


class Appraiser:
    """Values the positions that follow from one starting position."""

    def __init__(self, start: World) -> None:
        self._level = level = start[Level]
        needs = [
            min(1, wanted / goal.target)
            for goal, wanted in zip(level.goals, still_wanted(start), strict=True)
        ]
        # The goal that lags furthest behind is the one that loses the game, so it weighs most.
        lag = max(needs) or 1
        self._weights = [(0.3 + need / lag) * min(level.moves or 1, 30) / len(needs) for need in needs]

    def worth(self, world: World) -> float:
        outcome = world[Verdict].outcome
        value = world[Score].points * POINT
        if outcome == "won":
            return WIN + value
        for goal, wanted, weight in zip(self._level.goals, still_wanted(world), self._weights, strict=True):
            value += weight * (1 - (wanted and wanted - headway(world, goal)) / goal.target)
        if outcome == "lost":
            return LOSS + value
        spare = world[MovesLeft].count
        for countdown, cells in world.split(Countdown, PIECES).items():
            value += DANGER * cells.bit_count() / max(1, countdown.moves) * (countdown.moves <= spare)
        patience = min(1, spare / MOVES_TO_USE_A_SPECIAL)
        return value + patience * (self._specials(world) + BLOCKED_CELL * world.where(Pins).bit_count())

    def _specials(self, world: World) -> float:
        specials = free(world, Fires)
        value = SPECIALS_SIDE_BY_SIDE * (specials & beside(specials)).bit_count()
        for cell in cells_of(specials):
            value += CELL_IN_REACH * own_reach(world, cell).bit_count()
        return value


class ReviewAppraiser(Appraiser):
    """The appraiser for reviews, in which a win is worth only a few moves. Or else the last move would be all."""

    def __init__(self, start: World) -> None:
        super().__init__(start)
        self._won = sum(self._weights) + A_WIN_IN_REVIEW + self._specials(start)

    def worth(self, world: World) -> float:
        outcome = world[Verdict].outcome
        if outcome == "won":
            return self._won + POINT * world[Score].points
        value = super().worth(world)
        return (
            value - LOSS - A_WIN_IN_REVIEW - min(world[MovesLeft].count, -LOSS)
            if outcome == "lost"
            else value
        )
