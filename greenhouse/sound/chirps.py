"""The small sounds of a room. A raindrop, a bubble, a cricket's stroke and a bird's note are each one gliding tone."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Final, NamedTuple

from greenhouse.sound.scale import hertz_of, key_of


class Chirp(NamedTuple):
    """One gliding tone. Its times are in seconds."""

    at: float
    length: float
    hertz: float
    glide: float
    """By how much of itself the pitch has risen at the end."""
    volume: float
    pan: float
    attack: float
    """The share of its length in which it swells."""


def _raindrop(dice: Random) -> Iterator[Chirp]:
    hertz, volume, pan = dice.uniform(1500, 4800), 0.1 + 0.9 * dice.random() ** 4, dice.uniform(-1, 1)
    yield Chirp(0, dice.uniform(0.008, 0.02), hertz, -0.1, 0.8 * volume, pan, 0.05)
    yield Chirp(0, 0.008, hertz * dice.uniform(0.3, 0.5), -0.2, 0.6 * volume, pan, 0.08)


def _bubble(dice: Random) -> Iterator[Chirp]:
    hertz, volume = 450 * 4.5 ** dice.random(), 0.12 + 0.5 * dice.random() ** 3
    yield Chirp(0, 14 / hertz + 0.012, hertz, dice.uniform(0.15, 0.6), volume, dice.uniform(-0.8, 0.8), 0.1)


def _drip(dice: Random) -> Iterator[Chirp]:
    hertz, volume, pan = dice.uniform(800, 1500), dice.uniform(0.5, 1.2), dice.uniform(-0.8, 0.8)
    for at, share, side in ((0, 1, 1), (0.17, 0.25, -1), (0.31, 0.09, 1)):
        yield Chirp(at, 0.07, hertz, 0.55, volume * share, pan * side, 0.04)


def _cricket(dice: Random) -> Iterator[Chirp]:
    """One of three, each with its own place and a pitch in the scale."""
    step, pan = dice.choice(((18, -0.7), (19, 0.6), (20, 0.1)))
    hertz, volume = hertz_of(key_of(step)), dice.uniform(0.1, 0.28)
    gap, strokes = dice.uniform(0.36, 0.5), dice.randint(3, 4)
    for call in range(dice.randint(3, 8)):
        start = call * gap + dice.uniform(0, 0.02)
        for stroke in range(strokes):
            yield Chirp(start + stroke * 0.034, 0.026, hertz, -0.02, volume, pan, 0.4)


def _bird(dice: Random) -> Iterator[Chirp]:
    """A song of two or three figures, each repeated: whistles, or a trill."""
    at, volume, pan = 0.0, dice.uniform(0.2, 0.6), dice.uniform(-0.9, 0.9)
    for _ in range(dice.randint(2, 3)):
        trill = dice.random() < 0.35
        length = dice.uniform(0.035, 0.05) if trill else dice.uniform(0.08, 0.2)
        hertz, glide = dice.uniform(2400, 4200), dice.uniform(0.1, 0.35) * dice.choice((-1, -1, 1))
        for _ in range(dice.randint(5, 9) if trill else dice.randint(1, 3)):
            yield Chirp(at, length, hertz, glide, volume * dice.uniform(0.7, 1), pan, 0.35)
            at += length * 1.5
            hertz *= dice.uniform(0.97, 1.01)
        at += dice.uniform(0.03, 0.12)


CALLS: Final[dict[str, tuple[float, Callable[[Random], Iterator[Chirp]]]]] = {
    "rain": (26, _raindrop),
    "water": (30, _bubble),
    "drips": (0.7, _drip),
    "crickets": (0.55, _cricket),
    "birds": (0.36, _bird),
}
"""How many times a second each is heard, on average, and what it sounds like."""
