"""What a player can ask for. Mouse, keyboard, bot and replay all arrive as one of these."""

from typing import TYPE_CHECKING

from greenhouse.ecs import Cell, Value


class Move(Value):
    if TYPE_CHECKING:

        @property
        def cells(self) -> tuple[Cell, ...]:
            """The cells that the player picked, in order."""


class Swap(Move):
    """Exchange two pieces that share an edge. Cells are (row, col), with row 0 on top."""

    source: Cell
    target: Cell

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.source, self.target


class Weave(Move):
    """Fold a path of tiles into its last one."""

    cells: tuple[Cell, ...]


class Boost(Move):
    """Use a booster."""

    name: str
    cells: tuple[Cell, ...] = ()


class Action(Move):
    """A move of a type that a mod or a game declares."""

    name: str
    cells: tuple[Cell, ...]


class Wait(Move):
    """Let time pass, on a level that has a clock."""

    milliseconds: int

    @property
    def cells(self) -> tuple[Cell, ...]:
        return ()


class Pick(Move):
    """Take one of the options of the `Offer` that stands."""

    option: str

    @property
    def cells(self) -> tuple[Cell, ...]:
        return ()


class IllegalMove(ValueError):
    """The rules do not allow the move. The game is unchanged."""
