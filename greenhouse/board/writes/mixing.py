"""Reshuffling the pieces on a board."""

from collections.abc import Callable, Iterable

from greenhouse.board.queries.cover import free
from greenhouse.board.writes.deal import deal, playable
from greenhouse.board.writes.stream import shuffled
from greenhouse.components.events import Reshuffled
from greenhouse.components.traits import PIECES, Heavy, Plain, Swappable
from greenhouse.ecs import Cell, World, cells_of
from greenhouse.model import Level


def mix_up(world: World) -> bool:
    """Reshuffle until the board is playable, and say whether that worked. If not, the board is put back."""
    before = [(cell, world.the(PIECES, cell)) for cell in _loose(world)]
    if mix_until(world, playable, range(world[Level].balance["reshuffle.deals"])):
        return True
    for cell, piece in before:
        world.set(cell, piece)
    return False


def _loose(world: World) -> list[Cell]:
    return cells_of(free(world, Swappable) & ~world.where(Heavy))


def mix_until(world: World, good: Callable[[World], bool], deals: Iterable[int]) -> bool:
    """Permute the loose pieces until the board is good. Failing that, deal the plain ones afresh, once a deal."""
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
