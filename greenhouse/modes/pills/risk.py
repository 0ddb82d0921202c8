"""What the pills not yet seen may add to a swap, worked out by the real rules over guessed refills."""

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
"""A board of very long cascades gets fewer guesses, and no guess runs long enough to be a runaway turn."""
PERCENT_STEP = 5
"""The guesses tell no finer than this."""


class Risk(Value):
    percent: int
    """The chance of more wrong pills than are in sight. It is never 0, since guesses can miss what is rare."""
    average: float
    """Wrong pills in all, those in sight included."""


def risk_of(game: Engine, swap: Move, seen: InSight, guesses: int = GUESSES) -> Thinking[Risk]:
    """The guesses are seeded by the board as it shows. Each stops before the verdict and its slow reshuffle."""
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
