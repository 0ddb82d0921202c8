from greenhouse.components.events import Picked
from greenhouse.components.moves import Pick
from greenhouse.components.resources import Offer, Request
from greenhouse.ecs import World


def pick(world: World) -> None:
    """Withdraw the offer, and say which option was taken."""
    move = world[Request].move
    if isinstance(move, Pick):
        world.take(Offer)
        world.emit(Picked(move.option))
