"""Finding clicks and repeats, for tools/listen.py and the tests."""

from random import Random

import numpy as np

from greenhouse.sound.composer import Composer
from greenhouse.sound.tunes import tune_of
from greenhouse.sound.waves import RATE


def written_out(cue, seconds, seed=1):
    """So much of a theme, as a list of notes for each bar."""
    tune = tune_of(cue.theme)
    composer = Composer(tune, Random(seed))
    return [composer.bar(cue) for _ in range(round(seconds * tune.tempo / 60 / tune.beats))]


def longest_repeat(bars):
    """The most bars in a row that come twice with the same notes, however loudly they are played."""
    notes = [frozenset((tone.instrument, tone.key, tone.at) for tone in bar) for bar in bars]
    length = 1
    while (
        len({tuple(notes[at : at + length]) for at in range(len(notes) - length + 1)}) <= len(notes) - length
    ):
        length += 1
    return length - 1


def best_likeness(wave, seconds, probes=12):
    """The highest correlation of any of a few stretches with any other place. A loop would give 1."""
    span, size = int(seconds * RATE), (len(wave) // 2**19 + 1) * 2**19
    spectrum, energy = np.fft.rfft(wave, size), np.r_[0, np.cumsum(wave**2, dtype=float)]
    norms = np.sqrt(energy[span:] - energy[:-span] + 1e-6)
    best = 0
    for at in np.linspace(0, len(wave) - span, probes, dtype=int):
        products = np.fft.irfft(spectrum * np.fft.rfft(wave[at : at + span], size).conj())[: len(norms)]
        products[max(0, at - span) : at + span] = 0
        best = max(best, (products / norms).max() / norms[at])
    return best


def sharpest_break(wave):
    """The peak above 14.5 kHz, which no instrument reaches and a click does."""
    taps = np.arange(-64, 65)
    high = np.sinc(taps * 3000 / RATE) * 3000 / RATE * np.blackman(len(taps)) * (-1.0) ** taps
    return max(np.abs(np.convolve(side, high, "valid")).max() for side in np.atleast_2d(wave))
