"""A sound, as notes. Every pitch is a step of one pentatonic scale, so any sounds agree with one another."""

from typing import Literal

from greenhouse.ecs.values import Value

Voice = Literal["glass", "wood", "water", "breath", "thud"]


class Note(Value):
    voice: Voice
    step: int = 0
    """Steps of the scale above the D over middle C; five make an octave."""
    at: float = 0
    length: float = 0.4
    volume: float = 1


class Sound(Value):
    notes: tuple[Note, ...]
    volume: float = 1


def arpeggio(voice: Voice, steps: tuple[int, ...], gap: float, length: float = 0.5) -> tuple[Note, ...]:
    return tuple(Note(voice, step, number * gap, length) for number, step in enumerate(steps))


class Senses:
    """Where sound and rumble go. This one is silent and still; the window puts a real one on the stage."""

    def play(self, sound: Sound, rise: int = 0) -> None:
        """`rise` transposes it by steps of the scale."""

    def rumble(self, strength: float, seconds: float) -> None:
        """`strength` is from 0 to 1."""
