"""Turns an effect's notes into samples."""

from typing import Final

import numpy as np

from greenhouse.components.sounds import Note, Sound
from greenhouse.sound.scale import hertz_of, key_of
from greenhouse.sound.waves import RATE, Samples, ease, limited, ringing

EFFECT_PEAK: Final = 0.8

_LOUDNESS = 0.15
"""The root mean square, as the ear weighs it, of the loudest moment of a sound at volume 1."""
_MOMENT = int(0.25 * RATE)
_CREST = 2.9
"""How far a peak may stand above that, or a short click would be made very sharp to make it as loud."""
LONGEST = 4.0
"""The seconds that an effect can last."""
_ECHOES = ((0.083, 0.2), (0.151, 0.12), (0.237, 0.06))


class BigSound(Sound):
    """A built-in effect that is so many decibels louder than any `volume` can make it."""

    decibels: float = 0


class Recorded(Sound):
    """A sound from a mod's file. It has samples in place of notes."""

    wave: bytes = b""


def pitch(step: int) -> float:
    """The hertz of a step of the scale, kept within the range that effects may use."""
    return hertz_of(key_of(max(-15, min(step, 19))))


def samples(sound: Sound, rise: int = 0) -> Samples:
    """An effect as mono samples, `rise` steps higher. Sounds of one volume come out about as loud as each other."""
    recorded = np.frombuffer(sound.wave if isinstance(sound, Recorded) else b"", np.float32)
    ends = (note.at + note.length for note in sound.notes)
    seconds = max(0, min(LONGEST, max(ends, default=len(recorded) / RATE)))
    dry = np.zeros(int((seconds + _ECHOES[-1][0] + 0.02) * RATE), np.float32)
    dry[: len(recorded)] = ease(recorded.copy(), int(0.004 * RATE), int(0.01 * RATE))
    for note in sound.notes:
        if 0 <= note.at < seconds and note.length > 0.01:
            wave = _note(note, rise, min(note.length, seconds - note.at))
            start = int(note.at * RATE)
            dry[start : start + len(wave)] += wave
    mixed = dry.copy()
    for delay, share in _ECHOES:
        mixed[int(delay * RATE) :] += dry[: -int(delay * RATE)] * share
    lift = 10 ** (sound.decibels / 20) if isinstance(sound, BigSound) else 1
    size = max(_loudness(mixed), float(np.abs(mixed).max()) / _CREST) or 1
    return limited(mixed * (_LOUDNESS * lift * max(0, min(1, sound.volume)) / size), EFFECT_PEAK)


def _loudness(wave: Samples) -> float:
    """The difference between neighbouring samples stands in for the ear's liking for treble."""
    treble = np.diff(wave, prepend=0)
    energy = np.cumsum(wave**2 + np.minimum(9 * treble**2, 1.5 * wave**2 + treble**2), dtype=float)
    return float(np.sqrt((energy[_MOMENT:] - energy[:-_MOMENT]).max() / _MOMENT))


def _note(note: Note, rise: int, length: float) -> Samples:
    count, hertz = max(2, int(length * RATE)), pitch(note.step + rise)

    def partials(*parts: tuple[float, float, float]) -> Samples:
        """Each is a ratio to the pitch, a strength, and how far it dies away."""
        return ringing([(ratio * hertz, power, decay / length) for ratio, power, decay in parts], count)

    def glide(offset: float, speed: float, decay: float) -> Samples:
        """From the pitch times 1 + `offset`, to the pitch."""
        time = np.arange(count, dtype=np.float32) / RATE
        turns = hertz * (time + offset / speed * (1 - np.exp(-speed * time)))
        wave: Samples = (np.sin(2 * np.pi * turns) * np.exp(-decay / length * time)).astype(np.float32)
        return wave

    match note.voice:
        case "glass":
            wave = partials((1, 1, 4.5), (1.003, 0.3, 4), (2, 0.22, 7), (3, 0.08, 10), (5.4, 0.05, 22))
        case "wood":
            wave = partials((1, 1, 6), (3.9, 0.3, 16), (9.2, 0.07, 34))
        case "water":
            wave = glide(-0.4, 55, 5)
        case "thud":
            wave = glide(1.2, 30, 4.5)
        case _:
            wave = (
                _hiss(count, hertz) * np.sin(np.pi * np.linspace(0, 1, count, dtype=np.float32) ** 0.55) ** 2
            )
    return ease(wave * note.volume, int(0.004 * RATE), count // 5)


def _hiss(count: int, hertz: float) -> Samples:
    """Noise in a band about an octave wide."""
    size = 1 << count.bit_length()
    octaves = np.log2(np.fft.rfftfreq(size, 1 / RATE).clip(1) / hertz, dtype=np.float32)
    spectrum = np.random.default_rng(1).standard_normal(size + 2, np.float32).view(np.complex64)
    noise = np.fft.irfft(spectrum * np.exp(-3 * np.minimum(octaves**2, 9)))[:count].astype(np.float32)
    noise /= np.abs(noise).max()
    return noise
