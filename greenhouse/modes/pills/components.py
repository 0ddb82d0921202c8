"""Pill Match's data: the story from the level file, the state of a week, and the event for a wave."""

import math
from collections.abc import Mapping

from greenhouse.ecs import Cell, Component, Event, Value


class Dose(Value):
    """One card of the schedule: the tokens to match, in order, at one time of one day."""

    day: int
    time: int
    """An index into the story's `times`."""
    tokens: tuple[str, ...]
    message: str


class Time(Value):
    """A time of day, with the colours of its sky."""

    name: str
    sky: str
    horizon: str
    sun: str


class Theme(Value):
    """The story's colours."""

    board: str
    leaves: str
    prescribed: str
    over: str


class Story(Value):
    """All that a Pill Match level file says: the schedule, the scoring, the colours and the text."""

    doses: tuple[Dose, ...]
    steps: tuple[tuple[int, str], ...]
    """The schedule, one token at a time: the index of its dose, and the token's name."""
    times: tuple[Time, ...]
    reward: int
    penalty: int
    overdose_percent: int
    overdose_floor: int
    theme: Theme
    readouts: tuple[str, ...]
    text: Mapping[str, str]

    def required(self, step: int) -> str:
        """The token to match at this step. Past the last step, the schedule starts again."""
        return self.steps[step % len(self.steps)][1]

    def dose_at(self, step: int) -> Dose:
        return self.doses[self.steps[min(step, len(self.steps) - 1)][0]]

    def limit(self, prescribed: int) -> int:
        """How many wrong pills make an overdose, given how many prescribed ones have been taken."""
        return math.ceil(self.overdose_percent * max(prescribed, self.overdose_floor) / 100)


class Dosed(Event):
    """One wave of a cascade was scored: the cells with the required colour, the others, and the points for
    each lot.
    """

    prescribed: tuple[Cell, ...]
    over: tuple[Cell, ...]
    reward: int
    penalty: int
    advanced: bool


class Course(Component):
    """A resource: how far the player is through the schedule, and what has been taken."""

    step: int = 0
    days: tuple[tuple[int, int], ...] = ()
    """For each day so far: the prescribed pills taken, and the wrong ones."""

    @property
    def prescribed(self) -> int:
        return sum(day[0] for day in self.days)

    @property
    def over(self) -> int:
        return sum(day[1] for day in self.days)
