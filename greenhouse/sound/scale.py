"""The one scale, D major pentatonic. A step counts along it from the D over middle C; a key is a MIDI number."""

from typing import Final

TONIC: Final = 62
SCALE: Final = (0, 2, 4, 7, 9)


def key_of(step: int) -> int:
    octave, degree = divmod(step, len(SCALE))
    return TONIC + 12 * octave + SCALE[degree]


def hertz_of(key: float) -> float:
    return float(440 * 2 ** ((key - 69) / 12))
