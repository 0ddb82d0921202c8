"""The notes that each part of the band plays in one bar.

A figure is a bar's rhythm as text, such as "1.2.3.", from data/music.toml.
"""

from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

from greenhouse.sound.harmony import Chord, Voicing
from greenhouse.sound.scale import key_of
from greenhouse.sound.tunes import Melody, Tune

_DOMINANT = 57


class Tone(NamedTuple):
    """A note to be played. Its times are in beats, from the start of its bar."""

    instrument: str
    key: int
    at: float
    length: float
    force: float
    pan: float = 0


def sung(tune: Tune, melody: Melody, instrument: str, force: float, pan: float) -> Iterator[Tone]:
    """A melody, with its strong beats and long notes stressed."""
    for note in melody:
        stress = 1 if note.at in tune.pulses or note.length > 1 else 0.84
        yield Tone(instrument, key_of(note.step), note.at, note.length, force * stress, pan)


def backing(tune: Tune, figure: str, voicing: Voicing, force: float, dice: Random) -> Iterator[Tone]:
    """Each note rings until the chord changes or its string is plucked again. Now and then one is left out."""
    keys = {"1": voicing[1], "2": voicing[2], "3": voicing[3], "4": _above(voicing)}
    for at, sign in _spread(tune, figure):
        again = (later for later, other in _spread(tune, figure) if later > at and other in (sign, "c"))
        length = next(again, tune.beats) - at
        if sign == "c":
            yield from rolled(tune.backing, voicing[1:], at, length, force * 0.7, 0.03)
        elif dice.random() > 0.1:
            yield Tone(tune.backing, keys[sign], at, length, force, 0.2 * int(sign) - 0.75)


def _above(voicing: Voicing) -> int:
    """The next of the chord's notes above the voices, but never a G."""
    return next(key + 12 for key in voicing[1:] if key + 12 > voicing[3] and key % 12 != 7)


def rolled(
    instrument: str, keys: tuple[int, ...], at: float, length: float, force: float, gap: float
) -> Iterator[Tone]:
    """A chord, with its notes `gap` beats apart."""
    for number, key in enumerate(keys):
        yield Tone(instrument, key, at + number * gap, length, force, number / len(keys) - 0.5)


def bass(tune: Tune, figure: str, chord: Chord) -> Iterator[Tone]:
    for (at, sign), (until, _) in pairwise([*_spread(tune, figure), (tune.beats, "")]):
        key = chord.bass_key if sign == "R" else chord.other_bass_key
        yield Tone("bass", key, at, until - at - 0.1, 0.38 if at else 0.5)


def held(tune: Tune, voicing: Voicing) -> Iterator[Tone]:
    """A pad: the chord's top two voices, held through the bar."""
    yield Tone("bowed_glass", voicing[2], 0, tune.beats - 0.5, 0.13, 0.6)
    yield Tone("bowed_glass", voicing[3], 0, tune.beats - 0.5, 0.13, -0.6)


def urging(tune: Tune, chord: Chord, tension: float) -> Iterator[Tone]:
    """What tension adds: a ticking on the dominant, then a heartbeat, then a high string that doubles the pace."""
    for half in range(int(tune.beats * 2)):
        at = half / 2
        strong = at in tune.pulses
        yield Tone("pizzicato", _DOMINANT, at, 0.3, (0.42 if strong else 0.28) + 0.2 * tension, 0.4)
        if strong and tension > 0.3:
            yield Tone("drum", chord.bass_key, at, 0.25, 0.2 + 0.3 * tension)
        if at - 0.5 in tune.pulses and tension > 0.5:
            yield Tone("drum", chord.bass_key, at - 0.1, 0.25, 0.15 + 0.25 * tension)
        if tension > 0.7:
            yield Tone("pizzicato", _DOMINANT + (24, 19)[half % 2], at + 0.25, 0.2, 0.42 * tension, -0.5)


def _spread(tune: Tune, figure: str) -> list[tuple[float, str]]:
    """Each sign of a figure, with the beat on which it falls."""
    return [(place * tune.beats / len(figure), sign) for place, sign in enumerate(figure) if sign != "."]
