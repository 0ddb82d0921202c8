from greenhouse.board.queries.segments import cells_among, slopes
from greenhouse.board.writes.stream import draws
from greenhouse.components.events import Dealt
from greenhouse.ecs import Cell, World
from greenhouse.model import Level


def refill(world: World) -> None:
    """Each segment fills its own gaps with plain gems, from the lowest gap up, unless pieces slide into it."""
    lie = slopes(world)
    unfed = lie.gaps
    for inlet in lie.inlets:
        unfed &= ~inlet.segment.mask
    empty: tuple[Cell, ...] = ()
    for segment in lie.segments:
        if gaps := unfed & segment.mask:
            empty += cells_among(segment, gaps)
    if empty:
        world.spawn(*zip(empty, draws(world, world[Level].gems, len(empty)), strict=True))
        world.emit(Dealt(empty))
