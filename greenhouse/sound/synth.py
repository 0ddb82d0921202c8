"""Turns notes into samples."""

from functools import lru_cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from greenhouse.components.sounds import Note, Sound

Samples = NDArray[np.float64]

RATE: Final = 32000
VOICES: Final = 8
PAD_PEAK: Final = 0.07
EFFECT_PEAK: Final = (0.99 - PAD_PEAK) / VOICES
"""So that every voice and the pad can peak together without clipping."""

_SCALE = (0, 2, 4, 7, 9)
_ROOT = 293.66
_LONGEST = 4.0
_ECHOES = ((0.083, 0.2), (0.151, 0.12), (0.237, 0.06))


def pitch(step: int) -> float:
    octave, degree = divmod(max(-15, min(step, 19)), len(_SCALE))
    return float(_ROOT * 2 ** (octave + _SCALE[degree] / 12))


@lru_cache(maxsize=128)
def samples(sound: Sound, rise: int = 0) -> Samples:
    seconds = min(_LONGEST, max((note.at + note.length for note in sound.notes), default=0))
    dry = np.zeros(int((seconds + _ECHOES[-1][0] + 0.02) * RATE))
    for note in sound.notes:
        if 0 <= note.at < seconds and note.length > 0.01:
            wave = _note(note, rise, min(note.length, seconds - note.at))
            start = int(note.at * RATE)
            dry[start : start + len(wave)] += wave
    mixed: Samples = dry.copy()
    for delay, share in _ECHOES:
        mixed += np.roll(dry, int(delay * RATE)) * share
    loudest: float = np.abs(mixed).max() or 1
    mixed *= EFFECT_PEAK * max(0, min(1, sound.volume)) / loudest
    return mixed


def pcm(wave: Samples) -> bytes:
    return (wave * 32767).astype("<i2").tobytes()


def _note(note: Note, rise: int, length: float) -> Samples:
    time = np.arange(max(2, int(length * RATE))) / RATE
    share = time / time[-1]
    hertz = pitch(note.step + rise)

    def partials(*parts: tuple[float, float, float]) -> Samples:
        """Each is a ratio to the pitch, a strength, and how fast it dies away."""
        audible = [part for part in parts if part[0] * hertz < RATE * 0.4]
        waves = (
            power * np.sin(2 * np.pi * hertz * ratio * time) * np.exp(-decay * share)
            for ratio, power, decay in audible
        )
        return sum(waves, np.zeros_like(time))

    def glide(ratios: Samples, decay: float) -> Samples:
        wave: Samples = np.sin(2 * np.pi * hertz * np.cumsum(ratios) / RATE) * np.exp(-decay * share)
        return wave

    match note.voice:
        case "glass":
            wave = partials((1, 1, 4.5), (1.003, 0.3, 4), (2, 0.22, 7), (3, 0.08, 10), (5.4, 0.05, 22))
        case "wood":
            wave = partials((1, 1, 6), (3.9, 0.3, 16), (9.2, 0.07, 34))
        case "water":
            wave = glide(1 - 0.4 * np.exp(-time * 55), 5)
        case "thud":
            wave = glide(1 + 1.2 * np.exp(-time * 30), 4.5)
        case _:
            wave = _hiss(len(time), hertz) * np.sin(np.pi * share**0.55) ** 2
    # Both ends are eased to silence, or they would click.
    faded: Samples = wave * np.minimum(1, time / 0.004) * np.minimum(1, (1 - share) * 5) * note.volume
    return faded


def _hiss(count: int, hertz: float) -> Samples:
    """Noise in a band about an octave wide."""
    octaves = np.log2(np.fft.rfftfreq(count, 1 / RATE).clip(1) / hertz)
    noise = np.fft.irfft(
        np.fft.rfft(np.random.default_rng(1).normal(size=count)) * np.exp(-3 * octaves**2), count
    )
    loudest: float = np.abs(noise).max() or 1
    return noise / loudest
