"""Judging one move by what the player could see: what it cost against the best, and how its refills fell."""

from collections.abc import Callable, Sequence
from math import fsum
from statistics import fmean, variance

from greenhouse.bots.plain import PLAIN_REVIEWING
from greenhouse.bots.trials import Trials
from greenhouse.components.moves import Move
from greenhouse.ecs import Value, World
from greenhouse.game import Engine
from greenhouse.model import Level, Reviewing, Thinking, mode_of

MOST_LEGAL = 40
ROUNDS = ((2, 6), (4, 3), (8, 1))
"""The guesses in each round of the search, and how many moves go on from it."""
FRESH_GUESSES = 24
FIRST_GUESS = 1000
"""Past the guesses that any bot uses, since a bot's move looks too good over those that it was chosen by."""


class Weighed(Value):
    """The verdict on one move, in the units of its game's review."""

    best: Move
    cost: float
    """How much worse the move played is than the best one."""
    stake: float
    """How much better the best move is than one picked at random."""
    expected: float
    """The mean worth of the move played, over guessed refills."""
    variance: float


def reviewing_of(level: Level) -> Reviewing:
    return mode_of(level).reviewing or PLAIN_REVIEWING


def weigh(game: Engine, played: Move, worth: Callable[[World], float]) -> Thinking[Weighed]:
    """Search for the best move, and compare the one played with it.

    The search's winner has had lucky guesses, so the two are compared over new ones.
    """
    trials, guess = Trials(game), FIRST_GUESS

    def tried(moves: Sequence[Move], count: int) -> Thinking[dict[Move, list[float]]]:
        nonlocal guess
        values: dict[Move, list[float]] = {move: [] for move in moves}
        for sample in range(guess, guess := guess + count):
            for move in values:
                trials.play(move, sample)
                values[move].append(worth(trials.world))
                yield
        return values

    legal, candidates = game.legal_moves(), reviewing_of(game.level).candidates
    legal = legal[:: 1 + (len(legal) - 1) // MOST_LEGAL] if legal else [played]
    totals = dict.fromkeys((*legal, *((yield from candidates(game)) if candidates else ())), 0.0)
    at_random = None
    for count, kept in ROUNDS:
        values = yield from tried(list(totals), count)
        at_random = fmean(fmean(values[move]) for move in legal) if at_random is None else at_random
        ranked = sorted(((totals[move] + fsum(values[move]), move) for move in totals), key=lambda e: -e[0])
        totals = {move: total for total, move in ranked[:kept]}
    values = yield from tried([played, *totals], FRESH_GUESSES)
    means = {move: fmean(found) for move, found in values.items()}
    best = max(means, key=lambda move: round(means[move], 9))
    return Weighed(
        best,
        max(0, means[best] - means[played]),
        max(0, means[best] - (at_random or 0)),
        means[played],
        variance(values[played]),
    )
