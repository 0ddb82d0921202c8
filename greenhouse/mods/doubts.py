"""Warnings about likely mistakes in a mod, which do not stop it from loading."""

import ast
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from greenhouse.checks import check_function
from greenhouse.files.text import printable, shown
from greenhouse.model import ANY_GEM, Catalog, Mod, all_pieces, near_miss

_RANDOM_MODULES = {"random", "secrets"}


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
    """Warn of misspelt piece names, painters with the wrong arguments, and the use of `random`.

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
        try:
            check_function(f"`paint` of {piece.name}", piece.paint, "pen", "bundle")
        except TypeError as error:
            yield str(error)
    for file in files:
        with suppress(OSError, SyntaxError, ValueError):
            for line, doubt in _in_source(ast.parse(file.read_bytes()), known):
                yield printable(f"{file}, line {line}: {doubt}")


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
    for line in _random_calls(tree)[:1]:
        yield line, "it chooses with `random`, so replays and undo will differ; use draw(world, things)"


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
