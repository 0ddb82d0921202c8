"""How a piece, a special and a kind of goal are declared, and the catalog that holds them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Final

from greenhouse.components.groups import Group, Shape
from greenhouse.components.level import Goal, Level, Problem
from greenhouse.components.resources import Firing
from greenhouse.components.sounds import Sound
from greenhouse.components.traits import BLOCKERS, GROUND, PIECES, Colour, Fires, Kind, Plain, Rank
from greenhouse.ecs.cells import Cell, Mask
from greenhouse.ecs.schedule import System
from greenhouse.ecs.values import Bundle, Component, Value
from greenhouse.ecs.world import World
from greenhouse.files.table import Table

ANY_GEM: Final = "gem"
"""In a special's pairings, any plain gem."""

_DEPTHS = {GROUND: 10, PIECES: 20, BLOCKERS: 30}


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
    reach: Callable[[World, Cell], Mask]
    """What it hits when it fires alone from a cell."""
    forms: Callable[[World, Group], bool | Component] | None = None
    """Whether a group makes it. A component means yes, and is added to the new piece."""
    rank: int = 0
    """Where a group could make several specials, the highest rank forms."""
    shapes: tuple[Shape, ...] = ()
    """Shapes that match on a level that lets this special form."""
    pairings: Mapping[str, Callable[[World, Pair], Iterable[Firing]]] = field(default_factory=dict)
    """By the partner's name. Two pieces with no pairing each fire alone."""
    effect: str = "ring"


@dataclass(frozen=True, kw_only=True, eq=False)
class GoalType:
    name: str
    read: Callable[[Table, Level], Goal]
    """Reads one [[goals]] section, and raises the table's error if the level cannot meet it."""
    measure: Callable[[World, Goal, int], int]
    """The progress after this beat, given the progress before it."""
    text: Callable[[Goal, str], str]
    """The goal as a line for the player, given its subject's title."""
    supply: Callable[[Level, Goal], int | None] = lambda level, goal: None
    """The most that the board can give, or None if there is no end to it."""
    wanted: Callable[[World, Goal], Mask] = lambda world, goal: 0
    """The cells where a hit would help. Hints steer towards them."""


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
    """For its card. Without one, the card swaps it or makes a match on or beside it."""
    sound: Sound | None = None
    """Played when it is hit or, for a gem, matched."""
    special: Special | None = None
    systems: tuple[System, ...] = ()
    goals: tuple[GoalType, ...] = ()
    configure: Callable[[Table, Level], Level] | None = None
    """Reads its own keys from a level file."""
    check: Callable[[Level], Iterable[Problem]] | None = None
    saves: tuple[type[Component], ...] = ()
    """Components and resources that its systems add, beyond those it starts with."""
    mode: str = "garden"

    def make(self, *components: Component) -> Bundle:
        """A new one. Any components given are added to its traits, or replace those of their type."""
        return self._made.changed(*components) if components else self._made

    @cached_property
    def _made(self) -> Bundle:
        first_look = list(self.glyph.values())[:1] if isinstance(self.glyph, Mapping) else []
        fires = [Fires()] if self.special else []
        return Bundle(self.layer, Kind(self.name), *fires, *first_look, *self.traits)


@dataclass(frozen=True, eq=False)
class Catalog:
    """The pieces and kinds of goal that levels may use. Their order settles ties and the order of systems."""

    pieces: tuple[Piece, ...]
    goals: tuple[GoalType, ...] = ()

    def __getitem__(self, name: str) -> Piece:
        return self._by_name[name]

    def __contains__(self, name: str) -> bool:
        return name in self._by_name

    def of(self, bundle: Bundle) -> Piece:
        return self._by_name[bundle[Kind].name]

    def with_pieces(self, *pieces: Piece) -> Catalog:
        return Catalog(self.pieces + pieces, self.goals)

    def for_mode(self, mode: str) -> Catalog:
        if mode not in self._modes:
            self._modes[mode] = Catalog(tuple(p for p in self.pieces if p.mode == mode), self.goals)
        return self._modes[mode]

    @cached_property
    def _modes(self) -> dict[str, Catalog]:
        return {}

    @cached_property
    def _by_name(self) -> dict[str, Piece]:
        return {piece.name: piece for piece in self.pieces}

    @cached_property
    def colours(self) -> tuple[str, ...]:
        return tuple(piece.name for piece in self.pieces if Plain in piece.make() and Colour in piece.make())

    @cached_property
    def tile(self) -> Piece:
        """What a rising stack is dealt from."""
        return next(piece for piece in self.pieces if Rank in piece.make())

    @cached_property
    def specials(self) -> tuple[Piece, ...]:
        """Those that a match can form, highest rank first."""
        ranked = [
            (piece.special.rank, piece) for piece in self.pieces if piece.special and piece.special.forms
        ]
        return tuple(piece for _, piece in sorted(ranked, key=lambda entry: -entry[0]))

    @cached_property
    def goal_types(self) -> dict[str, GoalType]:
        return {goal.name: goal for goal in (*self.goals, *(g for piece in self.pieces for g in piece.goals))}

    @cached_property
    def depths(self) -> dict[str, int]:
        """Every layer with its depth, the top one first."""
        own = {piece.layer: piece.depth or 0 for piece in self.pieces}
        return dict(sorted((own | _DEPTHS).items(), key=lambda entry: -entry[1]))
