"""What the stage world holds. Distances are in cells from the board's top left, and times in seconds."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from greenhouse.ecs.cells import Cell, Mask
from greenhouse.ecs.entities import LooseEntities
from greenhouse.ecs.values import Bundle, Event, Value
from greenhouse.ecs.world import World

Stage = LooseEntities
Ease = Callable[[float], float]

EFFECT_DEPTH = 100


@dataclass(slots=True, eq=False)
class Sprite:
    picture: Any
    x: float
    y: float
    depth: float = EFFECT_DEPTH
    size: float = 1
    """The size that its picture is painted for. Animate `across` and `down` instead: they need no new texture."""
    across: float = 1
    down: float = 1
    angle: float = 0
    alpha: float = 1
    colour: str = "#ffffff"
    light: bool = False
    ceiling: float | None = None
    """Nothing of it shows above this line: it is coming in from behind the frame."""
    glow: str | None = None


@dataclass(slots=True, eq=False)
class Tween:
    """Takes some of a sprite's fields from wherever they are when it starts to the values in `to`."""

    sprite: Sprite
    to: dict[str, float]
    duration: float
    ease: Ease
    holds: bool
    """The rules wait for it."""
    age: float
    """Negative until it starts."""
    start: dict[str, float] | None = None


@dataclass(slots=True, eq=False)
class Cue:
    """Something to do after a while."""

    wait: float
    then: Callable[[], None]
    holds: bool = False


class Particle(Value):
    """Its position, speed and age are row `slot` of the particle arrays."""

    slot: int


@dataclass(slots=True)
class Reflection:
    """The sprite that stands for one entity of the rules world, and what it last showed."""

    entity: int
    sprite: Sprite
    cell: Cell
    bundle: Bundle
    hidden: bool = False


@dataclass
class Show:
    """The rules world on show, and what happened in it this frame."""

    world: World
    events: Sequence[Event] = ()
    changed: bool = True
    reflections: dict[int, Reflection] = field(default_factory=dict)
    reached: dict[Cell, float] = field(default_factory=dict)
    """When this beat's blasts arrive at each cell."""
    settled_after: float = 0
    """When this beat's moving pieces come to rest."""


@dataclass
class Clock:
    dt: float = 0
    now: float = 0
    speed: float = 1
    flashed: float = -1
    """When the last flash began."""
    calm: bool = False
    """Reduced motion: no shake, particles or idle glow."""
    thrifty: bool = False
    """Low quality: half the particles, and no wide glows."""


@dataclass
class View:
    """Where the board is on screen, in pixels."""

    left: int = 0
    top: int = 0
    cell: int = 64
    shake: float = 0
    targets: dict[str, tuple[float, float]] = field(default_factory=dict)
    """Where things fly to or from, by the name of a goal's subject or of a readout."""

    def pixel(self, x: float, y: float) -> tuple[float, float]:
        return self.left + x * self.cell, self.top + y * self.cell

    def point(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.left) / self.cell, (y - self.top) / self.cell


@dataclass
class Marks:
    """What the player is pointing at. None of it is game state."""

    cursor: Cell | None = None
    selected: Cell | None = None
    hinted: tuple[Cell, ...] = ()
    path: tuple[Cell, ...] = ()
    shaded: Mask = 0
    coordinates: bool = False


@dataclass
class Withheld:
    """What the rules have counted but the picture has not yet delivered to the HUD."""

    points: int = 0
    moves: int = 0
    pieces: dict[str, int] = field(default_factory=dict)
