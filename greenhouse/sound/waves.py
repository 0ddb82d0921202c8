"""The sample format, and the operations on samples that music, rooms and effects share."""

from collections.abc import Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]
"""From -1 to 1. One row is mono, and two are left and right."""

Overtone = tuple[float, float, float]
"""Hertz, strength, and how fast it dies away: by a factor of e so many times a second."""

RATE: Final = 32000
"""Samples a second."""
BLOCK: Final = 8192
"""The samples of each channel that are made at a time."""

_ROW, _ROWS = 256, 16


def ringing(overtones: Sequence[Overtone], count: int) -> Samples:
    """A sum of dying sine waves.

    As z**(a + b) is z**a * z**b, the samples are a product of two thin matrices, with no sine for each. It is
    taken a few rows at a time, since BLAS would wake its own threads for more.
    """
    audible = [part for part in overtones if part[0] < RATE * 0.42]
    hertz, strength, decay = np.array(audible).reshape(-1, 3).T
    stacks = -(-count // (_ROW * _ROWS))
    rates = (2j * np.pi * hertz - decay) / RATE
    # The small addition keeps out denormal numbers, which are slow.
    starts = np.exp(np.arange(stacks * _ROWS)[:, None] * (_ROW * rates)) * (-1j * strength) + 1e-12
    row = np.exp(np.arange(_ROW)[:, None] * rates.conj())
    left = starts.astype(np.complex64).view(np.float32).reshape(stacks, _ROWS, 2 * len(audible))
    wave: Samples = (left @ row.astype(np.complex64).view(np.float32).T).reshape(-1)[:count]
    return wave


def ease(wave: Samples, attack: int, release: int) -> Samples:
    """Fade in and out in place, over so many samples, or the ends would click."""
    attack, release = min(attack, wave.shape[-1]), min(release, wave.shape[-1])
    wave[..., :attack] *= _slope(attack)
    wave[..., wave.shape[-1] - release :] *= _slope(release)[::-1]
    return wave


def _slope(count: int) -> Samples:
    return np.linspace(0, 1, count, dtype=np.float32)


def limited(wave: Samples, ceiling: float) -> Samples:
    """A soft limiter: it rounds off whatever comes near the ceiling, and leaves the rest alone."""
    knee, size = 0.7 * ceiling, np.abs(wave)
    if size.max() <= knee:
        return wave
    hot, rounded = size > knee, wave.copy()
    rounded[hot] = np.sign(wave[hot]) * (
        knee + (ceiling - knee) * np.tanh((size[hot] - knee) / (ceiling - knee))
    )
    return rounded


def pcm(wave: Samples) -> NDArray[np.int16]:
    """As interleaved 16-bit samples, which the device plays."""
    return (wave.T * 32767).astype(np.int16, order="C")
