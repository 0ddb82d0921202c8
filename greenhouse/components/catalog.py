"""How a piece, a special and a kind of goal are declared, and the catalog that holds them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Final

from greenhouse.components.effects import Effect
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
from greenhouse.files.text import shown

ANY_GEM: Final = "gem"
"""In a special's pairings, anything with a colour that is no special."""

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
    effect: str | Effect = "ring"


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
    headway: Callable[[World, Goal], float] | None = None
    """Work done that the count does not show yet, in units of the count. Hints try to raise it."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Booster:
    """Help that stars earn. It costs no move, and marks a win as assisted."""

    name: str
    title: str
    rule: str
    paint: Callable[[Any], None]
    stars: int
    """One is earned for every so many stars."""
    cells: int
    """How many the player picks: none, one, or two that share an edge."""
    use: Callable[[World, tuple[Cell, ...]], None]
    allowed: Callable[[World, tuple[Cell, ...]], bool] = lambda world, cells: True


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
    mode: str = "garden"

    def make(self, *components: Component) -> Bundle:
        """A new one. Any components given are added to its traits, or replace those of their type."""
        return self._made.changed(*components) if components else self._made

    def component_types(self) -> list[type[Component]]:
        looks = self.glyph.values() if isinstance(self.glyph, Mapping) else ()
        return [*(type(component) for component in (*self.traits, *looks)), *filter(None, [self.number])]

    @cached_property
    def _made(self) -> Bundle:
        first_look = list(self.glyph.values())[:1] if isinstance(self.glyph, Mapping) else []
        fires = [Fires()] if self.special else []
        return Bundle(self.layer, Kind(self.name), *fires, *first_look, *self.traits)


@dataclass(frozen=True, kw_only=True, eq=False)
class Mod:
    """What a mod's file calls MOD."""

    name: str
    version: str
    api: int
    """The version of `greenhouse.modding` that it needs."""
    pieces: tuple[Piece, ...] = ()
    goals: tuple[GoalType, ...] = ()
    boosters: tuple[Booster, ...] = ()
    systems: tuple[System, ...] = ()
    """For every Garden level. A piece's systems run only on the levels that use its mod."""
    levels: Mapping[str, str | Path] = field(default_factory=dict)
    """By name: the text of a level file, or its path."""


class Installed(Value):
    """A mod in a catalog, with what its loader found out."""

    mod: Mod
    home: Path | None = None
    """Its file or folder."""
    components: tuple[type[Component], ...] = ()


@dataclass(frozen=True, eq=False)
class Catalog:
    """The pieces and kinds of goal that levels may use. Their order settles ties and the order of systems."""

    pieces: tuple[Piece, ...]
    goals: tuple[GoalType, ...] = ()
    boosters: tuple[Booster, ...] = ()
    mods: tuple[Installed, ...] = ()
    absent: Mapping[str, str] = field(default_factory=dict)
    """Mods that were found but are not in it, and why."""

    def __getitem__(self, name: str) -> Piece:
        return self._by_name[name]

    def __contains__(self, name: str) -> bool:
        return name in self._by_name

    def of(self, bundle: Bundle) -> Piece:
        return self._by_name[bundle[Kind].name]

    def with_pieces(self, *pieces: Piece) -> Catalog:
        return replace(self, pieces=self.pieces + pieces)

    def with_mod(self, added: Installed) -> Catalog:
        mod = added.mod
        return replace(
            self,
            pieces=(*self.pieces, *mod.pieces),
            goals=(*self.goals, *mod.goals),
            boosters=(*self.boosters, *mod.boosters),
            mods=(*self.mods, added),
        )

    def for_mode(self, mode: str) -> Catalog:
        """A mod stays if it has anything for that mode."""
        if mode not in self._parts:
            mods = (m for m in self.mods if mode == "garden" or any(p.mode == mode for p in m.mod.pieces))
            pieces = (piece for piece in self.pieces if piece.mode == mode)
            self._parts[mode] = replace(self, pieces=tuple(pieces), mods=tuple(mods))
        return self._parts[mode]

    def with_only(self, names: Iterable[str]) -> Catalog:
        """Without any mods but these."""
        if (kept := frozenset(names)) not in self._parts:
            left = [
                part
                for m in self.mods
                if m.mod.name not in kept
                for part in (*m.mod.pieces, *m.mod.goals, *m.mod.boosters)
            ]
            self._parts[kept] = replace(
                self,
                pieces=tuple(piece for piece in self.pieces if piece not in left),
                goals=tuple(goal for goal in self.goals if goal not in left),
                boosters=tuple(booster for booster in self.boosters if booster not in left),
                mods=tuple(m for m in self.mods if m.mod.name in kept),
            )
        return self._parts[kept] if self.mods else self

    def booster(self, name: str) -> Booster | None:
        return next((booster for booster in self.boosters if booster.name == name), None)

    @cached_property
    def _parts(self) -> dict[object, Catalog]:
        return {}

    @cached_property
    def mod_versions(self) -> dict[str, str]:
        return {m.mod.name: m.mod.version for m in self.mods}

    @cached_property
    def levels(self) -> dict[str, str | Path]:
        """The mods' levels, by names such as "frost/rink"."""
        return {
            f"{m.mod.name}/{name}".lower(): text for m in self.mods for name, text in m.mod.levels.items()
        }

    def lacks(self, names: Iterable[str]) -> str | None:
        """Why the first of these mods that is not here cannot be used."""
        missing = next((name for name in names if name not in self.mod_versions), None)
        if missing is None:
            return None
        return f"needs the mod {shown(missing)}, which {self.absent.get(missing, 'is not loaded')}"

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
