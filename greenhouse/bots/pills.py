"""Choosing a Pill Match swap. Each player judges by what is in sight."""

from collections.abc import Callable, Sequence
from random import Random

from greenhouse.board.queries.story import required_swaps
from greenhouse.bots.previews import InSight, in_sight
from greenhouse.bots.trials import Thinking, Trials
from greenhouse.components.moves import Move
from greenhouse.ecs.world import World
from greenhouse.game import Game, world_of


def _best(
    game: Game, swaps: Sequence[Move], worth: Callable[[InSight, World], tuple[int, ...]]
) -> Thinking[Move]:
    trials, values = Trials(game), {}
    for swap in swaps:
        values[swap] = worth(in_sight(trials, swap), trials.world)
        yield
    return max(values, key=lambda swap: values[swap])


def careful(game: Game) -> Thinking[Move]:
    """The best score for the required colour; on a tie, a swap that leaves one for the next colour."""
    return _best(
        game,
        required_swaps(world_of(game)) or game.legal_moves(),
        lambda seen, after: (seen.points, bool(required_swaps(after))),
    )


def restrained(game: Game) -> Thinking[Move]:
    return _best(game, required_swaps(world_of(game)), lambda seen, after: (-len(seen.over),))


def greedy(game: Game) -> Thinking[Move]:
    return _best(game, game.legal_moves(), lambda seen, after: (len(seen.prescribed + seen.over),))


def any_required(game: Game, dice: Random) -> Move:
    return dice.choice(required_swaps(world_of(game)))
