"""Chords, and how the voices move from one to the next."""

from functools import cache
from itertools import combinations
from typing import Final

from greenhouse.ecs import Value
from greenhouse.sound.scale import SCALE, TONIC

Voicing = tuple[int, ...]
"""The keys of the bass and of three voices above it, from the lowest."""

D, E, F_SHARP, G, A, B = 0, 2, 4, 5, 7, 9
OPENING_VOICING: Final[Voicing] = (38, 57, 62, 66)

_LOWEST_BASS = 38
_VOICES = range(52, 70)
_HIGHEST_G = 55


class Chord(Value):
    """Its notes are semitones above D."""

    bass: int
    tones: tuple[int, ...]
    """The root first, then the one that gives it its character."""
    colours: tuple[int, ...] = ()
    """Others on which a melody can rest."""

    def clash(self, key: int) -> float:
        """How badly a note fits the chord, from 0 for one of its own."""
        note = (key - TONIC) % 12
        return 0 if note in self.tones[:3] else 0.4 if note in (*self.tones, *self.colours) else 1.3

    @property
    def bass_key(self) -> int:
        return _LOWEST_BASS + self.bass

    @property
    def other_bass_key(self) -> int:
        """Where the bass goes within a bar: the chord's note nearest to a fifth above."""
        keys = (key for key in range(self.bass_key + 3, self.bass_key + 13) if not self.clash(key))
        return min(keys, key=lambda key: abs(key - self.bass_key - 7))


# There is no C sharp, and G stays low, so that nothing rubs against an effect's D or F sharp.
CHORDS: Final = {
    "D": Chord(D, (D, F_SHARP, A), (E, B)),
    "D/F#": Chord(F_SHARP, (D, A, F_SHARP), (E,)),
    "Em": Chord(E, (E, G, B, D), (F_SHARP, A)),
    "F#m": Chord(F_SHARP, (F_SHARP, A, E), (B,)),
    "G": Chord(G, (G, B, D, A), (E, F_SHARP)),
    "Asus": Chord(A, (A, D, E), (B,)),
    "Bm": Chord(B, (B, D, F_SHARP, A), (E,)),
}


def voiced(chord: Chord, before: Voicing) -> Voicing:
    """The voices move as little as they can, keep to the middle, and avoid parallel fifths and octaves."""

    def cost(voicing: Voicing) -> float:
        motion = sum(abs(new - old) for new, old in zip(voicing[1:], before[1:], strict=True))
        return motion + 50 * parallels(before, voicing) + 0.15 * abs(sum(voicing[1:]) - 182)

    return min(_voicings(chord), key=cost)


def parallels(before: Voicing, after: Voicing) -> int:
    """The number of parallel fifths and octaves between two voicings."""
    return sum(
        before[low] != after[low] and (before[high] - before[low]) % 12 == (after[high] - after[low]) % 12
        for low, high in combinations(range(4), 2)
        if (after[high] - after[low]) % 12 in (0, 7)
    )


@cache
def _voicings(chord: Chord) -> list[Voicing]:
    def note(key: int) -> int:
        return (key - TONIC) % 12

    keys = [key for key in _VOICES if note(key) in chord.tones and (note(key) in SCALE or key <= _HIGHEST_G)]
    return [
        (chord.bass_key, low, middle, high)
        for low, middle, high in combinations(keys, 3)
        if len(notes := set(map(note, (low, middle, high)))) == 3 and chord.tones[1] in notes
        if middle - low > 2 or low >= 57
        if high - low <= 14
    ]
