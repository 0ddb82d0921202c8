"""The risk that a swap's unseen refills take more wrong pills, estimated by playing it with many random refills."""

from statistics import fmean
from zlib import crc32

from greenhouse.components.moves import Move
from greenhouse.ecs import Snapshot, Value
from greenhouse.game import Engine
from greenhouse.model import Thinking
from greenhouse.modes.pills.components import Dosed
from greenhouse.modes.pills.sight import InSight

GUESSES = 100
MOST_BEATS = 1500
"""A limit on the work. A board with very long cascades gets fewer guesses, and no one guess runs away."""
PERCENT_STEP = 5
"""The chance is rounded to this, since so few guesses can tell no finer."""


class Risk(Value):
    """The estimate for one swap."""

    percent: int
    """The chance of more wrong pills than are visible. It is never 0, since the guesses can miss what is rare."""
    average: float
    """The mean number of wrong pills, the visible ones included."""


def risk_of(game: Engine, swap: Move, seen: InSight, guesses: int = GUESSES) -> Thinking[Risk]:
    """Estimate a swap's risk. The guesses are seeded by the visible board, and skip the verdict's slow
    reshuffle.
    """
    board = game.layers()
    trial = game.fork(seed=0)
    start = Snapshot(trial.world)
    wrong: list[int] = []
    beats = 0
    while len(wrong) < guesses and beats < MOST_BEATS:
        trial.rewind_for_trial(start, crc32(f"{len(wrong)} {board}".encode()))
        trial.submit(swap)
        last = beats + MOST_BEATS
        while trial.beat_due != "judge" and beats < last:
            trial.step()
            beats += 1
            yield
        wrong.append(sum(len(wave.over) for wave in trial.world.turn_events(Dosed)))
    chance = fmean(count > len(seen.over) for count in wrong)
    return Risk(PERCENT_STEP * max(1, round(100 * chance / PERCENT_STEP)), round(fmean(wrong), 1))
