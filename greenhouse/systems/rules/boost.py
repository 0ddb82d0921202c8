from greenhouse.components.events import Boosted
from greenhouse.components.moves import Boost
from greenhouse.components.resources import Request
from greenhouse.ecs import World, metered
from greenhouse.model import Level


def boost(world: World) -> None:
    """Use the booster that the move asks for, if it asks for one."""
    move = world[Request].move
    if isinstance(move, Boost) and (booster := world[Level].catalog.booster(move.name)):
        metered(world, booster.use, move.cells)
        world.emit(Boosted(move.name))
