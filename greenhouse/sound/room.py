"""The room's own sound, as blocks of samples: a wash of noise, and chirps at random. Nothing in it is a loop."""

from collections import defaultdict
from random import Random

import numpy as np

from greenhouse.sound.chirps import CALLS, Chirp
from greenhouse.sound.crossfade import Crossfade
from greenhouse.sound.cue import Cue
from greenhouse.sound.tunes import known, tune_of
from greenhouse.sound.waves import BLOCK, RATE, Samples

_WASHES = {"air": (420, 0.8, 0.013), "rain": (1900, 1.0, 0.008), "water": (1000, 1.0, 0.01)}
"""The middle of each one's band in hertz, its width in octaves, and its level."""
_CHIRP_LEVEL = 0.12
_SECONDS = BLOCK / RATE


class RoomSound:
    """Air, rain, water, birds and crickets, in the amounts that the theme's `room` asks for."""

    def __init__(self, seed: int | None = None) -> None:
        self._dice, self._noise = Random(seed), np.random.default_rng(seed)
        self._crossfade = Crossfade()
        self._waiting: list[Chirp] = []
        self._gust = 0.0
        self._tail = np.zeros((2, BLOCK), np.float32)
        self._window = np.sin(np.linspace(0, np.pi, 2 * BLOCK, dtype=np.float32))
        self._bands = np.array([_band(*wash) for wash in _WASHES.values()])

    def block(self, cue: Cue) -> Samples:
        powers: dict[str, float] = defaultdict(float)
        for theme, gain in self._crossfade.towards(known(cue.theme)).items():
            for name, amount in tune_of(theme).room.items():
                powers[name] += amount * gain**2
        self._gust = 0.93 * self._gust + self._dice.gauss(0, 0.07)
        both = self._wash([powers[name] * 4**self._gust for name in _WASHES])
        self._call(powers)
        if due := [chirp for chirp in self._waiting if chirp.at < _SECONDS]:
            _add_chirps(both, due)
        self._waiting = [c._replace(at=c.at - _SECONDS) for c in self._waiting if c.at >= _SECONDS]
        mixed, self._tail = both[:, :BLOCK] + self._tail, both[:, BLOCK:]
        return mixed

    def _wash(self, powers: list[float]) -> Samples:
        """Two blocks of fresh noise, which swell and fall so that each overlaps the next evenly."""
        spectrum = self._noise.standard_normal((2, 2 * BLOCK + 2), np.float32).view(np.complex64)
        spectrum *= np.sqrt(np.einsum("w,wf->f", np.array(powers, np.float32), self._bands))
        wash: Samples = (np.fft.irfft(spectrum) * self._window).astype(np.float32, copy=False)
        return wash

    def _call(self, powers: dict[str, float]) -> None:
        """Start this block's share of raindrops, bubbles and songs, at random times."""
        for name, (often, call) in CALLS.items():
            at = 0.0
            while powers[name] and (at := at + self._dice.expovariate(often * powers[name])) < _SECONDS:
                self._waiting += (chirp._replace(at=chirp.at + at) for chirp in call(self._dice))


def _band(middle: float, width: float, level: float) -> Samples:
    """The power at each frequency."""
    hertz = np.fft.rfftfreq(2 * BLOCK, 1 / RATE).clip(1)
    power = np.exp(-0.5 * (np.log2(hertz / middle) / width) ** 2) / hertz
    band: Samples = (power * (level * BLOCK) ** 2 / power.sum()).astype(np.float32)
    return band


def _add_chirps(both: Samples, chirps: list[Chirp]) -> None:
    """All in one pass, as every call of numpy may have to wait for the main thread. None outlasts a block."""
    table = np.array(chirps, np.float32).T
    counts = (table[1] * RATE).astype(int)
    at, length, hertz, glide, volume, pan, attack = np.repeat(table, counts, axis=1)
    frame = np.concatenate([np.arange(count, dtype=np.float32) for count in counts])
    share = frame / (length * RATE)
    swell = np.minimum(share / attack, (1 - share) / (1 - attack)) ** 2
    wave = np.sin((2 * np.pi / RATE) * hertz * frame * (1 + glide / 2 * share)) * swell * volume
    places = (at * RATE + frame.astype(float)).astype(int)
    for side, gain in zip(both, (1 - pan, 1 + pan), strict=True):
        side += np.bincount(places, wave * gain, 2 * BLOCK) * (_CHIRP_LEVEL / 2)
