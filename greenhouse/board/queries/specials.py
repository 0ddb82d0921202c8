"""Asking a special what it would hit. Its functions may be a mod's, so their answers are checked."""

from collections.abc import Callable, Iterable

from greenhouse.checks import WrongAnswerError
from greenhouse.components.resources import Firing
from greenhouse.components.traits import PIECES
from greenhouse.ecs import Cell, Mask, World
from greenhouse.model import Level, Pair, Special


def special_at(world: World, cell: Cell) -> Special:
    piece = world[Level].catalog.of(world.the(PIECES, cell))
    if piece.special is None:
        raise ValueError(f"the {piece.name} at {cell} is no special, so a firing from it needs an area")
    return piece.special


def own_reach(world: World, cell: Cell) -> Mask:
    """What the special in this cell hits when it fires alone, besides itself."""
    reach = special_at(world, cell).reach
    if not isinstance(area := reach(world, cell), int):
        raise WrongAnswerError(reach, area, "a mask, such as mask_of(*cells)")
    return area & world[Level].cells


def paired_firings(
    world: World, pairing: Callable[[World, Pair], Iterable[Firing]], pair: Pair
) -> list[Firing]:
    answer = pairing(world, pair)
    firings = list(answer) if isinstance(answer, Iterable) else None
    if firings is None or not all(isinstance(firing, Firing) for firing in firings):
        raise WrongAnswerError(pairing, answer, "a list of Firings")
    return firings
