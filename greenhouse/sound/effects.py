"""The sounds that belong to no one piece."""

from typing import Final

from greenhouse.components.sounds import Note, Sound, arpeggio
from greenhouse.sound.synth import BigSound

TICK: Final = Sound((Note("wood", 7, length=0.07),), 0.4)
PRESS: Final = Sound((Note("wood", 3, length=0.1), Note("glass", 8, 0.03, 0.2, 0.4)), 0.55)
TRACE: Final = Sound((Note("glass", 0, length=0.18), Note("wood", 0, length=0.06, volume=0.5)), 0.45)
SELECT: Final = Sound((Note("glass", 7, length=0.16),), 0.45)
SWAP: Final = Sound((Note("water", 3, length=0.12), Note("water", 5, 0.06, 0.14)), 0.6)
REFUSE: Final = Sound((Note("wood", -2, 0.08, 0.14), Note("wood", -4, 0.2, 0.2)), 0.75)
UNDO: Final = Sound(arpeggio("water", (6, 3), 0.07, 0.14), 0.55)
MATCH: Final = Sound(
    (
        Note("wood", -2, 0, 0.12, 0.5),
        Note("glass", 3, length=0.55),
        Note("glass", 5, 0.045, 0.6, 0.7),
        Note("water", 8, 0.08, 0.09, 0.9),
    ),
    0.85,
)
FORM: Final = Sound(arpeggio("glass", (5, 7, 8, 10), 0.05), 0.8)
LAND: Final = Sound((Note("wood", -3, length=0.09), Note("wood", -1, 0.035, 0.08, 0.5)), 0.4)
HIT: Final = Sound((Note("wood", 0, length=0.16), Note("breath", 8, length=0.14, volume=0.6)), 0.7)
SPREAD: Final = Sound((Note("breath", -1, length=0.6), Note("glass", -6, 0.1, 0.6, 0.3)), 0.55)
DELIVER: Final = Sound((Note("thud", -5, length=0.2), *arpeggio("water", (3, 5, 7, 10), 0.08, 0.25)))
GOAL: Final = Sound(arpeggio("glass", (8, 10, 13), 0.09, 0.7), 0.75)
COIN: Final = Sound((Note("glass", 10, length=0.22),), 0.45)
RESHUFFLE: Final = Sound(
    (Note("breath", 6, length=0.7), *arpeggio("wood", (0, 3, 1, 4, 2, 5, 7), 0.08, 0.12)), 0.7
)
STAR: Final = Sound((Note("glass", 5, length=0.9), Note("glass", 10, 0.02, 0.7, 0.5)), 0.9)
WIN: Final = BigSound(
    (
        *arpeggio("glass", (0, 2, 3, 5, 7, 8), 0.1, 0.9),
        Note("glass", 10, 0.66, 1.5),
        Note("wood", -5, 0.66, 0.9),
    ),
    decibels=3,
)
LOSE: Final = Sound(arpeggio("wood", (4, 2, 0, -1), 0.2, 0.7), 0.85)
PAGE: Final = Sound(
    (
        Note("breath", 14, length=0.16, volume=0.6),
        Note("breath", 11, 0.09, 0.26),
        Note("breath", 3, 0.28, 0.08, 0.7),
    ),
    0.45,
)


def _run(steps: tuple[int, ...], at: float, gap: float, length: float, volume: float) -> tuple[Note, ...]:
    return tuple(Note("glass", step, at + n * gap, length, volume) for n, step in enumerate(steps))


REPAIR: Final = BigSound(
    (
        *(Note("wood", step, at, 0.13, 1.3) for step, at in ((-2, 0), (-2, 0.2), (0, 0.4), (3, 0.52))),
        *(Note("thud", -5, at, 0.1, 0.6) for at in (0, 0.2, 0.4)),
        Note("breath", 13, 0.65, 1.1, 0.4),
        *_run((3, 5, 7, 8, 10, 12, 13), 0.7, 0.07, 0.8, 0.5),
        *_run((5, 10, 15), 1.2, 0.015, 0.8, 0.45),
    ),
    decibels=2,
)
FANFARE: Final = BigSound(
    (
        *_run((-2, 0, 2), 0, 0.14, 0.7, 0.8),
        *_run((-5, 0, 3), 0.42, 0.015, 1.2, 0.7),
        *_run((2, 3), 0.84, 0.14, 0.6, 0.8),
        *_run((-6, 0, 4), 1.12, 0.015, 1.2, 0.7),
        *_run((-7, 1, 3, 6), 1.54, 0.03, 0.9, 0.6),
        Note("thud", -10, 1.96, 0.9, 0.9),
        *_run((-5, -2, 2, 5, 7), 1.96, 0.025, 1.65, 0.7),
        *_run((8, 10, 12, 13, 15), 2.2, 0.09, 1.15, 0.35),
    ),
    decibels=5,
)
FEW_LEFT: Final = Sound((Note("wood", 3, length=0.12), Note("wood", 0, 0.16, 0.2)), 0.7)
HEARTBEAT: Final = BigSound(
    (
        *(Note("thud", step, at, 0.2) for step, at in ((-5, 0), (-7, 0.2), (-5, 0.8), (-7, 1))),
        Note("glass", 9, 0.02, 1.4, 0.25),
    ),
    decibels=1,
)
OVERTURE: Final = BigSound(
    (
        Note("thud", -7, length=0.4),
        *_run((-2, 0, 2, 3), 0, 0.09, 0.4, 0.8),
        *_run((-2, 3, 6, 8), 0.4, 0.015, 1, 0.6),
    ),
    decibels=3,
)
"""It stops on A, and leaves the way home to `FLOWERING`."""
FLOWERING: Final = BigSound(
    (
        Note("thud", -10, length=0.8),
        Note("breath", 11, length=1.3, volume=0.45),
        *_run((-5, -2, 2, 5), 0, 0.02, 1.8, 0.7),
        *_run((0, 2, 3, 5, 7, 8, 10, 12, 13), 0.2, 0.085, 0.9, 0.5),
        *_run((5, 10, 15), 1.05, 0.02, 1.5, 0.5),
    ),
    decibels=5.5,
)


def rising(seconds: float) -> Sound:
    """A run up the scale that quickens and swells, and stops short of whatever comes after so long."""
    seconds = round(seconds, 1)
    count = max(2, round(seconds * 11))
    shares = [number / count for number in range(count)]
    return Sound(
        tuple(
            Note("glass", 10 - count + number, seconds * share**0.75, 0.14, 0.35 + 0.65 * share)
            for number, share in enumerate(shares)
        ),
        min(1, 0.35 + seconds / 2),
    )


_RUSH = Note("breath", 9, length=0.4)
_BOOM = Note("thud", -8, length=0.5, volume=1.1)

FIRINGS: Final = {
    "sweep": BigSound(
        (_RUSH, Note("water", 8, length=0.3, volume=0.5), *_run((3, 8), 0.05, 0.07, 0.6, 0.4)), decibels=0.5
    ),
    "ring": BigSound(
        (_BOOM, Note("breath", 2, length=0.35), *_run((0, 5), 0.04, 0.06, 0.8, 0.5)), decibels=3
    ),
    "cross": BigSound(
        (
            _RUSH,
            Note("breath", 5, 0.07),
            *arpeggio("water", (5, 8), 0.07, 0.3),
            *_run((0, 3, 7), 0.1, 0.07, 0.8, 0.6),
        ),
        decibels=2.7,
    ),
    "broad_cross": BigSound(
        (_RUSH, _BOOM, *arpeggio("water", (3, 5, 8), 0.06, 0.3), *_run((-2, 2, 5, 8), 0.12, 0.07, 0.9, 0.6)),
        decibels=3.7,
    ),
    "blossom": BigSound(
        (_BOOM, Note("thud", -10, 0.16, 0.7, 1.1), *_run((-5, 0, 3, 5, 7), 0.03, 0.08, 1.1, 0.7)),
        decibels=5,
    ),
    "threads": BigSound(arpeggio("glass", (5, 6, 7, 8, 9, 10, 12), 0.045, 0.6), decibels=2.2),
    "halo": BigSound(
        (*arpeggio("glass", (12, 10, 8, 7, 5, 0), 0.055, 0.7), Note("breath", 10, length=0.5)), decibels=3
    ),
    "dawn": BigSound(
        (
            _BOOM,
            Note("breath", 7, length=1.2),
            *_run((-5, 0, 3, 5, 7, 8, 10, 13), 0.03, 0.075, 1.5, 0.8),
            *_run((-5, 2, 10, 15), 0.66, 0.06, 1.6, 0.6),
        ),
        decibels=6.5,
    ),
}
