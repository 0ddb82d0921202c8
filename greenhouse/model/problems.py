"""What can be wrong with a level."""

from greenhouse.ecs import Cell, Value
from greenhouse.files.text import printable


class Problem(Value):
    """Something wrong with a level. A warning does not stop it from loading."""

    key: str
    reason: str
    cell: Cell | None = None
    warning: bool = False

    def __str__(self) -> str:
        place = f" at row {self.cell[0]}, column {self.cell[1]}" if self.cell else ""
        return f"{self.key}{place}: {self.reason}" if self.key else self.reason


class LevelError(ValueError):
    """A level cannot be played. The message names the file, the key or cell, and what would be right."""

    def __init__(self, origin: str, *problems: Problem) -> None:
        super().__init__(origin, *problems)
        self.origin, self.problems = origin, problems

    def __str__(self) -> str:
        more = len(self.problems) - 1
        return f"{printable(self.origin)}: {self.problems[0]}" + (f" (and {more} more)" if more else "")
