"""How a mod is declared, and how a catalog holds one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from greenhouse.checks import check_kind, freeze
from greenhouse.ecs import Component, System, Value
from greenhouse.files.paths import beside_caller
from greenhouse.model.declarations import Booster, GoalType, Piece, Readout
from greenhouse.model.grafts import Graft
from greenhouse.model.mode import Mode
from greenhouse.model.move_types import MoveType
from greenhouse.references import Reference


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
    """For every level of the default mode. A piece's systems run only on the levels that use its mod."""
    levels: Mapping[str, str | Path] = field(default_factory=dict)
    """By name: the text of a level file, or its path from the mod's folder."""
    moves: tuple[MoveType, ...] = ()
    """For the levels that list them."""
    readouts: tuple[Readout, ...] = ()
    modes: tuple[Mode, ...] = ()
    grafts: tuple[Graft, ...] = ()
    """For every level of the game that each names."""

    def __post_init__(self) -> None:
        check_kind("the version", self.version, str)
        freeze(self, "the mod", pieces=Piece, goals=GoalType, boosters=Booster, systems=System)
        freeze(self, "the mod", moves=MoveType, readouts=Readout, modes=Mode, grafts=Graft)
        if not isinstance(self.levels, Mapping):
            raise TypeError('the levels must be a dict of names and files, such as {"first": "first.toml"}')
        for source in self.levels.values():
            if not isinstance(source, Path):
                check_kind("the levels", source, str)
        # No level can be written on one line.
        files = {
            name: beside_caller(source)
            for name, source in self.levels.items()
            if isinstance(source, str) and "\n" not in source
        }
        object.__setattr__(self, "levels", {**self.levels, **files})


def all_pieces(mod: Mod) -> list[Piece]:
    return [*mod.pieces, *(piece for mode in mod.modes for piece in mode.pieces)]


class Installed(Value):
    """A mod in a catalog, with what its loader found out."""

    mod: Mod
    home: Path | None = None
    """Its file or folder."""
    address: tuple[str, str] | None = None
    """Its module, and its name there."""
    components: tuple[type[Component], ...] = ()

    def __reduce__(self) -> tuple[object, ...]:
        mod = Reference(*self.address) if self.address else self.mod
        return Installed, (mod, self.home, self.address, tuple(map(Reference.to_class, self.components)))
