"""Choosing a Pill Match swap. Each player judges by what is in sight."""

from collections.abc import Callable, Sequence
from random import Random

from greenhouse.bots.trials import Trials
from greenhouse.components.moves import Move
from greenhouse.components.resources import Score, Verdict
from greenhouse.ecs import World
from greenhouse.game import Engine
from greenhouse.model import Reviewing, Thinking
from greenhouse.modes.pills.components import Course, Story
from greenhouse.modes.pills.sight import InSight, in_sight
from greenhouse.modes.pills.story import required_swaps

A_DOSE, AN_ENDING = 3, 10
"""To a review, in rewards for one pill."""


def _best(
    game: Engine, swaps: Sequence[Move], worth: Callable[[InSight, World], tuple[int, ...]]
) -> Thinking[Move]:
    trials, values = Trials(game), {}
    for swap in swaps:
        values[swap] = worth(in_sight(trials, swap), trials.world)
        yield
    return max(values, key=lambda swap: values[swap])


def careful(game: Engine) -> Thinking[Move]:
    """The best score for the required colour; on a tie, a swap that leaves one for the next colour."""
    return _best(
        game,
        required_swaps(game.world) or game.legal_moves(),
        lambda seen, after: (seen.points, bool(required_swaps(after))),
    )


def restrained(game: Engine) -> Thinking[Move]:
    return _best(game, required_swaps(game.world), lambda seen, after: (-len(seen.over),))


def greedy(game: Engine) -> Thinking[Move]:
    return _best(game, game.legal_moves(), lambda seen, after: (len(seen.prescribed + seen.over),))


def any_required(game: Engine, dice: Random) -> Move:
    return dice.choice(required_swaps(game.world))


def _worth(world: World) -> float:
    """The score, with something for each dose that has been taken and for how the week ended."""
    story, ending = world[Story], {"won": 1, "playing": 0, "lost": -1}[world[Verdict].outcome]
    return world[Score].points + story.reward * (A_DOSE * world[Course].step + AN_ENDING * ending)


REVIEWING = Reviewing(appraiser=lambda start: _worth, unit="points")
