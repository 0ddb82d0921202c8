"""A good move for any game."""

from collections.abc import Callable

from greenhouse.bots import garden, pills, weave
from greenhouse.bots.trials import Thinking, conclude
from greenhouse.components.moves import Move
from greenhouse.game import Game

ADVISERS: dict[str, Callable[[Game], Thinking[Move]]] = {
    "garden": garden.suggest,
    "weave": weave.suggest,
    "pills": pills.careful,
}


def think(game: Game) -> Thinking[Move | None]:
    if not game.legal_moves():
        return None
    return (yield from ADVISERS[game.level.mode](game))


def hint(game: Game) -> Move | None:
    """A good legal move, or None if there is none. It leaves the game untouched and sees no coming refill."""
    return conclude(think(game))
