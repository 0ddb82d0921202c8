"""The part of a turn that every game of matches shares."""

from collections.abc import Iterator

from greenhouse.board.queries.runs import standing
from greenhouse.components.events import Delivered
from greenhouse.components.resources import Cascade, Fuses
from greenhouse.ecs import World


def cascade(world: World, index: int) -> Iterator[str]:
    """Clear and fall in turn until the board is still. There is always one fall, for a pushed seed."""
    while True:
        world.put(Cascade(index))
        if clear_due(world):
            yield "clear"
        yield "fall"
        while world.events(Delivered):
            yield "fall"
        if not clear_due(world):
            world.put(Cascade())
            return
        index += 1


def clear_due(world: World) -> bool:
    return bool(world.get(Fuses) or standing(world))
