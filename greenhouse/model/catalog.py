"""The declarations that a level may use, as one immutable value."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from greenhouse.components.traits import BLOCKERS, GROUND, PIECES, Colour, Kind, Plain
from greenhouse.ecs import Bundle, Component, Value
from greenhouse.files.text import shown
from greenhouse.model.declarations import DEFAULT_MODE, Booster, GoalType, Mod, Piece
from greenhouse.model.mode import Mode
from greenhouse.references import Reference

_PARTS = ("pieces", "goals", "boosters")
_DEPTHS = {GROUND: 10, PIECES: 20, BLOCKERS: 30}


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


@dataclass(frozen=True, eq=False)
class Catalog:
    """The modes, pieces and kinds of goal that levels may use. Their order settles ties and the order of systems."""

    modes: Mapping[str, Mode]
    pieces: tuple[Piece, ...]
    goals: tuple[GoalType, ...] = ()
    boosters: tuple[Booster, ...] = ()
    mods: tuple[Installed, ...] = ()
    absent: Mapping[str, str] = field(default_factory=dict)
    """Mods that were found but are not in it, and why."""

    @classmethod
    def of_modes(cls, modes: Sequence[Mode]) -> Catalog:
        parts = {kind: tuple(part for mode in modes for part in getattr(mode, kind)) for kind in _PARTS}
        return cls({mode.name: mode for mode in modes}, absent={}, **parts)

    def __reduce__(self) -> tuple[object, ...]:
        """Declarations hold functions, so each is pickled as the place where its mode or mod keeps it."""
        owners: list[tuple[object, Reference]] = [(mode, mode.reference) for mode in self.modes.values()]
        owners += [(m.mod, Reference(*m.address)) for m in self.mods if m.address]
        places = {
            id(part): place.within(kind, number)
            for owner, place in owners
            for kind in _PARTS
            for number, part in enumerate(getattr(owner, kind))
        }
        parts = (tuple(places.get(id(part), part) for part in getattr(self, kind)) for kind in _PARTS)
        modes = {name: mode.reference for name, mode in self.modes.items()}
        return Catalog, (modes, *parts, self.mods, self.absent)

    def __copy__(self) -> Catalog:
        return self

    def __deepcopy__(self, memo: object) -> Catalog:
        return self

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
            mods = (m for m in self.mods if mode == DEFAULT_MODE or any(p.mode == mode for p in m.mod.pieces))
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
