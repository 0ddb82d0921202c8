"""Pill Match's story, as its level file tells it, and its event."""

import math
from collections.abc import Mapping

from greenhouse.ecs.cells import Cell
from greenhouse.ecs.values import Event, Value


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
