"""A line of pieces that follows the hand that slides it."""

from greenhouse.components.stage import Ease, Mirrors, Transform
from greenhouse.components.stage_resources import Marks
from greenhouse.components.traits import PIECES
from greenhouse.ecs import Cell, Entity, Stage, cells_of, mask_of
from greenhouse.effects.staging import SWAP, animate, middle


def in_hand(marks: Marks) -> dict[Cell, tuple[float, float, float]]:
    """How far across and down each piece is drawn from its cell, and its size. One that runs off its line shrinks."""
    (across, down), found = marks.drift, {}
    for cell in {*marks.shifted, *cells_of(marks.drifting)}:
        row, col = marks.shifted.get(cell, cell)
        ahead = row + (down > 0) - (down < 0), col + (across > 0) - (across < 0)
        size = 1 if marks.drifting & mask_of(ahead) else 1 - 2 * abs(across + down)
        found[cell] = col - cell[1] + across, row - cell[0] + down, size
    return found


def let_go(stage: Stage) -> None:
    """The pieces spring back from where they were held, unless the move is played and takes them on from there."""
    marks = stage[Marks]
    held = in_hand(marks)
    marks.shifted, marks.drifting, marks.drift = {}, 0, (0, 0)
    for sprite, shown, transform in stage.query(Entity, Mirrors, Transform) if held else ():
        if shown.cell in held and shown.bundle.layer == PIECES:
            (x, y), (across, down, size) = middle(shown.cell), held[shown.cell]
            transform.x, transform.y, transform.across, transform.down = x + across, y + down, size, size
            animate(stage, sprite, SWAP, Ease.IN, x=x, y=y, across=1, down=1)
