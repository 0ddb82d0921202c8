"""A level, as systems see it. Reading one from a file is the job of `greenhouse.levels`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any

from greenhouse.checks import WrongAnswerError, check_choice
from greenhouse.components.groups import ACROSS, DOWN, Shape
from greenhouse.components.traits import CarriesTo, FallsTo, Kind, Pulls, Wall
from greenhouse.ecs import Bundle, Cell, Component, Mask, footprint
from greenhouse.model.catalog import Catalog
from greenhouse.model.declarations import Goal, Piece
from greenhouse.model.falling import FallMap, edges_of, fall_map
from greenhouse.model.grafts import Graft
from greenhouse.model.mode import FullMode
from greenhouse.model.problems import Problem

FEWEST_COLOURS = 3
"""In a game of matches."""


@dataclass(frozen=True, kw_only=True)
class Level:
    mode: str
    name: str
    origin: str = field(compare=False)
    """A shipped name such as "garden/07", or the path of the file."""
    source: str = field(compare=False, repr=False)
    """The text that it was read from, which saves and replays carry."""
    catalog: Catalog = field(compare=False, repr=False)
    balance: Mapping[str, int] = field(hash=False, repr=False)
    flavour: str = ""
    tip: str = ""
    random_seed: int = 1
    undo: bool = True
    moves: int | None = None
    rows: int = 0
    cols: int = 0
    cells: Mask = field(default=0, repr=False)
    """Every cell that is no hole."""
    layout: tuple[tuple[Cell, Bundle], ...] = field(default=(), repr=False)
    colours: tuple[str, ...] = ()
    specials: tuple[str, ...] = ()
    stars: tuple[int, ...] = ()
    goals: tuple[Goal, ...] = ()
    move_types: tuple[str, ...] = ()
    """The names of those that the player may make."""
    options: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """What pieces read from the file for themselves."""
    rules: object = None
    """The mode's own numbers, if it has any. Systems find them as a resource."""
    warnings: tuple[Problem, ...] = field(default=(), compare=False)

    def __getstate__(self) -> dict[str, Any]:
        """Without what is cached, which the rules compare by identity."""
        return {part.name: getattr(self, part.name) for part in fields(self)}

    def where(self, key: type[Component] | Component) -> Mask:
        """The cells that start with a type of component, or with one exact component."""
        mask = 0
        for placed in self.starting(key):
            mask |= footprint(*placed)
        return mask

    def starting(self, key: type[Component] | Component) -> list[tuple[Cell, Bundle]]:
        if isinstance(key, type):
            return [placed for placed in self.layout if key in placed[1]]
        return [placed for placed in self.layout if key in placed[1].components]

    def fall_from(self, cell: Cell, carried: bool = True) -> list[Cell]:
        """The cell, and each that a piece would fall or be carried through from it if nothing were in the way."""
        way: list[Cell] = []
        following: Cell | None = cell
        while following and following not in way:
            way.append(following)
            following = self._falls.feeds.get(following) or (
                self._carries.get(following) if carried else None
            )
        return way

    @cached_property
    def _carries(self) -> dict[Cell, Cell]:
        return {cell: bundle[CarriesTo].cell for cell, bundle in self.starting(CarriesTo)}

    @cached_property
    def _falls(self) -> FallMap:
        pulls = tuple((bundle[Pulls].way, footprint(cell, bundle)) for cell, bundle in self.starting(Pulls))
        links = tuple((cell, bundle[FallsTo].cell) for cell, bundle in self.starting(FallsTo))
        walls = ((b[Wall], footprint(cell, b)) for cell, b in self.starting(Wall) if b[Wall].falls)
        return fall_map(self.cells, pulls, links, edges_of(walls))

    @property
    def top(self) -> Mask:
        """Where each line of falling pieces begins, whichever way it falls."""
        return self._falls.top

    @property
    def bottom(self) -> Mask:
        """Where each line of falling pieces ends."""
        return self._falls.bottom

    @cached_property
    def produced(self) -> frozenset[str]:
        """The names of the pieces that its own may produce, and that those may in turn."""
        makers = {*(bundle[Kind].name for _, bundle in self.layout), *self.colours, *self.specials}
        made: set[str] = set()
        while (
            new := {n for maker in makers if maker in self.catalog for n in self.catalog[maker].produces}
            - made
        ):
            made, makers = made | new, new
        return frozenset(made)

    def with_option(self, name: str, value: object) -> Level:
        return replace(self, options={**self.options, name: value})

    def changed(
        self,
        *,
        colours: Sequence[str] | None = None,
        specials: Sequence[str] | None = None,
        cells: Mask | None = None,
        balance: Mapping[str, int] | None = None,
    ) -> Level:
        """An altered copy, for a graft. A colour that is listed twice is dealt twice as often, and cells can only be closed."""
        if isinstance(colours, str) or isinstance(specials, str):
            raise TypeError('colours and specials are lists of names, such as [*level.colours, "ruby"]')
        if cells is not None and not (isinstance(cells, int) and self.cells & cells):
            raise ValueError("cells must be a mask of those that stay open, such as ~row_of((0, 0))")
        for colour in colours or ():
            check_choice("colour", colour, self.catalog.colours)
        if colours is not None and len(set(colours)) < (fewest := FEWEST_COLOURS if self.shapes else 1):
            raise ValueError(f"a level needs {fewest} or more colours, and this leaves {len(set(colours))}")
        for name in specials or ():
            check_choice("special", name, [piece.name for piece in self.catalog.specials])
        for name in balance or ():
            check_choice("balance number", name, self.balance)
        return replace(
            self,
            colours=tuple(colours or self.colours),
            specials=self.specials if specials is None else tuple(specials),
            cells=self.cells if cells is None else self.cells & cells,
            balance={**self.balance, **(balance or {})},
        )

    @cached_property
    def _grafts(self) -> tuple[Graft, ...]:
        return tuple(self.catalog.grafts[name] for name in self.options.get("grafted", ()))

    @cached_property
    def _with_grafts(self) -> dict[tuple[str, ...], Level]:
        return {(): self}

    def with_pieces(self, *placed: tuple[Cell, Bundle]) -> Level:
        """Each takes the place of whatever was on its layer in its cell."""
        taken = {(cell, bundle.layer) for cell, bundle in placed}
        return replace(
            self, layout=(*(old for old in self.layout if (old[0], old[1].layer) not in taken), *placed)
        )

    @cached_property
    def targets(self) -> tuple[int, ...]:
        return tuple(goal.target for goal in self.goals)

    @cached_property
    def gems(self) -> tuple[Bundle, ...]:
        """The plain gem of each of the level's colours."""
        return tuple(self.catalog[colour].make() for colour in self.colours)

    @cached_property
    def forming(self) -> tuple[Piece, ...]:
        """The specials that may form here, the first choice first."""
        return tuple(piece for piece in self.catalog.specials if piece.name in self.specials)

    @cached_property
    def shapes(self) -> tuple[Shape, ...]:
        """Everything that matches here. Matching, dealing and move listing all read this one list."""
        if not mode_of(self).matching:
            return ()
        own = (shape for piece in self.forming if piece.special for shape in piece.special.shapes)
        return tuple(dict.fromkeys((ACROSS, DOWN, *own)))


def mode_of(level: Level) -> FullMode:
    return level.catalog.modes[level.mode]


def as_written(level: Level) -> Level:
    """The level as its file gives it, without what any graft has changed."""
    written: Level = level.options.get("as_written", level)
    return written


def grafts_of(level: Level) -> tuple[Graft, ...]:
    """The grafts in force."""
    return level._grafts


def with_grafts(level: Level, names: tuple[str, ...]) -> Level:
    """The level with just these grafts in force. Raises `ValueError` for a name that is none."""
    level = written = as_written(level)
    if names not in written._with_grafts:
        for name in names:
            if not written.catalog.grafts:
                raise ValueError(
                    f'the game "{written.mode}" has no grafts; a graft is for the `mode` that it names'
                )
            check_choice("graft", name, written.catalog.grafts)
            amend = written.catalog.grafts[name].amend
            if amend and not isinstance(level := amend(level), Level):
                raise WrongAnswerError(amend, level, "a level, such as level.changed(...) gives")
        written._with_grafts[names] = level.with_option("as_written", written).with_option("grafted", names)
    return written._with_grafts[names]
