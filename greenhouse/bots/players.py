"""The bots that can play any game, and playing a game out with one."""

from collections.abc import Callable, Iterator
from random import Random

from greenhouse.bots.plain import best_by_trial
from greenhouse.bots.trials import conclude
from greenhouse.components.moves import Move, Wait
from greenhouse.components.resources import TimeLeft
from greenhouse.ecs import Event
from greenhouse.game import Engine
from greenhouse.model import Level, Player, Thinking, mode_of


def at_random(game: Engine, dice: Random) -> Move:
    return dice.choice(game.legal_moves())


def thinker(think: Callable[[Engine], Thinking[Move]]) -> Player:
    return lambda game, dice: conclude(think(game))


def players_of(level: Level) -> dict[str, Player]:
    mode = mode_of(level)
    return {"random": at_random, **mode.players, "hint": thinker(mode.hint or best_by_trial)}


THINKING_TIME = Wait(2000)
"""What a bot lets pass after each move, where there is a clock."""


def play_out(game: Engine, player: Player, seed: int = 0) -> Iterator[tuple[Move, list[Event]]]:
    """Let a bot play to the end, giving each move with its events."""
    dice = Random(seed)
    for _ in range(mode_of(game.level).rated_moves):
        if not game.legal_moves():
            return
        move = player(game, dice)
        yield move, game.play(move)
        if game.outcome == "playing" and game.world.get(TimeLeft) is not None:
            yield THINKING_TIME, game.play(THINKING_TIME)
