"""The bots that can play any game, and playing a game out with one."""

from collections.abc import Callable, Iterator
from random import Random

from greenhouse.bots.trials import conclude
from greenhouse.components.moves import Move
from greenhouse.ecs import Event
from greenhouse.game import Engine
from greenhouse.model import Level, Player, Thinking, mode_of


def at_random(game: Engine, dice: Random) -> Move:
    return dice.choice(game.legal_moves())


def thinker(think: Callable[[Engine], Thinking[Move]]) -> Player:
    return lambda game, dice: conclude(think(game))


def players_of(level: Level) -> dict[str, Player]:
    mode = mode_of(level)
    return {"random": at_random, **mode.players, "hint": thinker(mode.hint)}


MOST_MOVES = 1000
"""A bot leaves off here, since some games never end."""


def play_out(game: Engine, player: Player, seed: int = 0) -> Iterator[tuple[Move, list[Event]]]:
    """Let a bot play to the end, giving each move with its events."""
    dice = Random(seed)
    for _ in range(MOST_MOVES):
        if game.outcome != "playing":
            return
        move = player(game, dice)
        yield move, game.play(move)
