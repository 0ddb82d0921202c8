from greenhouse.components.events import Waited
from greenhouse.components.moves import Wait
from greenhouse.components.resources import Request, TimeLeft
from greenhouse.ecs import World


def wait(world: World) -> None:
    """Take the time that has passed off the clock."""
    move = world[Request].move
    if isinstance(move, Wait):
        left = max(0, world[TimeLeft].milliseconds)
        world.put(TimeLeft(left - (passed := min(move.milliseconds, left))))
        world.emit(Waited(passed))
