"""The stage's resources: one of each to a stage."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from greenhouse.components.sounds import Sound
from greenhouse.ecs import Cell, Event, Mask, World


@dataclass
class Scene:
    """The rules world on show, and what happened in it this frame."""

    world: World
    events: Sequence[Event] = ()
    changed: bool = True
    last_beat: str | None = None


@dataclass
class Timing:
    """How the latest beat is played out."""

    weight: float = 0
    """How big it is, from 0 to 1. All that makes it felt is in proportion."""
    wind_up: float = 0
    """When its first special goes off."""
    swapped: tuple[Cell, ...] = ()
    pair: tuple[Cell, ...] = ()
    """The two specials that the beat before swapped with each other."""
    reached: dict[Cell, float] = field(default_factory=dict)
    """When its blasts arrive at each cell."""
    settled_after: float = 0
    """When its moving pieces come to rest."""
    gathers: dict[Cell, Cell] = field(default_factory=dict)
    """For a piece that goes into another, that one's cell."""
    heard: set[Sound] = field(default_factory=set)


@dataclass
class Clock:
    dt: float = 0
    now: float = 0
    speed: float = 1
    """The player's choice."""
    tempo: float = 1
    """The game's, on top of that."""
    still: float = 0
    """What is left of a moment in which nothing moves."""
    flashed: float = -1
    """When the last flash began."""
    calm: bool = False
    """Reduced motion: no shake, particles or idle glow."""
    thrifty: bool = False
    """Low quality: half the particles, and no wide glows."""
    liveliness: float = 1
    """The strength of ambient motion, from 1 to 0. It fades when there is no input, and is 0 with reduced motion."""

    def wave(self, speed: float) -> float:
        """A sine wave of so many radians a second, which dies away to 0 with the rest of the ambient motion."""
        return math.sin(self.now * speed) * self.liveliness


@dataclass
class View:
    """Where the board is on screen, in pixels."""

    left: int = 0
    top: int = 0
    cell: int = 64
    shake: float = 0
    callout_room: tuple[float, float] = (0, 0)
    """The width and height that are kept clear above the board's top row. With none, there are no callouts."""
    targets: dict[str, tuple[float, float]] = field(default_factory=dict)
    """Where things fly to or from, by the name of a goal's subject or of a readout."""

    def pixel(self, x: float, y: float) -> tuple[float, float]:
        return self.left + x * self.cell, self.top + y * self.cell

    def point(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.left) / self.cell, (y - self.top) / self.cell


class Headline(NamedTuple):
    """What a banner says, and how it looks."""

    text: str
    colour: str
    grandeur: float = 0.5
    """From 0 to 1: how large and ornate it is."""


@dataclass
class Expected:
    """What may soon be shown and is slow to paint. It is painted while the player thinks, and not in mid-cascade."""

    headlines: set[Headline] = field(default_factory=set)
    pictures: set[tuple[Any, float]] = field(default_factory=set)
    """Each with the size of its `Sprite`."""


@dataclass
class Marks:
    """What the player is pointing at. None of it is game state."""

    cursor: Cell | None = None
    selected: Cell | None = None
    hinted: tuple[Cell, ...] = ()
    faint: bool = False
    """What is hinted is only a nudge, and no advice."""
    path: tuple[Cell, ...] = ()
    shaded: Mask = 0
    shifted: dict[Cell, Cell] = field(default_factory=dict)
    """Where a half-made move would take each piece."""
    drifting: Mask = 0
    drift: tuple[float, float] = (0, 0)
    """How far those cells' pieces are dragged beyond that, across and down: half a cell at most."""
    coordinates: bool = False
