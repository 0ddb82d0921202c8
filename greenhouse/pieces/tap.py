"""The tap: a move that fires a special where it stands, on a level that lists it."""

from greenhouse.modding import Cell, Fires, Firing, MoveType, World, cells_of, fire, free, unsealed


def tappable(world: World) -> list[tuple[Cell]]:
    return [(cell,) for cell in cells_of(free(world, Fires) & unsealed(world))]


TAP = MoveType(
    name="tap",
    gesture="tap",
    legal=tappable,
    play=lambda world, cells: fire(world, Firing(cells[0])),
    rule="Tap a special to fire it where it stands.",
)
