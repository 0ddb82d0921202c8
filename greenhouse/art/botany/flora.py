"""The format of data/plants.toml.

Lengths are in hundredths, points are (across, up), and angles are degrees from upright.
"""

from functools import cache

import msgspec

from greenhouse.art.forms import Point
from greenhouse.ecs import Value
from greenhouse.files.shipped import shipped_table


class Whorl(Value):
    """Copies of one shape, arranged round a point. A leaf, a flower or a fruit is a few whorls, painted in
    order.
    """

    shape: str = ""
    """A name in `outlines`. With none the shape is a disc, and `size` is its radius."""
    size: float = 100
    girth: float = 30
    """Half its width, in hundredths of its length."""
    teeth: int = 0
    notch: float = 20
    """How deep the gaps between teeth are."""
    curl: float = 0
    count: int = 1
    spread: float = 360
    turn: float = 0
    at: Point = (0, 0)
    out: float = 0
    """How far from `at` each shape starts."""
    squash: float = 100
    rows: int = 1
    """Each row is `shrink` times the last in size, `rise` higher and `glow` lighter."""
    shrink: float = 75
    rise: float = 0
    glow: float = 0
    paint: int | str = 0
    """A colour, or an index into the colours of the part that bears it."""
    light: float = 0
    fold: float = 0
    """How much lighter one half is than the other."""
    edge: bool = False
    """Whether it has a thin shadow, to set it apart from what lies behind."""


class Part(Value):
    """Some stems, and the leaves or flowers on them. With no `tips`, `fan` or `mound`, it uses the previous
    part's stems.
    """

    tips: tuple[Point, ...] = ()
    """Where the stems end. The first listed are the first to grow."""
    fan: tuple[float, float, float, float] | None = None
    """The stems end along an ellipse: its centre's height, its two radii, and the angle to either side."""
    mound: tuple[float, float, float] | None = None
    """The stems end anywhere inside an ellipse: its centre's height and its two radii."""
    count: int = 1
    roots: tuple[Point, ...] = ((0, 0),)
    foot: float = 15
    """How far each root moves across towards its tip, in hundredths of the way."""
    sweep: float = 100
    """0 for straight stems, 100 for those that rise and then lean, negative for those that lean and then rise."""
    arch: float = 0
    bow: float = 0
    stem: float = 0
    """The stem's width. With 0 it is not painted."""
    taper: float = 60
    """The stem's width at its tip, as a percentage."""
    blade: float = 0
    """The width of a stem that is itself a leaf."""
    widths: tuple[float, ...] = (40, 78, 95, 100, 92, 65, 0)
    """How a blade's width changes along it."""
    ripple: float = 0
    bark: str = ""
    """The stem's colour, if not the leaves'."""
    wood: bool = False
    """Whether the stems are woody: all are there at every stage of growth, and none droops."""

    form: str = ""
    size: float = 20
    each: int = 1
    """How many leaves or flowers a stem bears, spaced between the two percentages in `along`."""
    along: Point = (100, 100)
    sizes: tuple[float, ...] = (100,)
    """How their size changes along the stem."""
    angle: float = 0
    """Their angle from the stem, to each side in turn."""
    paired: bool = False
    aim: float | None = None
    """Their angle outwards from upright, whichever way the stem runs."""
    loose: float = 10
    """How many degrees each may turn at random."""
    bloom: bool = False
    falls: bool = False
    """Whether they drop off a withered plant."""
    colours: tuple[str, ...] = ()
    """Their colours, if not the species' own."""
    mixed: tuple[str, ...] = ()
    """Colours that take turns with the first, stem by stem."""
    light: float = 0


class Species(Value):
    """One plant: its colours, and its parts from back to front."""

    title: str
    leaf: tuple[str, ...]
    parts: tuple[Part, ...]
    flower: tuple[str, ...] = ()
    wet: bool = False
    """Whether it stands in a bowl of water, and not in soil."""


class Flora(Value):
    """The whole file: the named outlines, the leaves and flowers made from them, and the plants."""

    outlines: dict[str, tuple[Point, ...]]
    forms: dict[str, tuple[Whorl, ...]]
    plants: dict[str, Species]


@cache
def flora() -> Flora:
    return msgspec.convert(shipped_table("plants"), Flora)


def species() -> dict[str, Species]:
    """The plants by name, in the order of the campaign's beds."""
    return flora().plants
