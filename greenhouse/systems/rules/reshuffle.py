"""A board without the swap that it needs."""

from collections.abc import Callable, Iterable
from itertools import count

from greenhouse.actions.deal import deal, playable
from greenhouse.actions.stream import shuffled
from greenhouse.actions.tally import end, in_play
from greenhouse.components.events import Reshuffled, Stuck
from greenhouse.components.level import Level
from greenhouse.components.traits import PIECES, Heavy, Plain, Swappable
from greenhouse.ecs.cells import Cell, cells_of
from greenhouse.ecs.world import World
from greenhouse.queries.board import free
from greenhouse.queries.runs import standing
from greenhouse.queries.swaps import can_swap, required_swaps


def reshuffle(world: World) -> None:
    """Permute the loose pieces; failing that, deal the plain ones afresh; failing that, put them back."""
    if not in_play(world) or can_swap(world):
        return
    before = [(cell, world.the(PIECES, cell)) for cell in _loose(world)]
    if not _mix(world, playable, range(world[Level].balance["reshuffle.deals"])):
        for cell, piece in before:
            world.set(cell, piece)
        world.emit(Stuck())


def reshuffle_for_required(world: World) -> None:
    """Pill Match always offers a swap for the required colour, however many deals that takes."""
    if in_play(world) and not required_swaps(world):
        _mix(world, lambda world: not standing(world) and bool(required_swaps(world)), count())


def _loose(world: World) -> list[Cell]:
    return cells_of(free(world, Swappable) & ~world.where(Heavy))


def _mix(world: World, good: Callable[[World], bool], deals: Iterable[int]) -> bool:
    cells = _loose(world)

    def permute() -> bool:
        world.move(PIECES, zip(shuffled(world, cells), cells, strict=True))
        return good(world)

    permutations = range(world[Level].balance["reshuffle.permutations"])
    mixed = any(permute() for _ in permutations) or any(
        deal(world, free(world, Plain)) and good(world) for _ in deals
    )
    if mixed:
        world.emit(Reshuffled())
    return mixed


def give_up(world: World) -> None:
    """A board that nothing could rescue is lost."""
    if world.events(Stuck) and not can_swap(world):
        end(world, "lost", "stuck")
