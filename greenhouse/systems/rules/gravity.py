from greenhouse.board.queries.segments import slopes
from greenhouse.board.queries.slides import slide_routes
from greenhouse.components.events import Moved, Slid
from greenhouse.components.traits import PIECES
from greenhouse.ecs import World


def gravity(world: World) -> None:
    """In each segment the pieces fall, in order. Where the level says so, they also slide in under obstacles."""
    lie = slopes(world)
    gaps = lie.gaps
    moves = []
    if lie.inlets and (routes := slide_routes(lie)):
        moves = [(route[0], route[-1]) for route in routes]
        world.emit(Slid(tuple(routes)))
    for cells, mask, bits in () if lie.inlets else lie.segments:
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
