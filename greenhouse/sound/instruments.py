"""The band. Each instrument is a list of overtones that die away at their own speeds."""

from math import pi, sin
from typing import Final

from greenhouse.ecs import Value
from greenhouse.sound.scale import hertz_of
from greenhouse.sound.waves import RATE, Overtone, Samples, ease, ringing

LONGEST: Final = 3.6
"""The seconds that a note can last."""


class Instrument(Value):
    overtones: tuple[Overtone, ...]
    """With ratios to the pitch in place of hertz, and decays as at 440 Hz."""
    level: float = 1
    attack: float = 0.003
    release: float = 0.5
    """How long it rings on after its written length."""


def _string(plucked_at: float, dullness: float, decay: float, damping: float) -> tuple[Overtone, ...]:
    """A plucked string. Its upper harmonics are a little sharp and die first. A detuned twin makes it beat."""
    harmonics = (
        (
            n * (1 + 0.0001 * n * n),
            sin(n * pi * plucked_at) / sin(pi * plucked_at) / n**dullness,
            decay + damping * (n - 1) ** 1.3,
        )
        for n in range(1, 12)
    )
    return (*harmonics, (1.0018, 0.25, decay * 0.6))


INSTRUMENTS: Final = {
    "harp": Instrument(_string(0.3, 1.6, 2.0, 1.1), 0.85, 0.004, 0.6),
    "guitar": Instrument(_string(0.19, 1.65, 2.8, 1.2), 0.85, 0.003, 0.3),
    "lute": Instrument(_string(0.15, 1.75, 2.0, 0.9), 0.9, 0.002, 0.4),
    "mandolin": Instrument(
        (*_string(0.12, 1.75, 3.0, 0.9), (0.9975, 0.3, 3), (1.995, 0.2, 4)), 0.8, 0.002, 0.3
    ),
    "pizzicato": Instrument(_string(0.22, 1.3, 11, 4), 1, 0.003, 0.1),
    "piano": Instrument(_string(0.125, 2.3, 1.3, 0.7), 0.7, 0.006, 0.3),
    "celesta": Instrument(
        ((1, 1, 1.7), (1.002, 0.2, 1.2), (2, 0.2, 3), (3, 0.05, 5), (4.02, 0.12, 7), (6.8, 0.03, 22)), 0.85
    ),
    "music_box": Instrument(
        ((1, 1, 1.6), (0.5, 0.3, 1.4), (1.003, 0.2, 1.3), (2, 0.12, 3), (6.27, 0.07, 12)), 0.75, 0.002
    ),
    "bell": Instrument(
        ((0.5, 0.3, 0.8), (1, 1, 1.1), (1.003, 0.3, 1), (2, 0.35, 1.8), (3.01, 0.2, 3), (4.2, 0.1, 6)),
        0.62,
        0.002,
        1.2,
    ),
    # The pair on either side of the pitch is the tremolo.
    "vibraphone": Instrument(
        ((1, 1, 1), (0.994, 0.12, 1), (1.006, 0.12, 1), (4, 0.2, 4), (10, 0.03, 14)), 0.8, 0.004
    ),
    "marimba": Instrument(((1, 1, 4.2), (2, 0.06, 8), (3.99, 0.3, 15), (9.2, 0.06, 40)), 1.35, 0.002),
    "kalimba": Instrument(((1, 1, 2.6), (2, 0.12, 5), (3, 0.05, 8), (5.9, 0.16, 24)), 1.15, 0.002),
    "bowed_glass": Instrument(
        ((1, 1, 0.2), (1.004, 0.4, 0.2), (2, 0.3, 0.3), (1.994, 0.15, 0.3), (3, 0.1, 0.5)), 0.7, 0.9, 0.9
    ),
    # Small speakers give none of a low pitch, so its harmonics carry it.
    "bass": Instrument(((1, 1, 2.2), (2, 0.55, 3.4), (3, 0.2, 5.5), (4, 0.08, 8)), 1, 0.012, 0.15),
    "drum": Instrument(((1, 1, 28), (1.5, 0.5, 40), (2, 0.4, 50), (3, 0.2, 70)), 1.4, 0.003, 0.2),
}


def played(name: str, key: int, seconds: float, force: float) -> Samples:
    """One note's samples. A harder note is brighter as well as louder, and a higher one dies sooner."""
    instrument, hertz = INSTRUMENTS[name], hertz_of(key)
    overtones = [
        (
            ratio * hertz,
            strength * instrument.level * force * ratio ** (0.5 * (force - 1)),
            decay * (hertz / 440) ** 0.4,
        )
        for ratio, strength, decay in instrument.overtones
    ]
    wave = ringing(overtones, int(min(seconds + instrument.release, LONGEST) * RATE))
    return ease(wave, int(instrument.attack * RATE), int(instrument.release * RATE))
