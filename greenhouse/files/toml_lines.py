"""Finding the line on which each key of a TOML file stands, which tomllib does not report."""

import re
from collections import Counter
from collections.abc import Iterator

STRING_OR_COMMENT = re.compile(
    r""""{3}(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|'{3}.*?(?:'{3,5}|\Z)|"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|#[^\n]*""",
    re.DOTALL,
)
_MARK = re.compile(STRING_OR_COMMENT.pattern + r"|[][{}\n]", re.DOTALL)


def _marks(text: str) -> Iterator[tuple[int, int, str]]:
    """For each bracket, line end, string and comment: its last line, the depth of brackets, and its text."""
    line, depth = 1, 0
    for mark in _MARK.findall(text):
        line += mark.count("\n")
        depth += (mark in ("[", "{")) - (mark in ("]", "}"))
        yield line, depth, mark


def statement_starts(text: str) -> list[int]:
    """The numbers, from 1, of the lines that are not inside a string or a list.

    They hold up to the first syntax error.
    """
    return [1, *(line for line, depth, mark in _marks(text) if mark == "\n" and not depth)]


def key_lines(text: str) -> dict[str, int]:
    """For valid TOML: the line of each section and key, by a path such as `tokens[2].name`."""
    lines, starts = text.split("\n"), set(statement_starts(text))
    tables = Counter(line for line, depth, mark in _marks(text) if mark == "{" and depth == 2)
    found: dict[str, int] = {}
    counts: Counter[str] = Counter()
    section = key = ""

    def another(name: str) -> str:
        counts[name] += 1
        return f"{name}[{counts[name]}]"

    for number, line in enumerate(map(str.strip, lines), 1):
        if number in starts and line.startswith("["):
            found.setdefault(name := _path(line.lstrip("[").partition("]")[0]), number)
            found[section := another(name) if line.startswith("[[") else name] = number
        elif number in starts and line and not line.startswith("#"):
            found[key := f"{section}.{_path(line.partition('=')[0])}".lstrip(".")] = number
        for _ in range(tables[number]):
            found[another(key)] = number
    return found


def _path(written: str) -> str:
    return ".".join(part.strip(" \t\"'") for part in written.split("."))
