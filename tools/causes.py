"""Finding the lines from which the readers of files make their errors. greenhouse/language/causes.py says why."""

import ast
import re
from collections import Counter
from pathlib import Path

import greenhouse
from greenhouse.language.catalogs import CAUSE
from greenhouse.workshop.phrases import Phrase

PACKAGE = Path(greenhouse.__file__).parent
READERS = (
    *("files/*.py", "formats/*.py", "storage/*.py", "levels/*.py", "workshop/*.py", "language/*.py"),
    *("pieces/*.py", "modes/*/*keys.py", "modes/*/rules.py", "art/picture_files.py", "ui/settings.py"),
    *("model/problems.py", "model/catalog.py", "model/faults.py", "mods/loader.py", "mods/finding.py"),
    *("board/writes/deal.py", "app/games.py"),
)
NOT_FOR_PLAYERS = (
    *("files/folders.py", "storage/schema.py", "storage/reports.py", "levels/sketch.py"),
    *("workshop/mod_test.py", "workshop/phrases.py", "workshop/report.py", "workshop/winnable.py"),
    "language/conventions.py",
)
FROM_THE_SYSTEM = (
    *("No space left on device", "Permission denied", "Read-only file system", "No such file or directory"),
    *("Is a directory", "File name too long"),
)
SINGLE_WORDS = ("row", "column", "number")
"""They fill placeholders, and cannot be told from keys."""
_PROSE = re.compile(r"[a-z]{2,}[,;:]? +\S|\S +\(?[a-z]{2,}")
_NOT_PROSE = re.compile(r"\n|^#|^[A-Z]|^substr|: $|\b(SELECT|WHERE|IN|AND) |\(\?|\\d|^greenhouse:|^<|^\w+ = ")
_NAMES = ("left over", "new {hexdigest}", "new [0-9a-f]{8}", "{name} bed", "very hard")
"""Not errors, though they read like them."""
_OTHER_USES = {"translate", "win", "lose", "Demo", "TypeError", "ValueError", "ImportError", "compile"}


def _strings(node):
    """Whole strings and f-strings, but no docstring, no piece's own text, and nothing for a programmer."""
    match node:
        case ast.Expr(ast.Constant()) | ast.Compare() | ast.keyword("title" | "rule"):
            return
        case ast.Call(function) if ast.unparse(function).rpartition(".")[2] in _OTHER_USES:
            return
        case ast.Constant(str()):
            yield node
        case ast.JoinedStr(parts):
            yield node
            for part in parts:
                yield from _strings(part.value) if isinstance(part, ast.FormattedValue) else ()
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _strings(child)


def _name(value):
    """A placeholder is called after what fills it."""
    match value:
        case ast.Call(ast.Name("len"), _):
            return "count"
        case ast.Call(
            ast.Name("shown" | "printable" | "str" | "list") | ast.Attribute(_, "join"), [inner, *_]
        ):
            return _name(inner)
        case (
            ast.Call(ast.Name("map"), [_, inner]) | ast.Call(inner) | ast.Subscript(inner) | ast.BinOp(inner)
        ):
            return _name(inner)
        case ast.Name(name) | ast.Attribute(_, name):
            return name.lower().strip("_")
    return "value"


def _line(node):
    if isinstance(node, ast.Constant):
        return node.value
    line, used = "", Counter()
    for part in node.values:
        if isinstance(part, ast.Constant):
            line += part.value
        else:
            used[name := _name(part.value)] += 1
            line += f"{{{name}{used[name] if used[name] > 1 else ''}}}"
    return line


def causes():
    paths = {path for pattern in READERS for path in PACKAGE.glob(pattern)}
    for place in sorted({path.relative_to(PACKAGE).as_posix() for path in paths} - {*NOT_FOR_PLAYERS}):
        for line in map(_line, _strings(ast.parse((PACKAGE / place).read_bytes()))):
            if _PROSE.search(re.sub(r"\{\w+\}", "X", line)) and not (
                _NOT_PROSE.search(line) or line in _NAMES
            ):
                yield Phrase(line, place, CAUSE)
    yield from (Phrase(word, "a word in another error", CAUSE) for word in SINGLE_WORDS)
    yield from (Phrase(line, "the operating system", CAUSE) for line in FROM_THE_SYSTEM)
