"""The bots that `greenhouse rate` can use, by mode and name."""

from collections.abc import Callable, Iterator
from random import Random

from greenhouse.bots import garden
from greenhouse.bots.trials import Thinking, conclude
from greenhouse.components.moves import Move
from greenhouse.ecs.values import Event
from greenhouse.game import Game

Player = Callable[[Game, Random], Move]


def at_random(game: Game, dice: Random) -> Move:
    return dice.choice(game.legal_moves())


def _thinker(think: Callable[[Game], Thinking[Move]]) -> Player:
    return lambda game, dice: conclude(think(game))


PLAYERS: dict[str, dict[str, Player]] = {
    "garden": {"random": at_random, "greedy": _thinker(garden.greedy), "hint": _thinker(garden.suggest)},
}
USUAL = {"garden": ("random", "greedy")}


def play_out(game: Game, player: Player, seed: int = 0) -> Iterator[tuple[Move, list[Event]]]:
    """Let a bot play to the end, giving each move with its events."""
    dice = Random(seed)
    while game.outcome == "playing":
        move = player(game, dice)
        yield move, game.play(move)
