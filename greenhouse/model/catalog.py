"""The declarations that a level may use, as one immutable value."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from greenhouse.components.traits import BLOCKERS, GROUND, PIECES, Colour, Kind, Plain
from greenhouse.ecs import Bundle
from greenhouse.files.table import suggestion
from greenhouse.files.text import shown
from greenhouse.model.declarations import DEFAULT_MODE, Booster, GoalType, Piece
from greenhouse.model.grafts import Graft
from greenhouse.model.mod import Installed
from greenhouse.model.mode import AS_USUAL, FullMode, filled_in
from greenhouse.model.move_types import MoveType

_DEPTHS = {GROUND: 10, PIECES: 20, BLOCKERS: 30}


def _claims(piece: Piece) -> set[tuple[object, ...]]:
    """The words that stand for it in a level file."""
    glyphs = piece.glyph if isinstance(piece.glyph, Mapping) else [piece.glyph] * (piece.glyph is not None)
    return {
        ("piece", piece.name),
        *(("goal", goal.name) for goal in piece.goals),
        *((piece.layer, piece.coloured, str(word).lower()) for word in (piece.name, *glyphs)),
    }


def _displaced(stock: Sequence[Piece], pieces: Iterable[Piece], goals: Iterable[GoalType]) -> set[Piece]:
    """The stock pieces whose names or glyphs a mod has taken, and any that produce those pieces."""
    taken = {*(claim for piece in pieces for claim in _claims(piece)), *(("goal", g.name) for g in goals)}
    names = {piece.name for piece in stock if _claims(piece) & taken}
    return {piece for piece in stock if names & {piece.name, *piece.produces}}


@dataclass(frozen=True, eq=False)
class Catalog:
    """The modes, pieces and kinds of goal that levels may use. Their order settles ties and the order of systems."""

    built_in: tuple[FullMode, ...]
    mods: tuple[Installed, ...] = ()
    absent: Mapping[str, str] = field(default_factory=dict)
    """Mods that were found but are not in it, and why."""
    mode: str | None = None
    """The game that it has been narrowed to."""
    added: tuple[Piece, ...] = ()

    def __reduce__(self) -> tuple[object, ...]:
        """Declarations hold functions, so each game and mod is pickled as the place where it is kept."""
        games = tuple(mode.reference for mode in self.built_in)
        return Catalog, (games, self.mods, self.absent, self.mode, self.added)

    def __copy__(self) -> Catalog:
        return self

    def __deepcopy__(self, memo: object) -> Catalog:
        return self

    def __getitem__(self, name: str) -> Piece:
        try:
            return self._by_name[name]
        except KeyError:
            raise KeyError(self.no_such_piece(name)) from None

    def no_such_piece(self, name: str) -> str:
        return f"there is no piece {shown(name)}; {suggestion(str(name), self._by_name)}"

    def __contains__(self, name: str) -> bool:
        return name in self._by_name

    def of(self, bundle: Bundle) -> Piece:
        return self._by_name[bundle[Kind].name]

    @cached_property
    def modes(self) -> dict[str, FullMode]:
        modes = {mode.name: mode for mode in self.built_in}
        partial = (
            *(mode for mode in self.built_in if mode.read is AS_USUAL),
            *(own for m in self.mods for own in m.mod.modes),
        )
        return modes | {own.name: filled_in(own, modes[DEFAULT_MODE]) for own in partial}

    @property
    def _borrower(self) -> FullMode | None:
        return self.modes[self.mode] if self.mode and self.modes[self.mode].borrows else None

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        """A game that borrows has the default game's pieces too, less those that would be mistaken for its own."""
        gone = {piece for m in self.mods for piece in self.displaced_by(m)}
        every = [piece for mode in self.built_in for piece in mode.pieces if piece not in gone]
        every += [piece for m in self.mods for piece in m.mod.pieces]
        own = [piece for piece in every if self.mode in (None, piece.mode)]
        if game := self._borrower:
            own = list(dict.fromkeys((*game.pieces, *own)))
            borrowed = [piece for piece in every if piece.mode == DEFAULT_MODE]
            gone = _displaced(borrowed, own, game.goals)
            own[:0] = [piece for piece in borrowed if piece not in gone]
        return (*own, *self.added)

    def displaced_by(self, installed: Installed) -> set[Piece]:
        mod = installed.mod
        latecomers = [piece for mode in self.built_in for piece in mode.latecomers]
        return _displaced(latecomers, (p for p in mod.pieces if p.mode == DEFAULT_MODE), mod.goals)

    @cached_property
    def goals(self) -> tuple[GoalType, ...]:
        game = self._borrower
        shared = (*(mode.goals for mode in self.built_in), *(m.mod.goals for m in self.mods))
        return (*(goal for goals in shared for goal in goals), *(game.goals if game else ()))

    @cached_property
    def boosters(self) -> tuple[Booster, ...]:
        owned = (*(mode.boosters for mode in self.built_in), *(m.mod.boosters for m in self.mods))
        return tuple(booster for boosters in owned for booster in boosters)

    @cached_property
    def move_types(self) -> dict[str, MoveType]:
        """The declared types of move. A game's own hides any other of its name."""
        offered = (*(mode.other_moves for mode in self.built_in), *(m.mod.moves for m in self.mods))
        own = self.modes[self.mode].moves if self.mode else ()
        return {kind.name: kind for kinds in (*offered, own) for kind in kinds if isinstance(kind, MoveType)}

    @cached_property
    def grafts(self) -> dict[str, Graft]:
        """The grafts of the game that it has been narrowed to."""
        own = self.modes[self.mode].grafts if self.mode else ()
        added = (graft for m in self.mods for graft in m.mod.grafts if graft.mode == self.mode)
        return {graft.name: graft for graft in (*own, *added)}

    def has_beds(self, mode: str) -> bool:
        """Whether the game's levels are painted boards with the default game's keys."""
        return mode == DEFAULT_MODE or (mode in self.modes and self.modes[mode].borrows)

    def with_pieces(self, *pieces: Piece) -> Catalog:
        return replace(self, added=self.added + pieces)

    def with_mod(self, added: Installed) -> Catalog:
        return replace(self, mods=(*self.mods, added))

    def for_mode(self, mode: str) -> Catalog:
        """The catalog narrowed to one game. A mod stays if it may have anything for that game."""
        if mode not in self._parts:
            mods = (m for m in self.mods if self.has_beds(mode) or any(p.mode == mode for p in m.mod.pieces))
            self._parts[mode] = self if mode == self.mode else replace(self, mode=mode, mods=tuple(mods))
        return self._parts[mode]

    def with_only(self, names: Iterable[str]) -> Catalog:
        """The catalog with no mods but these. It is no longer narrowed, since its game may have been a mod's."""
        if (kept := frozenset(names)) not in self._parts:
            mods = tuple(m for m in self.mods if m.mod.name in kept)
            self._parts[kept] = replace(self, mods=mods, mode=None)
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
        """The specials that a match can form, highest rank first."""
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
