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
    """The rules world has changed, and the sprites have yet to follow."""
    last_beat: str | None = None


@dataclass
class Timing:
    """The plan for showing the latest beat. Times are seconds from its start."""

    weight: float = 0
    """How much it hits, from 0 to 1. Recoil, light and hit-stop are in proportion."""
    wind_up: float = 0
    """When its first special goes off."""
    swapped: tuple[Cell, ...] = ()
    """The two cells that this beat swapped."""
    pair: tuple[Cell, ...] = ()
    """The two specials that the beat before swapped with each other."""
    reached: dict[Cell, float] = field(default_factory=dict)
    """When its blasts arrive at each cell."""
    settled_after: float = 0
    """When its moving pieces come to rest."""
    gathers: dict[Cell, Cell] = field(default_factory=dict)
    """For each piece that merges into a new special, the special's cell."""
    heard: set[Sound] = field(default_factory=set)
    """The sounds that have been started for it."""


@dataclass
class Clock:
    """The stage's time, and the player's settings for motion."""

    dt: float = 0
    """The seconds by which this frame moves the stage on."""
    now: float = 0
    """Real seconds since the board opened, whatever the speed."""
    speed: float = 1
    """The animation speed that the player has set."""
    tempo: float = 1
    """A further factor that the game sets, as for slow motion or a finale."""
    still: float = 0
    """The seconds that are left of a hit-stop."""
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
    """How far the board is shaking, in cells."""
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
    language: object = None
    """The one that was being spoken when they were listed."""


@dataclass
class Marks:
    """What the player is pointing at. None of it is game state."""

    cursor: Cell | None = None
    selected: Cell | None = None
    hinted: tuple[Cell, ...] = ()
    faint: bool = False
    """What is hinted is only a nudge, and no advice."""
    path: tuple[Cell, ...] = ()
    """The cells traced so far."""
    shaded: Mask = 0
    """The cells that a half-made move would hit."""
    shifted: dict[Cell, Cell] = field(default_factory=dict)
    """Where a half-made move would take each piece."""
    drifting: Mask = 0
    """The line of cells that is being slid."""
    drift: tuple[float, float] = (0, 0)
    """How far those cells' pieces are dragged beyond that, across and down: half a cell at most."""
    coordinates: bool = False
    """Rows and columns are numbered."""
