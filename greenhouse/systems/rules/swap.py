from greenhouse.components.events import Swapped
from greenhouse.components.moves import Swap
from greenhouse.components.resources import MovesLeft, Request
from greenhouse.components.traits import PIECES
from greenhouse.ecs import World


def swap(world: World) -> None:
    """Exchange the two pieces, and spend a move."""
    move = world[Request].move
    if isinstance(move, Swap):
        world.move(PIECES, ((move.source, move.target), (move.target, move.source)))
        world.put(MovesLeft(world[MovesLeft].count - 1))
        world.emit(Swapped(move.source, move.target))
