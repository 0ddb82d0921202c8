"""Warnings about likely mistakes in a mod, which do not stop it from loading."""

import ast
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from greenhouse.checks import check_function
from greenhouse.ecs import Component
from greenhouse.files.text import printable, shown
from greenhouse.model import ANY_GEM, Booster, Catalog, GoalType, Mod, Piece, Special, all_pieces, near_miss

_RANDOM_MODULES = {"random", "secrets"}
_ARGUMENTS: dict[type, dict[str, str]] = {
    Piece: {"paint": "pen bundle", "configure": "table level", "check": "level"},
    Special: {"reach": "world cell", "forms": "world group"},
    GoalType: {
        "read": "table level",
        "measure": "world goal before",
        "text": "goal title",
        "supply": "level goal",
        "wanted": "world goal",
        "headway": "world goal",
    },
    Booster: {"paint": "pen", "use": "world cells", "allowed": "world cells"},
}
"""Version 1 of the mod API accepted any function for these, so a wrong one can be doubted but not refused."""


class _Listener(logging.Handler):
    def __init__(self, remarks: list[str]) -> None:
        super().__init__()
        self.heard: list[str] = []
        self._remarks = remarks

    def emit(self, record: logging.LogRecord) -> None:
        said = self.heard if record.levelno >= logging.WARNING else self._remarks
        said.append(record.getMessage().removeprefix("greenhouse: "))


@contextmanager
def captured_warnings(remarks: list[str] | None = None) -> Iterator[list[str]]:
    """Capture the game's log.

    Warnings go into the list that is yielded, and lesser messages into `remarks`.
    """
    logger, listener = logging.getLogger("greenhouse"), _Listener([] if remarks is None else remarks)
    before, level = (logger.handlers, logger.propagate), logger.level
    logger.setLevel(logging.INFO)
    logger.handlers, logger.propagate = [listener], False
    try:
        yield listener.heard
    finally:
        logger.handlers, logger.propagate = before
        logger.setLevel(level)


def doubts(mod: Mod, files: Iterable[Path], catalog: Catalog) -> Iterator[str]:
    """Warn of misspelt piece names, functions with the wrong arguments, and other likely slips.

    An unknown name may belong to a mod that is not loaded, so only one that is close to a known name is
    reported.
    """
    known = {piece.name for piece in (*catalog.pieces, *(p for m in catalog.mods for p in all_pieces(m.mod)))}
    for piece in all_pieces(mod):
        for partner in piece.special.pairings if piece.special else ():
            if near := near_miss(partner, {ANY_GEM, *known}):
                yield f"{piece.name} has a pairing with {shown(partner)}, {near}"
        for product in piece.produces:
            if near := near_miss(product, known):
                yield f"{piece.name} produces {shown(product)}, {near}"
    for name, kind, declaration in _declarations(mod):
        for part, arguments in _ARGUMENTS[kind].items():
            yield from _wrong_arguments(f"`{part}` of {name}", getattr(declaration, part), arguments)
        for partner, pairing in declaration.pairings.items() if isinstance(declaration, Special) else ():
            yield from _wrong_arguments(f"the pairing of {name} with {partner}", pairing, "world pair")
    for file in files:
        with suppress(OSError, SyntaxError, ValueError):
            for line, doubt in _in_source(ast.parse(file.read_bytes()), known):
                yield printable(f"{file}, line {line}: {doubt}")


def _declarations(mod: Mod) -> Iterator[tuple[str, type, object]]:
    goals = [*mod.goals, *(goal for mode in mod.modes for goal in mode.goals)]
    for piece in all_pieces(mod):
        yield piece.name, Piece, piece
        if piece.special:
            yield piece.name, Special, piece.special
        goals += piece.goals
    yield from ((goal.name, GoalType, goal) for goal in dict.fromkeys(goals))
    yield from ((booster.name, Booster, booster) for booster in mod.boosters)


def _wrong_arguments(what: str, function: object, arguments: str) -> Iterator[str]:
    try:
        if function is not None:
            check_function(what, function, *arguments.split())
    except TypeError as error:
        yield str(error)


def _in_source(tree: ast.Module, known: set[str]) -> Iterator[tuple[int, str]]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(
                ast.Name("Kind") | ast.Attribute(attr="Kind"), [ast.Constant(str(name))]
            ) | ast.Compare(
                ast.Attribute(ast.Subscript(slice=ast.Name("Kind") | ast.Attribute(attr="Kind")), "name"),
                comparators=[ast.Constant(str(name))],
            ):
                if near := near_miss(name, known):
                    yield node.lineno, f"it asks for Kind({shown(name)}), {near}"
            case ast.ClassDef(bases=[ast.Name("Component") | ast.Attribute(attr="Component")]):
                yield from _untyped_fields(node)
    for line in _random_calls(tree)[:1]:
        yield line, "it chooses with `random`, so replays and undo will differ; use draw(world, things)"


def _untyped_fields(component: ast.ClassDef) -> Iterator[tuple[int, str]]:
    for line in component.body:
        match line:
            case ast.Assign([ast.Name(name)], ast.Constant(value)) if name.islower() and not hasattr(
                Component, name
            ):
                fix = f"{name}: {type(value).__name__} = {value!r}"
                yield line.lineno, f"{name} has no type, so it is no field of {component.name}; write {fix}"


def _random_calls(tree: ast.Module) -> list[int]:
    """The lines that call an unseeded random generator, other than in a painter."""
    names: set[str] = set()
    of_painters: set[ast.AST] = set()
    for node in ast.walk(tree):
        match node:
            case ast.Import(aliases):
                names |= {alias.asname or alias.name for alias in aliases if alias.name in _RANDOM_MODULES}
            case ast.ImportFrom(module, aliases) if module in _RANDOM_MODULES:
                names |= {alias.asname or alias.name for alias in aliases}
            case ast.FunctionDef(args=arguments) | ast.Lambda(args=arguments):
                if [argument.arg for argument in arguments.args[:1]] == ["pen"]:
                    of_painters |= set(ast.walk(node))
    lines = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and node not in of_painters:
            *path, function = ast.unparse(node.func).split(".")
            seeded = function in ("Random", "default_rng") and node.args
            if not seeded and ([*path, function][0] in names or path[-1:] == ["random"]):
                lines.append(node.lineno)
    return sorted(lines)
