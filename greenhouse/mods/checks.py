"""What is checked before a mod joins a catalog, so that it fails at once and not in the middle of a game."""

import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from typing import Final

from msgspec import inspect

from greenhouse.ecs import Component
from greenhouse.files.text import shown
from greenhouse.levels.tokens import ANY, EMPTY, HOLE, spellings_of
from greenhouse.model import (
    ANY_GEM,
    Booster,
    Catalog,
    GoalType,
    Installed,
    LevelError,
    Mod,
    Piece,
    component_types,
    schedule_for,
)
from greenhouse.play.demos import demo_game

API: Final = 1
NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")
_NAME_RULE = "small letters, digits and underscores, starting with a letter, and at most 40"
_PLAIN = (
    inspect.IntType,
    inspect.FloatType,
    inspect.StrType,
    inspect.BoolType,
    inspect.NoneType,
    inspect.LiteralType,
    inspect.EnumType,
)


class ModError(ValueError):
    pass


def joined(catalog: Catalog, added: Installed, modules: Iterable[Mapping[str, object]]) -> Catalog:
    """The catalog with the mod in it. `modules` are the namespaces of its files. Raises `ModError`."""
    _check_declaration(mod := added.mod, catalog)
    for other in catalog.mods:
        if other.mod.name == mod.name:
            raise ModError(f'the name "{mod.name}" is that of the mod in {other.home} too; rename one')
    defined = (
        value
        for module in modules
        for value in module.values()
        if isinstance(value, type) and issubclass(value, Component)
    )
    kinds = dict.fromkeys((*defined, *(kind for piece in mod.pieces for kind in component_types(piece))))
    own = tuple(kind for kind in kinds if not kind.__module__.startswith("greenhouse."))
    for kind in own:
        _check_savable(kind)
    wider = catalog.with_mod(Installed(mod, added.home, added.address, own))
    _check_clashes(wider)
    for mode in catalog.modes:
        try:
            schedule_for(mode, wider.for_mode(mode))
        except ValueError as error:
            raise ModError(str(error)) from None
    for piece in mod.pieces:
        if piece.demo:
            _check_demo(piece, wider)
    return wider


def _check_declaration(mod: Mod, catalog: Catalog) -> None:
    if not isinstance(mod, Mod):
        raise ModError("it has no MOD = Mod(name=..., version=..., api=1, ...)")
    if mod.api != API:
        raise ModError(
            f"it needs version {shown(mod.api)} of the mod API, and this Greenhouse has version {API}"
        )
    for piece in mod.pieces:
        if piece.mode not in catalog.modes:
            raise ModError(f"the mode of {piece.name} must be one of {', '.join(catalog.modes)}")
    for name in (
        mod.name,
        *(piece.name for piece in mod.pieces),
        *(goal.name for goal in mod.goals),
        *(booster.name for booster in mod.boosters),
    ):
        if not (isinstance(name, str) and NAME.fullmatch(name)):
            raise ModError(f"the name {shown(name)} must be {_NAME_RULE}")


def _check_demo(piece: Piece, catalog: Catalog) -> None:
    """Its move is only begun, since no system of a mod runs outside a game."""
    try:
        game, swap = demo_game(piece, catalog)
        game.submit(swap)
    except (ValueError, IndexError, TypeError) as error:
        cause = error.problems[0] if isinstance(error, LevelError) else error
        raise ModError(f"the demo of {piece.name} cannot be played: {cause}") from None


def doubts(mod: Mod, catalog: Catalog) -> Iterator[str]:
    """A partner may be a piece of a mod that is absent, so only one that is nearly a known name is doubted."""
    known = [ANY_GEM, *(piece.name for piece in catalog.pieces)]
    for piece in mod.pieces:
        for partner in piece.special.pairings if piece.special else ():
            if partner not in known and (near := get_close_matches(str(partner), known, 1, 0.7)):
                yield f'{piece.name} has a pairing with {shown(partner)}, which is no piece; did you mean "{near[0]}"?'


def _check_savable(kind: type[Component]) -> None:
    def savable(info: inspect.Type) -> bool:
        match info:
            case inspect.VarTupleType() | inspect.FrozenSetType():
                return savable(info.item_type)
            case inspect.TupleType():
                return all(map(savable, info.item_types))
            case inspect.UnionType():
                return all(map(savable, info.types))
        return isinstance(info, _PLAIN)

    try:
        bad = [field.name for field in inspect.type_info(kind).fields if not savable(field.type)]  # type: ignore[attr-defined]
    except (TypeError, NameError) as error:
        raise ModError(f"its component {kind.__name__} cannot be saved: {error}") from None
    if bad:
        raise ModError(
            f"its component {kind.__name__} cannot be saved: {bad[0]} must be an int, float, str, bool, None, or a typed tuple of those"
        )


def _check_clashes(catalog: Catalog) -> None:
    owners = {
        id(part): f'the mod "{m.mod.name}"'
        for m in catalog.mods
        for part in (*m.mod.pieces, *m.mod.goals, *m.mod.boosters)
    }
    claimed: dict[tuple[str, ...], Piece | GoalType | Booster] = {}

    def claim(part: Piece | GoalType | Booster, what: str, *key: str) -> None:
        if (first := claimed.setdefault((what, *key), part)) is not part:
            one, other = (
                f"{thing.name} in {owners.get(id(thing), 'Greenhouse itself')}" for thing in (first, part)
            )
            raise ModError(f'the {what} "{key[-1]}" is used by both {one} and {other}')

    for booster in catalog.boosters:
        claim(booster, "booster", booster.name)
    for goal in catalog.goals:
        claim(goal, "kind of goal", goal.name)
    for piece in catalog.pieces:
        claim(piece, "name", piece.mode, piece.name)
        for goal in piece.goals:
            claim(piece, "kind of goal", goal.name)
    for piece in catalog.pieces:
        for word in spellings_of(piece, catalog.for_mode(piece.mode)) if piece.glyph is not None else ():
            if word in (ANY, HOLE, EMPTY) or re.search(r'[\s"\\]', word):
                raise ModError(f"{shown(word)} cannot be the glyph of {piece.name}")
            claim(piece, "glyph", piece.mode, piece.layer, word)
