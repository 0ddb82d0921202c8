"""Keeps sounds that play together from clipping. They are mixed by the device, where no limiter can reach."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from greenhouse.sound.synth import EFFECT_PEAK
from greenhouse.sound.waves import RATE, Samples

_CEILING = 0.95
"""Short of 1, as resampling for the device overshoots a little."""
_SLICE = 0.02
_SLACK = 3
"""The slices by which a device may start a sound late."""


def envelope(wave: Samples) -> Samples:
    """A sound's peak level in each slice of time after it is started, allowing for a late start."""
    peaks = np.maximum.reduceat(np.abs(wave), np.arange(0, len(wave), int(_SLICE * RATE)))
    widest: Samples = sliding_window_view(np.pad(peaks, (_SLACK, _SLACK + 1)), _SLACK + 2).max(axis=1)
    return widest


class Headroom:
    """The sum of the envelopes of the effects that are playing."""

    def __init__(self) -> None:
        self._taken = np.zeros(0, np.float32)
        self._since = 0

    def admit(self, peaks: Samples, volume: float, now: float) -> float:
        """The volume, up to that wanted, at which this envelope fits over the effects that are playing."""
        taken = self._from(now)
        taken = np.pad(taken, (0, max(0, len(peaks) - len(taken))))
        free = np.maximum(EFFECT_PEAK - taken[: len(peaks)], 0)
        volume = min(volume, float(((free + 1e-6) / (peaks + 1e-6)).min()))
        taken[: len(peaks)] += peaks * volume
        self._taken, self._since = taken, int(now / _SLICE)
        return volume

    def spare(self, now: float) -> float:
        """What those effects leave for the music and the room, from now until they end."""
        return _CEILING - float(self._from(now).max(initial=0))

    def _from(self, now: float) -> Samples:
        return self._taken[int(now / _SLICE) - self._since :]
