from greenhouse.board.queries.cover import free
from greenhouse.components.events import Delivered
from greenhouse.components.traits import PIECES, Deliverable, Exit
from greenhouse.ecs import World, cells_of


def deliver(world: World) -> None:
    """Take every free deliverable piece on an exit off the board."""
    if exits := world.where(Exit):
        for cell in cells_of(exits & free(world, Deliverable)):
            world.emit(Delivered(cell, *world.despawn(PIECES, cell)))
