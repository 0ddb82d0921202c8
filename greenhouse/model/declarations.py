"""How a piece, a special, a kind of goal, a booster and a readout are declared."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from typing import Any, Final

from greenhouse.checks import check_choice, check_colour, check_function, check_kind, freeze
from greenhouse.components.effects import Effect, as_effect
from greenhouse.components.groups import Group, Shape
from greenhouse.components.resources import Firing
from greenhouse.components.sounds import Sound
from greenhouse.components.traits import BLOCKERS, GROUND, PIECES, Fires, Kind
from greenhouse.ecs import Bundle, Cell, Component, Mask, Size, System, Value, World, neighbours
from greenhouse.files.table import Table
from greenhouse.model.problems import Problem

DEFAULT_MODE: Final = "garden"
"""The game of a level or a piece that names none. The level format and the mod API fix it."""
AnyLevel = Any
"""A `Level`. A level holds the catalog of these declarations, so importing it here would make a circle."""
ANY_GEM: Final = "gem"
"""In a special's pairings, anything with a colour that is no special."""


def _endless(level: AnyLevel, goal: Goal) -> None:
    return None


def _nowhere(world: World, goal: Goal) -> Mask:
    return 0


def _side_by_side(world: World, cells: tuple[Cell, ...]) -> bool:
    return len(cells) < 2 or cells[1] in neighbours(cells[0])


class Goal(Value):
    """One thing that a level asks for, such as 20 rubies."""

    type: str
    target: int
    subject: str | None = None
    """The name of the piece that the goal is about."""
    everything: bool = False
    """The level asked for "all": what spreads must be cleared too."""


class Pair(Value):
    """Where two swapped pieces landed. `own` holds the special whose pairing this is."""

    own: Cell
    partner: Cell
    target: Cell
    """The cell that the player swapped to: one of the other two."""


@dataclass(frozen=True)
class Demo:
    """The tiny board on a piece's card, as text, and the swap that it plays. Dots become gems other than ruby."""

    pieces: str
    swap: tuple[Cell, Cell]
    layers: Mapping[str, str] = field(default_factory=dict)
    level: str = ""
    """Any other keys of a level file, as TOML."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Special:
    """What makes a piece a special: how a match forms it, and what it hits when it fires."""

    reach: Callable[[World, Cell], Mask]
    """What it hits when it fires alone from a cell."""
    forms: Callable[[World, Group], bool | Component] | None = None
    """Whether a group makes it. A component means yes, and is added to the new piece."""
    rank: int = 0
    """Where a group could make several specials, the highest rank forms."""
    shapes: tuple[Shape, ...] = ()
    """Shapes that match on a level that lets this special form."""
    pairings: Mapping[str, Callable[[World, Pair], Iterable[Firing]]] = field(default_factory=dict)
    """What a swap with another piece fires, by that piece's name. Two pieces with no pairing each fire alone."""
    effect: str | Effect = "ring"
    sown: bool = False
    """Whether a finale may turn a spare move into it. Such a piece needs a colour."""

    def __post_init__(self) -> None:
        freeze(self, "a special", shapes=Shape)
        as_effect(self.effect)


@dataclass(frozen=True, kw_only=True, eq=False)
class GoalType:
    """A kind of goal that level files can ask for, such as "collect"."""

    name: str
    read: Callable[[Table, AnyLevel], Goal]
    """Reads one [[goals]] section, and raises the table's error if the level cannot meet it."""
    measure: Callable[[World, Goal, int], int]
    """The progress after this beat, given the progress before it."""
    text: Callable[[Goal, str], str]
    """The goal as a line for the player, given its subject's title."""
    supply: Callable[[AnyLevel, Goal], int | None] = _endless
    """The most that the board can give, or None if there is no end to it."""
    wanted: Callable[[World, Goal], Mask] = _nowhere
    """The cells where a hit would help. Hints steer towards them."""
    headway: Callable[[World, Goal], float] | None = None
    """Work done that the count does not show yet, in units of the count. Hints try to raise it."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Booster:
    """Help that stars earn. It costs no move, and a win with it sets no best score."""

    name: str
    title: str
    rule: str
    paint: Callable[[Any], None]
    stars: int
    """One is earned for every so many stars."""
    cells: int
    """How many the player picks: none, one or two."""
    use: Callable[[World, tuple[Cell, ...]], None]
    allowed: Callable[[World, tuple[Cell, ...]], bool] = _side_by_side


@dataclass(frozen=True, kw_only=True, eq=False)
class Piece:
    """Everything about one kind of thing on the board."""

    name: str
    title: str
    layer: str = PIECES
    depth: int | None = None
    """For a layer of its own: ground is at 10, pieces at 20 and blockers at 30."""
    glyph: str | Mapping[str, Component] | None
    """Its token in a level file, or several, each with the component that it stands for."""
    coloured: bool = False
    """It takes a gem's colour, written before its glyph."""
    number: type[Component] | None = None
    """The one-field component that a number after the glyph sets; `Health` if it has that."""
    most: int = 9
    """The largest such number."""
    traits: tuple[Component, ...] = ()
    paint: Callable[[Any, Bundle], None]
    """Draws it with a `Pen`."""
    stages: int = 1
    """How many points of health its picture tells apart. Any more are shown as a number."""
    tint: str = "#ffffff"
    """The colour of its sparks."""
    rule: str = ""
    """What it does and what hurts it, in a line for the player."""
    demo: Demo | None = None
    """The board shown on its card. Without one, the card swaps it or makes a match on or beside it."""
    sound: Sound | None = None
    """Played when it is hit or, for a gem, matched."""
    special: Special | None = None
    systems: tuple[System, ...] = ()
    goals: tuple[GoalType, ...] = ()
    configure: Callable[[Table, AnyLevel], AnyLevel] | None = None
    """Reads its own keys from a level file."""
    check: Callable[[AnyLevel], Iterable[Problem]] | None = None
    mode: str = DEFAULT_MODE
    produces: tuple[str, ...] = ()
    """The names of the pieces that it brings about, so that a goal may ask for them."""

    def __post_init__(self) -> None:
        freeze(self, self.name, traits=Component, systems=System, goals=GoalType, produces=str)
        check_colour(f"the tint of {self.name}", self.tint)
        for name, kind in (
            ("title", str),
            ("rule", str),
            ("layer", str),
            ("sound", Sound),
            ("special", Special),
            ("demo", Demo),
        ):
            if (value := getattr(self, name)) is not None or kind is str:
                check_kind(f"the {name} of {self.name}", value, kind)
        if self.special and self.special.sown and not self.coloured:
            raise ValueError(f"{self.name} is sown in place of a gem, so it must be coloured")
        if self.layer == PIECES and Size in component_types(self):
            raise ValueError(
                f"{self.name} has a Size, so it cannot fall or be swapped; "
                "put it on the blockers layer, with Solid(), Pins() and Seals()"
            )
        # A new layer is allowed, so only a near miss with no depth can be told from one.
        usual = GROUND, PIECES, BLOCKERS
        if (
            self.depth is None
            and self.layer not in usual
            and get_close_matches(self.layer, usual, cutoff=0.8)
        ):
            check_choice("layer", self.layer, usual)

    def make(self, *components: Component) -> Bundle:
        """A new one. Any components given are added to its traits, or replace those of their type."""
        return self._made.changed(*components) if components else self._made

    @cached_property
    def _made(self) -> Bundle:
        fires = [Fires()] if self.special else []
        return Bundle(self.layer, Kind(self.name), *fires, *looks_of(self)[:1], *self.traits)


def looks_of(piece: Piece) -> list[Component]:
    """The component that each of its glyphs stands for, if it has several."""
    return list(piece.glyph.values()) if isinstance(piece.glyph, Mapping) else []


def component_types(piece: Piece) -> list[type[Component]]:
    return [*map(type, (*piece.traits, *looks_of(piece))), *filter(None, [piece.number])]


@dataclass(frozen=True)
class Readout:
    """A figure in the HUD."""

    title: str
    value: Callable[[World], object]
    """It must change nothing."""

    def __post_init__(self) -> None:
        check_kind("a readout's title", self.title, str)
        check_function(f"the value of {self.title}", self.value, "world")
