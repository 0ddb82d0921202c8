"""A board without the swap that it needs."""

from itertools import count

from greenhouse.board.queries.runs import standing
from greenhouse.board.queries.story import required_swaps
from greenhouse.board.queries.swaps import can_swap
from greenhouse.board.writes.mixing import mix_until, mix_up
from greenhouse.board.writes.tally import end, in_play
from greenhouse.components.events import Stuck
from greenhouse.ecs.world import World


def reshuffle(world: World) -> None:
    if in_play(world) and not can_swap(world) and not mix_up(world):
        world.emit(Stuck())


def reshuffle_for_required(world: World) -> None:
    """Pill Match always offers a swap for the required colour, however many deals that takes."""
    if in_play(world) and not required_swaps(world):
        mix_until(world, lambda world: not standing(world) and bool(required_swaps(world)), count())


def give_up(world: World) -> None:
    """A board that nothing could rescue is lost."""
    if world.events(Stuck) and not can_swap(world):
        end(world, "lost", "stuck")
