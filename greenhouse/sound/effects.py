"""The sounds that belong to no one piece."""

from typing import Final

from greenhouse.components.sounds import Note, Sound, arpeggio

TICK: Final = Sound((Note("wood", 7, length=0.07),), 0.3)
PRESS: Final = Sound((Note("wood", 3, length=0.1), Note("glass", 8, 0.03, 0.2, 0.4)), 0.55)
SELECT: Final = Sound((Note("glass", 7, length=0.16),), 0.45)
SWAP: Final = Sound((Note("water", 3, length=0.12), Note("water", 5, 0.06, 0.14)), 0.6)
REFUSE: Final = Sound((Note("wood", -2, 0.08, 0.14), Note("wood", -4, 0.2, 0.2)), 0.75)
UNDO: Final = Sound(arpeggio("water", (6, 3), 0.07, 0.14), 0.55)
MATCH: Final = Sound(
    (Note("glass", 3, length=0.55), Note("glass", 5, 0.045, 0.6, 0.7), Note("wood", -2, 0, 0.12, 0.5)), 0.85
)
FORM: Final = Sound(arpeggio("glass", (5, 7, 8, 10), 0.05), 0.8)
LAND: Final = Sound((Note("wood", -3, length=0.09), Note("wood", -1, 0.035, 0.08, 0.5)), 0.3)
HIT: Final = Sound((Note("wood", 0, length=0.16), Note("breath", 8, length=0.14, volume=0.6)), 0.7)
SPREAD: Final = Sound((Note("breath", -1, length=0.6), Note("glass", -6, 0.1, 0.6, 0.3)), 0.55)
DELIVER: Final = Sound((Note("thud", -5, length=0.2), *arpeggio("water", (3, 5, 7, 10), 0.08, 0.25)))
GOAL: Final = Sound(arpeggio("glass", (8, 10, 13), 0.09, 0.7), 0.75)
COIN: Final = Sound((Note("glass", 10, length=0.22),), 0.45)
RESHUFFLE: Final = Sound(
    (Note("breath", 6, length=0.7), *arpeggio("wood", (0, 3, 1, 4, 2, 5, 7), 0.08, 0.12)), 0.7
)
STAR: Final = Sound((Note("glass", 5, length=0.9), Note("glass", 10, 0.02, 0.7, 0.5)), 0.9)
WIN: Final = Sound(
    (
        *arpeggio("glass", (0, 2, 3, 5, 7, 8), 0.1, 0.9),
        Note("glass", 10, 0.66, 1.5),
        Note("wood", -5, 0.66, 0.9),
    )
)
LOSE: Final = Sound(arpeggio("wood", (4, 2, 0, -1), 0.2, 0.7), 0.7)


_RUSH = Note("breath", 9, length=0.4)
_BOOM = Note("thud", -8, length=0.5, volume=1.6)

FIRINGS: Final = {
    "sweep": Sound((_RUSH, Note("water", 8, length=0.3, volume=0.5))),
    "ring": Sound((_BOOM, Note("breath", 2, length=0.35), Note("glass", 5, 0.03, volume=0.4))),
    "cross": Sound((_RUSH, Note("breath", 5, 0.07), *arpeggio("water", (5, 8), 0.07, 0.3))),
    "broad_cross": Sound((_RUSH, _BOOM, *arpeggio("water", (3, 5, 8), 0.06, 0.3))),
    "blossom": Sound((_BOOM, Note("thud", -10, 0.1, 0.7, 1.6), *arpeggio("glass", (0, 3, 5), 0.07, 0.8))),
    "threads": Sound(arpeggio("glass", (5, 6, 7, 8, 9, 10, 12), 0.035)),
    "halo": Sound((*arpeggio("glass", (12, 10, 8, 7, 5), 0.04), Note("breath", 10, length=0.5))),
    "dawn": Sound(
        (_BOOM, Note("breath", 7, length=1.2), *arpeggio("glass", (-5, 0, 3, 5, 7, 8, 10, 13), 0.06, 1.3))
    ),
}
