"""A good move for any game."""

from collections.abc import Sequence
from random import Random

from greenhouse.bots.plain import best_by_trial
from greenhouse.bots.trials import conclude
from greenhouse.components.moves import Move
from greenhouse.game import Engine, Game
from greenhouse.model import Thinking, mode_of


def think(game: Engine) -> Thinking[Move | None]:
    """The search behind `hint`, for the window to spread over frames."""
    if not game.legal_moves():
        return None
    return (yield from (mode_of(game.level).hint or best_by_trial)(game))


def hint(game: Game) -> Move | None:
    """A good legal move, or None if there is none. It leaves the game untouched and sees no coming refill."""
    return conclude(think(Engine.copy_of(game)))


def nudge(game: Engine, moves: Sequence[Move]) -> Move | None:
    """One of these moves, picked without judging it. The pick stays the same until the board changes."""
    return Random(game.score * 31 + len(moves)).choice(moves) if moves else None
