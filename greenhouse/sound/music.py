"""The music, as blocks of samples."""

from math import cos, pi, tan
from random import Random

import numpy as np

from greenhouse.sound.crossfade import Crossfade
from greenhouse.sound.cue import Cue
from greenhouse.sound.instruments import LONGEST, played
from greenhouse.sound.parts import Tone
from greenhouse.sound.performer import Performer
from greenhouse.sound.reverb import Reverb
from greenhouse.sound.tunes import known, tune_of
from greenhouse.sound.waves import BLOCK, RATE, Samples, limited

_PEAK = 0.9
_LEVEL = 0.28
_WET = 0.26
_RING = (int(LONGEST * RATE) // BLOCK + 3) * BLOCK


class Music:
    """Mixes the notes that the themes' performers play, and adds reverb."""

    def __init__(self, seed: int | None = None) -> None:
        self._dice = Random(seed)
        self._performers: dict[str, Performer] = {}
        self._crossfade, self._reverb = Crossfade(), Reverb()
        self._ring = np.zeros((2, _RING), np.float32)
        """A ring buffer of the samples to come, long enough for the longest note."""
        self._now = 0

    def block(self, cue: Cue) -> Samples:
        """The next `BLOCK` samples, left and right."""
        self._follow(theme := known(cue.theme), cue)
        for name, gain in self._crossfade.towards(theme).items():
            for tone in self._performers[name].perform(BLOCK / RATE):
                self._add(tone, gain)
        dry = self._ring[:, self._now : self._now + BLOCK]
        mixed = dry + self._reverb.echoes((dry[0] + dry[1]) * _WET)
        dry[:] = 0
        self._now = (self._now + BLOCK) % _RING
        return limited(mixed, _PEAK)

    def _follow(self, theme: str, cue: Cue) -> None:
        if theme not in self._performers:
            self._performers[theme] = Performer(tune_of(theme), Random(self._dice.random()))
        if theme not in self._crossfade:
            self._performers[theme].begin_again()
        self._performers[theme].follow(cue)

    def _add(self, tone: Tone, gain: float) -> None:
        """The whole note goes into the ring at once."""
        wave = played(tone.instrument, tone.key, tone.length, tone.force)
        angle = (tone.pan + 1) * pi / 4
        start = (self._now + int(tone.at * RATE)) % _RING
        fits = min(len(wave), _RING - start)
        # The wave is scaled in place, for the left and then from that for the right, to save memory.
        for side, scale in zip(self._ring, (gain * _LEVEL * cos(angle), tan(angle)), strict=True):
            wave *= scale
            side[start : start + fits] += wave[:fits]
            side[: len(wave) - fits] += wave[fits:]
