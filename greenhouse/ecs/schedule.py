"""The order in which systems run: beats, their phases, and the turn that steps through them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Final

from greenhouse.ecs.values import Event, Value
from greenhouse.ecs.world import World

MAX_LAPS: Final = 1000

RuleSystem = Callable[[World], None]
Phases = Mapping[str, Mapping[str, Sequence[RuleSystem]]]
"""Beat, then phase, then the systems of that phase, all in running order."""

Runner = Callable[[Callable[[Any], None], Any], None]
"""Calls a system on a world. The frame-stats HUD passes one that also times it."""

Stop = Callable[[str, str | None], bool]
"""Given the beat that has just run and the one that is due: whether to leave the turn there."""


class System(Value):
    """A rule system that a piece or a mod adds to a phase of a beat. It runs after the game's own in that phase."""

    run: RuleSystem
    beat: str
    phase: str


class Beat(Value):
    """One visible step of a turn, such as a clear or a fall, with the events that it reported."""

    name: str
    events: tuple[Event, ...]


class RunawayTurnError(RuntimeError):
    """A turn ran one beat so many times that it is taken to be endless."""


def begin_turn(world: World) -> list[Event]:
    """Start a new log of events, and return the list that it grows in."""
    world._turn_log = []
    begin_beat(world)
    return world._turn_log


def begin_beat(world: World) -> None:
    """From now on, `world.events` leaves out what was reported before."""
    world._beat_log, world._beat_start = {}, len(world._turn_log)


class Schedule:
    """The systems of each beat, in running order: a game's table, with those that pieces and mods add."""

    def __init__(self, phases: Phases, added: Iterable[System] = ()) -> None:
        table = {beat: {phase: list(rules) for phase, rules in row.items()} for beat, row in phases.items()}
        for system in added:
            name = getattr(system.run, "__name__", "a system")
            if system.beat not in table:
                raise ValueError(f'{name} asks for a beat "{system.beat}"; the beats are {", ".join(table)}')
            if system.phase not in (row := table[system.beat]):
                raise ValueError(
                    f'{name} asks for a phase "{system.phase}"; "{system.beat}" has {", ".join(row)}'
                )
            table[system.beat][system.phase].append(system.run)
        self.beats: dict[str, tuple[RuleSystem, ...]] = {
            beat: tuple(rule for rules in row.values() for rule in rules) for beat, row in table.items()
        }


class Turn:
    """One run of a turn script. The script names a beat, and may look at the world before naming the next."""

    def __init__(self, world: World, schedule: Schedule, script: Iterator[str]) -> None:
        self.events = begin_turn(world)
        self.beats_run: list[str] = []
        self._world = world
        self._beats = schedule.beats
        self._script = script
        self._systems_run = 0
        self.due = next(script, None)

    @property
    def system_due(self) -> RuleSystem | None:
        return next(iter(self._beats[self.due][self._systems_run :]), None) if self.due else None

    def step(self, runner: Runner | None = None, systems: int | None = None) -> Beat | None:
        """Run the rest of the beat that is due, or only so many of its systems. A beat is returned once it ends."""
        if (name := self.due) is None:
            return None
        world, rules = self._world, self._beats[name]
        if not self._systems_run:
            self._check_laps(name)
            begin_beat(world)
        chosen = rules[self._systems_run :][:systems]
        for rule in chosen:
            if runner is None:
                rule(world)
            else:
                runner(rule, world)
        self._systems_run += len(chosen)
        if self._systems_run < len(rules):
            return None
        self._systems_run = 0
        self.beats_run.append(name)
        self.due = next(self._script, None)
        return Beat(name, tuple(self.events[world._beat_start :]))

    def finish(self, until: Stop | None = None) -> None:
        """Run whole beats to the end, or until told to stop. It skips the bookkeeping of `step`, for bots' sake."""
        world, beats, script, ran = self._world, self._beats, self._script, self.beats_run
        while (name := self.due) is not None:
            if len(ran) >= MAX_LAPS:
                self._check_laps(name)
            begin_beat(world)
            for rule in beats[name]:
                rule(world)
            ran.append(name)
            self.due = next(script, None)
            if until and until(name, self.due):
                return

    def _check_laps(self, name: str) -> None:
        if self.beats_run.count(name) >= MAX_LAPS:
            raise RunawayTurnError(f'the "{name}" beat ran {MAX_LAPS} times in one turn')
