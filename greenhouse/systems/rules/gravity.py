from greenhouse.board.queries.segments import slopes
from greenhouse.components.events import Moved
from greenhouse.components.traits import PIECES
from greenhouse.ecs import World


def gravity(world: World) -> None:
    """In each segment the pieces slide down, in order."""
    lie = slopes(world)
    segments, gaps = lie.segments, lie.gaps
    moves = []
    for cells, mask, bits in segments:
        if mask & gaps:
            drop = 0
            for place, bit in enumerate(bits):
                if gaps & bit:
                    drop += 1
                elif drop:
                    moves.append((cells[place], cells[place - drop]))
    if moves:
        world.move(PIECES, moves)
        world.emit(Moved(tuple(moves)))
