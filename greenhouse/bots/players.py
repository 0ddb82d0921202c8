"""The bots that `greenhouse rate` can use, by mode and name."""

from collections.abc import Callable, Iterator
from random import Random

from greenhouse.bots import garden, pills, weave
from greenhouse.bots.hints import ADVISERS
from greenhouse.bots.trials import Thinking, conclude
from greenhouse.components.moves import Move
from greenhouse.ecs.values import Event
from greenhouse.game import Game

Player = Callable[[Game, Random], Move]


def at_random(game: Game, dice: Random) -> Move:
    return dice.choice(game.legal_moves())


def by_hint(game: Game, dice: Random) -> Move:
    return conclude(ADVISERS[game.level.mode](game))


def _thinker(think: Callable[[Game], Thinking[Move]]) -> Player:
    return lambda game, dice: conclude(think(game))


def _longest(cap: int) -> Player:
    return lambda game, dice: weave.longest(game, cap)


PLAYERS: dict[str, dict[str, Player]] = {
    "garden": {
        "random": at_random,
        "greedy": _thinker(garden.greedy),
        "planner": _thinker(garden.plan),
        "hint": by_hint,
    },
    "weave": {
        "random": at_random,
        **{f"cap{cap}": _longest(cap) for cap in (3, 6, 16)},
        "hint": by_hint,
    },
    "pills": {
        "careful": _thinker(pills.careful),
        "restrained": _thinker(pills.restrained),
        "required": pills.any_required,
        "greedy": _thinker(pills.greedy),
        "random": at_random,
        "hint": by_hint,
    },
}
USUAL = {
    "garden": ("random", "greedy", "planner"),
    "weave": ("cap3", "cap6", "cap16"),
    "pills": ("careful", "restrained", "required", "greedy", "random"),
}
MOST_MOVES = 1000
"""A bot leaves off here, since some games never end."""


def play_out(game: Game, player: Player, seed: int = 0) -> Iterator[tuple[Move, list[Event]]]:
    """Let a bot play to the end, giving each move with its events."""
    dice = Random(seed)
    for _ in range(MOST_MOVES):
        if game.outcome != "playing":
            return
        move = player(game, dice)
        yield move, game.play(move)
