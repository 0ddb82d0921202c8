from greenhouse.components.events import Moved
from greenhouse.components.traits import PIECES
from greenhouse.ecs.cells import BIT
from greenhouse.ecs.world import World
from greenhouse.queries.segments import slopes


def gravity(world: World) -> None:
    """In each segment the pieces slide down, in order."""
    segments, gaps = slopes(world)
    moves = []
    for cells, mask in segments:
        if mask & gaps:
            landed = 0
            for cell in cells:
                if not gaps & BIT[cell]:
                    if cell is not cells[landed]:
                        moves.append((cell, cells[landed]))
                    landed += 1
    if moves:
        world.move(PIECES, moves)
        world.emit(Moved(tuple(moves)))
