"""The ambient pad: four slow chords that loop without a seam."""

import numpy as np

from greenhouse.sound.synth import PAD_PEAK, RATE, Samples, pitch

SECONDS = 32
CHORDS = ((-5, -2, 1, 2), (-6, -3, 0, 3), (-7, -4, -1, 1), (-6, -2, 0, 4))


def pad() -> Samples:
    """Each chord swells from silence and back, overlapping the next; the last wraps round to the start."""
    count = SECONDS * RATE
    span = 2 * count // len(CHORDS)
    swell, loop = np.hanning(span), np.zeros(count)
    for number, chord in enumerate(CHORDS):
        places = (np.arange(span) + number * span // 2) % count
        phase = np.arange(span) * (2 * np.pi / RATE)
        for hertz in map(pitch, chord):
            # Two waves slightly apart beat slowly against each other.
            for ratio, power in ((1, 1), (1.002, 0.55), (2.001, 0.12)):
                loop[places] += np.sin(phase * (hertz * ratio)) * swell * power * (200 / hertz) ** 0.6
    loudest: float = np.abs(loop).max()
    return loop * (PAD_PEAK / loudest)
