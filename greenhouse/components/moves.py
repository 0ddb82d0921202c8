"""What a player can ask for. Mouse, keyboard, bot and replay all arrive as one of these."""

from greenhouse.ecs.cells import Cell
from greenhouse.ecs.values import Value


class Move(Value):
    pass


class Swap(Move):
    """Exchange two pieces that share an edge. Cells are (row, col), with row 0 on top."""

    source: Cell
    target: Cell


class IllegalMove(ValueError):
    """The rules do not allow the move. The game is unchanged."""
