"""How a move that the rules refuse is shown."""

from greenhouse.board.queries.swaps import may_swap
from greenhouse.components.moves import Move, Swap
from greenhouse.components.stage import Ceiling, Ease, Jolt, Mirrors
from greenhouse.components.stage_resources import Scene
from greenhouse.components.traits import PIECES
from greenhouse.ecs import Entity, Stage
from greenhouse.effects.jolts import jolt
from greenhouse.effects.staging import SWAP, animate, middle
from greenhouse.sound.effects import REFUSE
from greenhouse.sound.output import Output

REACH = 0.6


def refuse(stage: Stage, move: Move) -> None:
    """Swapped pieces try to change places and spring back. Held ones only strain, and those of any other move shiver."""
    stage[Output].play(REFUSE)
    if not isinstance(move, Swap):
        for sprite, shown in stage.query(Entity, Mirrors):
            if shown.cell in move.cells and shown.bundle.layer == PIECES:
                jolt(stage, Jolt(sprite, 0.35, dx=0.14, light=-0.5))
        return
    reach = REACH if may_swap(stage[Scene].world, *move.cells) else 0.08
    for sprite, shown in stage.query(Entity, Mirrors):
        if shown.cell in move.cells and shown.bundle.layer == PIECES:
            x, y = middle(shown.cell)
            far_x, far_y = middle(move.cells[shown.cell == move.source])
            stage.remove(sprite, Ceiling)
            animate(stage, sprite, SWAP * 0.7, Ease.OUT, x=x + (far_x - x) * reach, y=y + (far_y - y) * reach)
            animate(stage, sprite, SWAP * 1.2, Ease.OVERSHOOT, SWAP * 0.7, holds=True, x=x, y=y)
