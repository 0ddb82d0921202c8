"""Keeps a theme's time: turns its bars and beats into seconds, with a player's small unevenness."""

from collections.abc import Iterator
from math import ceil
from random import Random

from greenhouse.sound.composer import Composer
from greenhouse.sound.cue import Cue
from greenhouse.sound.parts import Tone
from greenhouse.sound.tunes import Tune

_HURRY = 0.2
"""The share by which the tempo rises at full tension."""


class Performer:
    """Plays one theme, asking its composer for each bar as it is reached."""

    def __init__(self, tune: Tune, dice: Random) -> None:
        self._tune, self._dice = tune, dice
        self._composer = Composer(tune, dice)
        self._cue = Cue()
        self._waiting: list[Tone] = []
        self._beat = self._bar_ends = 0.0

    def begin_again(self) -> None:
        self._composer.begin_again()
        self._waiting, self._beat, self._bar_ends = [], 0, 0

    def follow(self, cue: Cue) -> None:
        """Tension waits for the bar line, but a win breaks in on the next beat."""
        if cue.won and not self._cue.won:
            self._bar_ends = min(self._bar_ends, ceil(self._beat))
            self._waiting = [tone for tone in self._waiting if tone.at < self._bar_ends]
        self._cue = cue

    def perform(self, seconds: float) -> Iterator[Tone]:
        """The notes that start in the next stretch, with their times in seconds from its start."""
        tune, dice = self._tune, self._dice
        tension = 0 if self._cue.won else min(self._cue.tension, 1)
        beat = 60 / tune.tempo / (1 + _HURRY * tension)
        start, self._beat = self._beat, self._beat + seconds / beat
        while self._beat > self._bar_ends:
            start, self._beat = start - self._bar_ends, self._beat - self._bar_ends
            self._waiting = [tone._replace(at=tone.at - self._bar_ends) for tone in self._waiting]
            self._waiting += self._composer.bar(self._cue)
            self._bar_ends = tune.beats
        due = [tone for tone in self._waiting if tone.at < self._beat]
        self._waiting = [tone for tone in self._waiting if tone.at >= self._beat]
        for tone in due:
            swung = tone.at + tune.swing * (1 - abs(2 * (tone.at % 1) - 1))
            yield tone._replace(
                at=(swung - start) * beat + dice.uniform(0, 0.012),
                length=tone.length * beat,
                force=tone.force * dice.uniform(0.92, 1.06),
            )
