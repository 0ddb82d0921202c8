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
    x: float
    y: float
    across: float = 1
    down: float = 1
    angle: float = 0


@dataclass(slots=True)
class Sprite:
    picture: Any
    size: float = 1
    """What its picture is painted for. To animate a size, stretch the transform: that needs no new texture."""
    depth: float = EFFECT_DEPTH


@dataclass(slots=True)
class Tint:
    colour: str = "#ffffff"
    alpha: float = 1


class Additive(Value):
    """Drawn as light."""


class Glow(Value):
    colour: str


class Ceiling(Value):
    """It is coming in from behind the frame, so nothing of it shows until it has entered this cell."""

    cell: Cell
    step: Cell
    """The way that it is going, in rows and columns."""


class Overlay(Value):
    """Drawn over the particles."""


class Banner(Value):
    """Part of the line above the board, which the next such line takes away."""


class Lasting(Value):
    """It stands for no entity, and yet stays when the board is at rest."""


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
    pass


class Displaced(Value):
    source: Cell


class Changed(Value):
    was: Bundle


class Departed(Value):
    cell: Cell
    bundle: Bundle


class Ease(StrEnum):
    LINEAR = "linear"
    IN = "in"
    BACK_IN = "back_in"
    OUT = "out"
    SMOOTH = "smooth"
    OVERSHOOT = "overshoot"


@dataclass(slots=True)
class Tween:
    """With a `Shift`, a `Fade`, a `Route` or a `Spiral`, it takes another entity from wherever that then is to new values."""

    target: Entity
    duration: float
    ease: Ease = Ease.SMOOTH
    age: float = 0
    """Negative until it starts."""
    share: float = 0
    """How much of the way it has come, after easing."""


@dataclass(slots=True)
class Shift:
    to: dict[str, float]
    """By the names of a transform's fields."""
    legs: list[tuple[str, float, float]] | None = None
    """Once it has started: each field's name, its first value, and how far it has to go."""


@dataclass(slots=True)
class Fade:
    to: float
    start: float | None = None


class Route(Value):
    """Through these points, each leg in an equal share of the way."""

    points: tuple[tuple[float, float], ...]


@dataclass(slots=True)
class Spiral:
    """Round a point, and into it."""

    centre: complex
    turns: float
    start: complex | None = None


@dataclass(slots=True)
class Lifetime:
    left: float


class Jolt(Value):
    """For the last `seconds` of its lifetime the target is drawn displaced, so it never fights a tween."""

    target: Entity
    seconds: float
    dx: float = 0
    dy: float = 0
    light: float = 0
    """Up to 1 it is lit, and down to -1 it is in shade."""
    builds: bool = False
    """It grows to the end, trembling. Otherwise it is a blow, which springs back."""


class BlocksRules(Value):
    """The next beat waits for as long as this exists."""


class Withholds(Value):
    """What the rules have counted, but the HUD may not show while this is on its way."""

    points: int = 0
    moves: int = 0
    piece: str = ""


class Expired(Value):
    """Its lifetime ran out in this frame, at the end of which it is swept away."""


# These take effect when their entity expires, so a lifetime is also the way to make something happen later.


class Blast(Value):
    event: Fired
    colour: str


class Speck(IntEnum):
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
    """The stage's time stops for so long."""

    seconds: float


class Reskin(Value):
    """The target takes the picture of what it now mirrors, and springs back from this size."""

    target: Entity
    swell: float


class Plays(Value):
    sound: Sound
    rise: int = 0
    rumble: float = 0
