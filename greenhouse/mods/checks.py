"""Checking a mod before it joins a catalog, so that a bad one fails as it loads and not during a game."""

import re
from collections.abc import Iterable, Mapping
from types import ModuleType
from typing import Final

from msgspec import inspect

from greenhouse.board.queries.moves import BOOST, SWAP, WAIT, moves_on_offer
from greenhouse.checks import check_choice
from greenhouse.ecs import Component
from greenhouse.files.text import shown
from greenhouse.levels.tokens import ANY, EMPTY, HOLE, spellings_of
from greenhouse.model import (
    Booster,
    Catalog,
    GoalType,
    Graft,
    Installed,
    LevelError,
    Mod,
    MoveType,
    Piece,
    all_pieces,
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
_Named = Piece | GoalType | Booster | MoveType | Graft
_GLYPHS = 'a glyph holds no space, quote or backslash, and is not ".", "#" or "_"'


class ModError(ValueError):
    """A mod cannot be used, or cannot be created. The message says why."""


def with_checked_mod(catalog: Catalog, added: Installed, modules: Iterable[Mapping[str, object]]) -> Catalog:
    """Check the mod, and return the catalog with it added. Raises `ModError`.

    `modules` are the namespaces of its files, in which its components are found.
    """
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
    starting = (type(resource) for mode in mod.modes for resource in mode.starts_with)
    kinds = dict.fromkeys(
        (*defined, *starting, *(k for piece in all_pieces(mod) for k in component_types(piece)))
    )
    own = tuple(kind for kind in kinds if not kind.__module__.startswith("greenhouse."))
    for kind in own:
        _check_savable(kind)
    wider = catalog.with_mod(Installed(mod, added.home, added.address, own))
    _check_clashes(wider)
    for name, mode in wider.modes.items():
        try:
            schedule_for(name, wider.for_mode(name))
            for move in mode.move_names:
                check_choice("type of move", move, moves_on_offer(name, wider.for_mode(name)))
        except ValueError as error:
            raise ModError(str(error)) from None
    for piece in mod.pieces:
        if piece.demo:
            _check_demo(piece, wider)
    return wider


def _check_declaration(mod: Mod, catalog: Catalog) -> None:
    if isinstance(mod, ModuleType):
        raise ModError(f"{mod.__name__} is a module; write {mod.__name__}.MOD")
    if not isinstance(mod, Mod):
        raise ModError("it has no MOD = Mod(name=..., version=..., api=1, ...)")
    if mod.api != API:
        raise ModError(
            f"it needs version {shown(mod.api)} of the mod API, and this Greenhouse has version {API}"
        )
    games = [*catalog.modes]
    for mode in mod.modes:
        if mode.name in games:
            raise ModError(f"there is a game called {shown(mode.name)} already; rename this one")
        games.append(mode.name)
    for name, game in [(p.name, p.mode) for p in mod.pieces] + [(g.name, g.mode) for g in mod.grafts]:
        if game not in games:
            raise ModError(f"the mode of {name} must be one of {', '.join(games)}")
    moves = [*mod.moves, *(move for mode in mod.modes for move in mode.moves if isinstance(move, MoveType))]
    grafts = [*mod.grafts, *(graft for mode in mod.modes for graft in mode.grafts)]
    parts = (*all_pieces(mod), *grafts, *mod.goals, *mod.boosters, *mod.modes, *moves)
    for name in (mod.name, *(part.name for part in parts)):  # type: ignore[attr-defined]
        if not (isinstance(name, str) and NAME.fullmatch(name)):
            raise ModError(f"the name {shown(name)} must be {_NAME_RULE}")
    for move in moves:
        if move.name in (SWAP.name, BOOST.name, WAIT.name):
            raise ModError(f'"{move.name}" is a move of the engine itself; give yours another name')


def _check_demo(piece: Piece, catalog: Catalog) -> None:
    """The demo's move is submitted but not played, since a mod's systems run only in a game."""
    try:
        game, swap = demo_game(piece, catalog)
        game.submit(swap)
    except (ValueError, IndexError, TypeError) as error:
        cause = error.problems[0] if isinstance(error, LevelError) else error
        raise ModError(f"the demo of {piece.name} cannot be played: {cause}") from None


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
    """Raises `ModError` if two things share a name or a glyph."""
    owners = {
        id(part): f'the mod "{m.mod.name}"'
        for m in catalog.mods
        for part in (*all_pieces(m.mod), *m.mod.goals, *m.mod.boosters, *m.mod.moves, *m.mod.grafts)
    }
    claimed: dict[tuple[str, ...], _Named] = {}

    def claim(part: _Named, what: str, *key: str) -> None:
        if (first := claimed.setdefault((what, *key), part)) is not part:
            one, other = (
                f"{thing.name} in {owners.get(id(thing), 'Greenhouse itself')}" for thing in (first, part)
            )
            raise ModError(f'the {what} "{key[-1]}" is used by both {one} and {other}')

    for booster in catalog.boosters:
        claim(booster, "booster", booster.name)
    for goal in catalog.goals:
        claim(goal, "kind of goal", goal.name)
    for moves in (*(mode.other_moves for mode in catalog.built_in), *(m.mod.moves for m in catalog.mods)):
        for move in moves:
            claim(move, "type of move", move.name)
    for game in catalog.modes.values():
        added = (graft for m in catalog.mods for graft in m.mod.grafts if graft.mode == game.name)
        for graft in (*game.grafts, *added):
            claim(graft, "graft", game.name, graft.name)
    for piece in catalog.pieces:
        for goal in piece.goals:
            claim(piece, "kind of goal", goal.name)
    for mode in catalog.modes:
        for piece in (narrowed := catalog.for_mode(mode)).pieces:
            claim(piece, "name", mode, piece.name)
        for piece in narrowed.pieces:
            for word in spellings_of(piece, narrowed) if piece.glyph is not None else ():
                if word in (ANY, HOLE, EMPTY) or re.search(r'[\s"\\]', word):
                    raise ModError(f"{shown(word)} cannot be the glyph of {piece.name}; " + _GLYPHS)
                claim(piece, "glyph", mode, piece.layer, word)
