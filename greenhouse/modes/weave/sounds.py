"""Numberweave's sounds."""

from typing import Final

from greenhouse.components.sounds import Note, Sound, arpeggio

FOLD: Final = Sound((Note("water", 2, length=0.16), Note("glass", 5, 0.03, 0.5)), 0.75)
LINK: Final = Sound(
    (Note("glass", 4, length=0.9), Note("glass", 7, 0.05, 0.8, 0.6), Note("thud", -8, length=0.25))
)
RISE: Final = Sound((Note("breath", -3, length=0.35), *arpeggio("wood", (-7, -5), 0.22, 0.2)), 0.7)
