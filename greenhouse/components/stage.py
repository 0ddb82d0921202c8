"""The stage's components. Distances are in cells from the board's top left, and times in seconds."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Any

from greenhouse.components.events import Fired
from greenhouse.components.sounds import Sound
from greenhouse.ecs import Bundle, Cell, Entity, Value

EFFECT_DEPTH = 100


# Whatever has these three is drawn.


@dataclass(slots=True)
class Transform:
    """Where its middle is, how far it is stretched each way, and its turn in degrees clockwise."""

    x: float
    y: float
    across: float = 1
    down: float = 1
    angle: float = 0


@dataclass(slots=True)
class Sprite:
    """The picture that it shows. One with a greater depth is drawn on top."""

    picture: Any
    size: float = 1
    """In cells: the size at which its picture is painted. To animate a size, stretch the transform: that needs no new texture."""
    depth: float = EFFECT_DEPTH


@dataclass(slots=True)
class Tint:
    """Its picture is multiplied by this colour and opacity."""

    colour: str = "#ffffff"
    alpha: float = 1


class Additive(Value):
    """It is drawn with additive blending, as light."""


class Glow(Value):
    """A pulsing light is drawn behind it, as for a special."""

    colour: str


class Ceiling(Value):
    """A new piece that is falling in from outside the board. It is clipped at the edge of the cell where it enters."""

    cell: Cell
    step: Cell
    """The way that it is going, in rows and columns."""


class Overlay(Value):
    """It is drawn over the particles, and does not shake with the board."""


class Banner(Value):
    """Part of the headline above the board. The next headline replaces it."""


class Lasting(Value):
    """A sprite that mirrors no piece and yet stays when the board is at rest, such as a flower after a win."""


class Particle(Value):
    """Its position, speed and age are row `slot` of the particle arrays."""

    slot: int


@dataclass(slots=True)
class Mirrors:
    """Stands for one entity of the rules world, and remembers what it last showed."""

    entity: Entity
    cell: Cell
    bundle: Bundle
    hidden: bool = False


# The mirror marks what differs with these four. The system that animates a difference takes its mark off.


class Arrived(Value):
    """Its piece is new on the board."""


class Displaced(Value):
    """Its piece has moved here from `source`."""

    source: Cell


class Changed(Value):
    """Its piece has other components than it had."""

    was: Bundle


class Departed(Value):
    """Its piece has left the board. This takes the place of its `Mirrors`."""

    cell: Cell
    bundle: Bundle


class Ease(StrEnum):
    """An easing curve: how a tween's progress follows its time."""

    LINEAR = "linear"
    IN = "in"
    BACK_IN = "back_in"
    OUT = "out"
    SMOOTH = "smooth"
    OVERSHOOT = "overshoot"


@dataclass(slots=True)
class Tween:
    """An animation of another entity. A `Shift`, `Fade`, `Route` or `Spiral` beside it says what changes."""

    target: Entity
    duration: float
    ease: Ease = Ease.SMOOTH
    age: float = 0
    """Negative until it starts."""
    share: float = 0
    """How much of the way it has come, after easing."""


@dataclass(slots=True)
class Shift:
    """A tween of the target's `Transform`, from whatever values it has when the tween starts."""

    to: dict[str, float]
    """By the names of a transform's fields."""
    legs: list[tuple[str, float, float]] | None = None
    """Once it has started: each field's name, its first value, and how far it has to go."""


@dataclass(slots=True)
class Fade:
    """A tween of the target's opacity."""

    to: float
    start: float | None = None


class Route(Value):
    """A tween of the target's place through these points. Each leg takes an equal share of the way."""

    points: tuple[tuple[float, float], ...]


@dataclass(slots=True)
class Spiral:
    """A tween of the target's place, round a point and into it. Points are complex numbers, x + yj."""

    centre: complex
    turns: float
    start: complex | None = None


@dataclass(slots=True)
class Lifetime:
    """The seconds until it expires."""

    left: float


class Jolt(Value):
    """A push and a flash on another sprite, in the last `seconds` of this entity's lifetime.

    It only changes how the target is drawn, so it never fights a tween.
    """

    target: Entity
    seconds: float
    dx: float = 0
    dy: float = 0
    light: float = 0
    """Up to 1 it is lit, and down to -1 it is in shade."""
    builds: bool = False
    """The push grows until the end, trembling. Otherwise it is sudden, and springs back."""


class BlocksRules(Value):
    """The next beat waits for as long as this exists."""


class Withholds(Value):
    """Points, moves or a piece that the rules have counted, but that the HUD leaves out until this entity is gone."""

    points: int = 0
    moves: int = 0
    piece: str = ""


class Expired(Value):
    """Its lifetime ran out in this frame, at the end of which it is swept away."""


# These take effect when their entity expires, so a lifetime is also the way to make something happen later.


class Blast(Value):
    """A special goes off, with the look that its event names."""

    event: Fired
    colour: str


class Speck(IntEnum):
    """The shape of a particle."""

    SPARK = 0
    GLOW = 1
    SHARD = 2
    PETAL = 3


class Burst(Value):
    """Particles, thrown outwards from the entity's transform."""

    colour: str
    count: int
    speck: Speck = Speck.SPARK
    speed: float = 3
    size: float = 0.3
    life: float = 0.6


class Shines(Value):
    """A pool of light on the floor, as large as the entity's transform."""

    colour: str
    strength: float


class Stills(Value):
    """Hit-stop: everything on the stage freezes for so long."""

    seconds: float


class Reskin(Value):
    """The target takes the picture of what it now mirrors, and springs back from this size."""

    target: Entity
    swell: float


class Plays(Value):
    """A sound, raised by `rise` steps of the scale, and a rumble of the controller from 0 to 1."""

    sound: Sound
    rise: int = 0
    rumble: float = 0
