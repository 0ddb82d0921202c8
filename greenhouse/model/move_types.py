"""How a type of move is declared."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Final

from greenhouse.checks import check_choice, check_function, check_kind
from greenhouse.components.moves import Move
from greenhouse.ecs import Cell, World

Cells = tuple[Cell, ...]
GESTURES: Final = ("tap", "swap", "path", "slide")


@dataclass(frozen=True, kw_only=True, eq=False)
class MoveType:
    """A new kind of move, such as a tap. A player's move of this type is an `Action` with its name."""

    name: str
    """Its word in a level's `move_types`, and before a move's cells in a replay."""
    gesture: str
    legal: Callable[[World], Iterable[Sequence[Cell]]]
    """The cells of each move that hints and bots should consider."""
    play: Callable[[World, Cells], None]
    allowed: Callable[[World, Cells], bool] | None = None
    """Accepts moves that `legal` does not list."""
    cost: int = 1
    rule: str = ""
    """How it is made and what it does, in a line for the player."""

    def __post_init__(self) -> None:
        check_choice("gesture", self.gesture, GESTURES)
        check_kind(f"the cost of {self.name}", self.cost, int)
        check_kind(f"the rule of {self.name}", self.rule, str)
        check_function(f"`legal` of {self.name}", self.legal, "world")
        check_function(f"`play` of {self.name}", self.play, "world", "cells")
        if self.allowed is not None:
            check_function(f"`allowed` of {self.name}", self.allowed, "world", "cells")


@dataclass(frozen=True, kw_only=True, eq=False)
class MoveRules:
    """What the engine asks of any type of move: a declared one, or one with a class of its own."""

    name: str
    move: type[Move]
    usage: str
    """How a program writes one."""
    gesture: str | None = None
    listed: Callable[[World], Sequence[Move]] = lambda world: ()
    checked: Callable[[World, Move], Move]
    """Returns a legal move in its plain form, and raises `IllegalMove` for any other."""
    detail: Callable[[Any], object] | None = None
    """What follows its name and a full stop in a replay."""
    read: Callable[[str, Cells], Move | None]
    """Makes a move from that detail and its cells."""
