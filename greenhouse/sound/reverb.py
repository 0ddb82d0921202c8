"""The hall that the music is played in: a convolution with dying noise, a block at a time."""

import numpy as np

from greenhouse.sound.waves import BLOCK, RATE, Samples

_BLOCKS = 5
_SECONDS = 1.7
"""To fall by 60 dB, for low notes."""
_FIRST_ECHO = 0.022


class Reverb:
    def __init__(self) -> None:
        self._hall = np.empty((_BLOCKS, 2, BLOCK + 1), np.complex64)
        self._past = np.zeros((_BLOCKS, BLOCK + 1), np.complex64)
        self._tail: Samples = np.zeros((2, BLOCK), np.float32)
        noise, hertz = np.random.default_rng(3), np.fft.rfftfreq(BLOCK, 1 / RATE)
        for number in range(_BLOCKS):
            time = (np.arange(BLOCK) + number * BLOCK) / RATE
            fall = 10 ** (-3 * time / _SECONDS) * np.clip((time - _FIRST_ECHO) / 0.02, 0, 1)
            # The bass is left dry, and the treble dies first.
            colour = hertz**2 / (hertz**2 + 220**2) / (1 + (hertz * (1 + number) / 6000) ** 2)
            echoes = noise.standard_normal((2, BLOCK)) * fall * np.sqrt(13.8 / _SECONDS / RATE)
            coloured = np.fft.irfft(np.fft.rfft(echoes) * colour)
            self._hall[number] = np.fft.rfft(coloured, 2 * BLOCK)

    def echoes(self, dry: Samples) -> Samples:
        """The reverb, left and right, of the next block of mono samples."""
        self._past[1:] = self._past[:-1]
        self._past[0] = np.fft.rfft(dry, 2 * BLOCK)
        both = np.fft.irfft(np.einsum("pf,pcf->cf", self._past, self._hall)).astype(np.float32, copy=False)
        wet: Samples = both[:, :BLOCK] + self._tail
        self._tail = both[:, BLOCK:]
        return wet
