"""Asking a special what it would hit. Its functions may be a mod's, so their answers are checked."""

from collections.abc import Callable, Iterable

from greenhouse.checks import WrongAnswerError
from greenhouse.components.events import Triggered
from greenhouse.components.resources import Firing
from greenhouse.components.traits import PIECES, Seals, StopsBlasts
from greenhouse.ecs import BIT, Cell, Mask, World, cells_of, metered
from greenhouse.model import Level, Pair, Special, grafts_of


def special_at(world: World, cell: Cell) -> Special:
    piece = world[Level].catalog.of(world.the(PIECES, cell))
    if piece.special is None:
        raise ValueError(f"the {piece.name} at {cell} is no special, so a firing from it needs an area")
    return piece.special


def own_reach(world: World, cell: Cell, report: Callable[[Triggered], None] | None = None) -> Mask:
    """What the special in this cell hits when it fires alone, besides itself. Each graft that adds is reported."""
    area, level = _area(world, special_at(world, cell).reach, cell), world[Level]
    for graft in grafts_of(level):
        if graft.reach and (more := _area(world, graft.reach, cell, area) & level.cells & ~area):
            area |= more
            if report:
                report(Triggered(graft.name, more))
    return unsheltered(world, cell, area)


def _area(world: World, reach: Callable[..., Mask], *arguments: object) -> Mask:
    if not isinstance(area := metered(world, reach, *arguments), int):
        raise WrongAnswerError(reach, area, "a mask, such as mask_of(*cells)")
    return area


def unsheltered(world: World, origin: Cell, area: Mask) -> Mask:
    """What a blast hits of its area. A stopper in it shelters the unbroken line behind, holes and all."""
    board = world[Level].cells
    area &= board
    if not (stoppers := area & world.where(StopsBlasts)):
        return area
    stoppers &= ~(world.where(StopsBlasts, PIECES) & world.where(Seals)) & ~BIT.get(origin, 0)
    sheltered = 0
    for row, col in cells_of(stoppers):
        far = max(abs(row - origin[0]), abs(col - origin[1]))
        down, right = int((row - origin[0]) / far), int((col - origin[1]) / far)
        while (bit := BIT.get((row := row + down, col := col + right), 0)) & (area | ~board):
            sheltered |= bit
    return area & ~sheltered


def paired_firings(
    world: World, pairing: Callable[[World, Pair], Iterable[Firing]], pair: Pair
) -> list[Firing]:
    answer = metered(world, pairing, pair)
    firings = list(answer) if isinstance(answer, Iterable) else None
    if firings is None or not all(isinstance(firing, Firing) for firing in firings):
        raise WrongAnswerError(pairing, answer, "a list of Firings")
    return firings
