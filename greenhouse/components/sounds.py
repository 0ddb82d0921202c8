"""A sound, as notes. Every pitch is a step of one pentatonic scale, so any sounds agree with one another."""

from typing import Literal, get_args

from msgspec.structs import force_setattr

from greenhouse.checks import check_choice, check_kind, tuple_of
from greenhouse.ecs import Value

Voice = Literal["glass", "wood", "water", "breath", "thud"]


class Note(Value):
    voice: Voice
    step: int = 0
    """Steps of the scale above the D over middle C; five make an octave."""
    at: float = 0
    length: float = 0.4
    volume: float = 1

    def __post_init__(self) -> None:
        check_choice("voice", self.voice, get_args(Voice))
        check_kind("a note's step", self.step, int)


class Sound(Value):
    notes: tuple[Note, ...]
    volume: float = 1

    def __post_init__(self) -> None:
        force_setattr(self, "notes", tuple_of("a sound's notes", self.notes, Note))  # type: ignore[arg-type]


def arpeggio(voice: Voice, steps: tuple[int, ...], gap: float, length: float = 0.5) -> tuple[Note, ...]:
    return tuple(Note(voice, step, number * gap, length) for number, step in enumerate(steps))
