"""The bot of a game that brings none: it tries the legal moves, and takes the one that does most."""

from collections.abc import Callable
from itertools import zip_longest
from random import Random

from greenhouse.board.queries.goals import headway, still_wanted
from greenhouse.bots.trials import Trials
from greenhouse.checks import WrongAnswerError
from greenhouse.components.moves import Move
from greenhouse.components.resources import Score, Verdict
from greenhouse.ecs import World
from greenhouse.game import Engine
from greenhouse.model import Level, Reviewing, Thinking, mode_of

MOST_TRIED = 120
FINALISTS, GUESSES = 5, 4
GOAL_POINTS = 10_000
"""What a review takes a whole goal to be worth."""
_OUTCOMES = {"won": 1, "playing": 0, "lost": -1}


def _standing(world: World) -> tuple[float, ...]:
    """A position's rank, as a tuple: its outcome, then its progress on goals other than score, then its points."""
    level, outcome = world[Level], world[Verdict].outcome
    mode = mode_of(level)
    promise = mode.worth(world) if mode.worth and outcome == "playing" else 0
    if not isinstance(promise, int | float):
        raise WrongAnswerError(mode.worth, promise, "a number")
    wanting = sum(
        (wanted and wanted - headway(world, goal)) / goal.target
        for goal, wanted in zip(level.goals, still_wanted(world), strict=True)
        if goal.type != "score"
    )
    return _OUTCOMES[outcome] * (not mode.for_score), -wanting, world[Score].points + promise


def _in_points(world: World) -> float:
    outcome, goals, points = _standing(world)
    return GOAL_POINTS * (outcome / 4 + goals) + points


PLAIN_REVIEWING = Reviewing(appraiser=lambda start: _in_points, unit="points")


def best_by_trial(
    game: Engine, standing: Callable[[World], tuple[float, ...]] = _standing, guesses: int = GUESSES
) -> Thinking[Move]:
    """Try every move over one guess at the refills, and the best few over more."""
    moves, trials = game.legal_moves(), Trials(game)
    # Shuffled, or else ties would send it to and fro between the first two moves for ever.
    Random(f"{game.layers()} {game.score} {game.moves_left}").shuffle(moves)
    totals: dict[Move, tuple[float, ...]] = dict.fromkeys(moves[:MOST_TRIED], ())
    for sample in range(guesses):
        for move, total in totals.items():
            trials.play(move, sample)
            totals[move] = tuple(map(sum, zip_longest(total, standing(trials.world), fillvalue=0)))
            yield
        totals = dict(sorted(totals.items(), key=lambda entry: entry[1], reverse=True)[:FINALISTS])
    return next(iter(totals))


def at_a_glance(game: Engine) -> Thinking[Move]:
    """The best over a single guess."""
    return best_by_trial(game, guesses=1)
