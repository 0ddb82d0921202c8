"""What can be wrong with a level."""

from greenhouse.ecs import Cell, Value
from greenhouse.files.text import printable


class Problem(Value):
    """Something wrong with a level. A warning does not stop it from loading."""

    key: str
    reason: str
    cell: Cell | None = None
    warning: bool = False
    line: int | None = None
    """In the file, from 1. Only a level that is written by hand, not painted, has it."""

    def __str__(self) -> str:
        if self.line:
            return f"line {self.line}: {on_its_line(self)}"
        return f"{_placed(self.key, self)}: {self.reason}" if self.key else self.reason


def on_its_line(problem: Problem) -> str:
    """For a reader who has been told the line, and so needs only the key as it is written there."""
    name = problem.key.rpartition(".")[2].partition("[")[0]
    return f"{_placed(name, problem)} {problem.reason}".lstrip()


def _placed(key: str, problem: Problem) -> str:
    if not problem.cell:
        return key
    row, column = problem.cell
    return f"{key} at row {row}, column {column}"


class LevelError(ValueError):
    """A level cannot be played. The message names the file, the key or cell, and what would be right."""

    def __init__(self, origin: str, *problems: Problem) -> None:
        super().__init__(origin, *problems)
        self.origin, self.problems = origin, problems

    def __str__(self) -> str:
        more = len(self.problems) - 1
        return f"{printable(self.origin)}: {self.problems[0]}" + (f" (and {more} more)" if more else "")
