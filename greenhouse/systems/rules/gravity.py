from greenhouse.board.queries.segments import falls_into, slopes
from greenhouse.board.queries.slides import slide_routes
from greenhouse.components.events import Moved, Slid
from greenhouse.components.traits import PIECES
from greenhouse.ecs import Cell, World


def gravity(world: World) -> None:
    """In each segment the pieces fall, in order. Where the level says so, they also slide in under obstacles."""
    lie = slopes(world)
    moves: tuple[tuple[Cell, Cell], ...] = ()
    if not lie.inlets:
        for segment in lie.segments:
            if gaps := lie.gaps & segment.mask:
                moves += falls_into(segment, gaps)
    elif routes := slide_routes(lie):
        moves = tuple((route[0], route[-1]) for route in routes)
        world.emit(Slid(tuple(routes)))
    if moves:
        world.move(PIECES, moves)
        world.emit(Moved(moves))
