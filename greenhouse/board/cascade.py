"""The part of a turn that every game of matches shares."""

from collections.abc import Iterator

from greenhouse.board.queries.runs import standing
from greenhouse.board.queries.segments import slopes
from greenhouse.components.events import Dealt, Delivered, Moved
from greenhouse.components.resources import Cascade, Fuses
from greenhouse.ecs import World
from greenhouse.model import Level


def cascade(world: World, index: int = 0) -> Iterator[str]:
    """Clear and fall in turn until the board is still. There is always one fall, for a pushed seed."""
    while True:
        world.put(Cascade(index))
        if clear_due(world):
            yield "clear"
        yield "fall"
        while world.events(Delivered) or still_sliding(world):
            yield "fall"
        if not clear_due(world):
            world.put(Cascade())
            return
        index += 1


def clear_due(world: World) -> bool:
    """Whether anything matches, or a special is waiting to fire."""
    return bool(world.get(Fuses) or standing(world))


def still_sliding(world: World) -> bool:
    """Pieces that have just been dealt may have to slide on, in another fall."""
    if "diagonal_slide" not in world[Level].options:
        return False
    return bool((world.events(Moved) or world.events(Dealt)) and slopes(world).gaps)
