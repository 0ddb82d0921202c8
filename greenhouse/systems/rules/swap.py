from greenhouse.board.writes.tally import spend
from greenhouse.components.events import Swapped
from greenhouse.components.moves import Swap
from greenhouse.components.resources import Request
from greenhouse.components.traits import PIECES
from greenhouse.ecs import World


def swap(world: World) -> None:
    """Exchange the two pieces, and spend a move."""
    move = world[Request].move
    if isinstance(move, Swap):
        world.move(PIECES, ((move.source, move.target), (move.target, move.source)))
        spend(world)
        world.emit(Swapped(move.source, move.target))
