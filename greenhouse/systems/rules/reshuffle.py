"""A board with no legal swap."""

from greenhouse.actions.deal import deal, playable
from greenhouse.actions.stream import shuffled
from greenhouse.actions.tally import end, in_play
from greenhouse.components.events import Reshuffled, Stuck
from greenhouse.components.level import Level
from greenhouse.components.traits import PIECES, Heavy, Plain, Swappable
from greenhouse.ecs.cells import cells_of
from greenhouse.ecs.world import World
from greenhouse.queries.board import free
from greenhouse.queries.swaps import can_swap


def reshuffle(world: World) -> None:
    """Permute the loose pieces; failing that, deal the plain ones afresh; failing that, put them back."""
    if not in_play(world) or can_swap(world):
        return
    balance = world[Level].balance
    cells = cells_of(free(world, Swappable) & ~world.where(Heavy))
    before = [(cell, world.the(PIECES, cell)) for cell in cells]
    for _ in range(balance["reshuffle.permutations"]):
        world.move(PIECES, zip(shuffled(world, cells), cells, strict=True))
        if playable(world):
            world.emit(Reshuffled())
            return
    for _ in range(balance["reshuffle.deals"]):
        if deal(world, free(world, Plain)) and playable(world):
            world.emit(Reshuffled())
            return
    for cell, piece in before:
        world.set(cell, piece)
    world.emit(Stuck())


def give_up(world: World) -> None:
    """A board that nothing could rescue is lost."""
    if world.events(Stuck) and not can_swap(world):
        end(world, "lost", "stuck")
