"""The themes of data/music.toml."""

from functools import cache
from typing import Any

import msgspec

from greenhouse.ecs import Value
from greenhouse.files.shipped import shipped_table
from greenhouse.sound.harmony import CHORDS, Chord

_LETTERS = {"D": 0, "E": 1, "F#": 2, "A": 3, "B": 4}


class Sung(Value):
    """A note of a melody. Its times are in beats."""

    at: float
    length: float
    step: int


Melody = tuple[Sung, ...]


class Tune(Value):
    """One theme. docs/sound.md describes its keys."""

    tempo: float
    beats: float
    pulses: tuple[float, ...]
    motif: Melody
    aside: Melody
    verses: tuple[tuple[Chord, ...], ...]
    bridges: tuple[tuple[Chord, ...], ...]
    lead: str
    second: str
    backing: str
    figures: tuple[str, ...]
    bass: tuple[str, ...]
    room: dict[str, float]
    swing: float = 0
    octave: int = 0
    lush: bool = False


def known(theme: str) -> str:
    """The same name if there is such a theme, and otherwise that of the fallback."""
    file = shipped_table("music")
    return theme if theme in file["themes"] else str(file["fallback"])


@cache
def tune_of(theme: str) -> Tune:
    themes = shipped_table("music")["themes"]
    own = themes[known(theme)]
    values: dict[str, Any] = themes.get(own.get("like"), {}) | own
    for key in ("motif", "aside"):
        values[key] = _melody(values[key], values["beats"])
    for key in ("verses", "bridges"):
        values[key] = [[CHORDS[name] for name in line.split()] for line in values[key]]
    return msgspec.convert(values, Tune)


def _melody(text: str, beats: float) -> Melody:
    """Read bars such as "D5:2 F#5:1 -:1 | A4:4". Each word is a note or a rest, and its length in beats."""
    notes, at = [], 0.0
    for number, bar in enumerate(text.split("|"), 1):
        for name, length in (word.split(":") for word in bar.split()):
            if name != "-":
                notes.append(Sung(at, float(length), _LETTERS[name[:-1]] + 5 * (int(name[-1]) - 4)))
            at += float(length)
        if at != number * beats:
            raise ValueError(f'"{bar.strip()}" is not {beats} beats long')
    return tuple(notes)
