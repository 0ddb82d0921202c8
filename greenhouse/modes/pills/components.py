"""Pill Match's story, as its level file tells it, how a week stands, and its event."""

import math
from collections.abc import Mapping

from greenhouse.ecs import Cell, Component, Event, Value


class Dose(Value):
    day: int
    time: int
    """Its place in the day, from 0."""
    tokens: tuple[str, ...]
    message: str


class Time(Value):
    """A time of day, and its light."""

    name: str
    sky: str
    horizon: str
    sun: str


class Theme(Value):
    board: str
    leaves: str
    prescribed: str
    over: str


class Story(Value):
    doses: tuple[Dose, ...]
    steps: tuple[tuple[int, str], ...]
    """For each step: which dose it is part of, and its token."""
    times: tuple[Time, ...]
    reward: int
    penalty: int
    overdose_percent: int
    overdose_floor: int
    theme: Theme
    readouts: tuple[str, ...]
    text: Mapping[str, str]

    def required(self, step: int) -> str:
        """Past the last step, the schedule is read as a loop."""
        return self.steps[step % len(self.steps)][1]

    def dose_at(self, step: int) -> Dose:
        return self.doses[self.steps[min(step, len(self.steps) - 1)][0]]

    def limit(self, prescribed: int) -> int:
        """The count of wrong pills that is an overdose."""
        return math.ceil(self.overdose_percent * max(prescribed, self.overdose_floor) / 100)


class Dosed(Event):
    """One wave: the cells that held the required colour, the others, and what each lot scored."""

    prescribed: tuple[Cell, ...]
    over: tuple[Cell, ...]
    reward: int
    penalty: int
    advanced: bool


class Course(Component):
    """How a week of Pill Match stands."""

    step: int = 0
    days: tuple[tuple[int, int], ...] = ()
    """Prescribed and over, for each day so far."""

    @property
    def prescribed(self) -> int:
        return sum(day[0] for day in self.days)

    @property
    def over(self) -> int:
        return sum(day[1] for day in self.days)
