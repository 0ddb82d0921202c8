"""How a graft is declared: a change to the rules that a game can make, and take back, in the middle of play."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final

from greenhouse.checks import check_colour, check_function, check_kind
from greenhouse.ecs import Cell, Mask, Value, World
from greenhouse.model.declarations import AnyLevel

GRAFTED_MODE: Final = "year"
"""The game that a mod's graft joins if it names none. The mod API fixes it."""
HOOKS: Final = ("on_start", "on_match", "on_clear", "on_move")


class Deed(Value):
    """What a graft has just done: where, and what that is worth."""

    cells: Mask = 0
    points: int = 0
    times: float = 1

    def __post_init__(self) -> None:
        if not isinstance(self.cells, int):
            raise TypeError("a deed's cells must be a mask; write mask_of(*cells)")
        check_kind("a deed's points", self.points, int)
        if not (isinstance(self.times, int | float) and 0 <= self.times <= 1000):
            raise ValueError(f"a deed's times must be a number from 0 to 1000, not {self.times!r}")


Hook = Callable[[World], Deed | None]
"""It returns None when it has done nothing that the player should see."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Graft:
    """A rule that a game can put in force during play, such as "rubies score double". The Year offers them."""

    name: str
    title: str
    rule: str = ""
    family: str = ""
    tint: str = "#5f8f8a"
    """The enamel behind its emblem."""
    paint: Callable[[Any], None] | None = None
    """Draws its emblem with a `Pen`."""
    amend: Callable[[AnyLevel], AnyLevel] | None = None
    """Gives the level as it is while the graft is in force."""
    reach: Callable[[World, Cell, Mask], Mask] | None = None
    """What the special in a cell hits besides the area given, when it fires alone. It must change nothing."""
    on_start: Hook | None = None
    """Each time that `graft` names it."""
    on_match: Hook | None = None
    """When a clear step's matches are known, and nothing has fired or gone."""
    on_clear: Hook | None = None
    """When that step has been scored."""
    on_move: Hook | None = None
    """When a move's cascade is over."""
    shows: Callable[[World], object] | None = None
    """A short figure for its emblem, such as a count."""
    mode: str = GRAFTED_MODE

    def __post_init__(self) -> None:
        for part in ("title", "rule", "family"):
            check_kind(f"the {part} of {self.name}", getattr(self, part), str)
        if self.family != self.family.lower():
            raise ValueError(f'the family of {self.name} must be in small letters: "{self.family.lower()}"')
        check_colour(f"the tint of {self.name}", self.tint)
        takes = {"paint": "pen", "amend": "level", "reach": "world cell area"}
        for part in (*takes, *HOOKS, "shows"):
            if (function := getattr(self, part)) is not None:
                check_function(f"`{part}` of {self.name}", function, *takes.get(part, "world").split())
