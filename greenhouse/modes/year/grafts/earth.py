"""The Earth family of grafts: moss, and where on the bed a match is made."""

from greenhouse.modding import (
    GROUND,
    Damaged,
    Deed,
    Firing,
    Group,
    Kind,
    Level,
    Mask,
    Plain,
    World,
    beside,
    cells_of,
    column_of,
    fire,
    mask_of,
    row_of,
)
from greenhouse.modes.year.grafts.shared import covering, deed, family, matches, own_matches, random_cells

earth = family("earth", "#7c9c30")
MOSS = Kind("moss")
MOSS_PAYS = 120


def lay_moss(world: World, cells: Mask) -> Deed | None:
    cells &= world[Level].cells & ~world.where(GROUND)
    world.spawn(*((cell, world[Level].catalog[MOSS.name].make()) for cell in cells_of(cells)))
    return deed(cells)


def worn_moss(world: World) -> Mask:
    return mask_of(*(event.cell for event in world.events(Damaged) if event.piece[Kind] == MOSS))


def moss_spreads(world: World) -> Deed | None:
    bare = world[Level].cells & ~world.where(GROUND)
    return lay_moss(world, mask_of(*random_cells(world, beside(world.where(MOSS)) & bare or bare, 2)))


def on_the_floor(world: World) -> list[Group]:
    return [group for group in matches(world) if group.mask & world[Level].bottom]


def hedgerow(world: World) -> Deed | None:
    sides = column_of((0, 0)) | column_of((0, world[Level].cols - 1))
    return deed(covering([group for group in matches(world) if group.mask & sides]), times=2)


def _sweep(world: World, group: Group, line: Mask) -> Mask:
    """Fire a blast along the line. It starts from a plain gem of the group, since a special there would be
    spent.
    """
    for cell in cells_of(group.mask & line & world.where(Plain))[:1]:
        fire(world, Firing(cell, line, "sweep"))
        return line
    return 0


def furrow(world: World) -> Deed | None:
    for group in matches(world):
        if floor := cells_of(group.mask & world[Level].bottom):
            return deed(_sweep(world, group, row_of(floor[0])))
    return None


def taproot(world: World) -> Deed | None:
    for group in own_matches(world):
        if group.main and not group.runs_across:
            top, col = group.main[0]
            return deed(_sweep(world, group, mask_of(*((row, col) for row in range(top, world[Level].rows)))))
    return None


GRAFTS = (
    earth(
        "Deep Roots",
        "A step with a match on the floor counts twice.",
        on_clear=lambda world: deed(covering(on_the_floor(world)), times=2),
    ),
    earth("Furrow", "A match on the floor clears the whole floor.", on_match=furrow),
    earth(
        "Taproot", "Match down a column with your own swap, and all beneath it is cleared.", on_match=taproot
    ),
    earth(
        "Moss Carpet",
        f"Moss spreads to two cells after each move, and pays {MOSS_PAYS} more when it is cleared.",
        on_move=moss_spreads,
        on_clear=lambda world: deed(worn := worn_moss(world), MOSS_PAYS * worn.bit_count()),
    ),
    earth(
        "Leaf Mould",
        "A jade match lays moss in the cells around it.",
        on_clear=lambda world: lay_moss(world, beside(covering(matches(world, "jade")))),
    ),
    earth(
        "Peat",
        "Each month begins with moss on the bottom two rows. A step that clears moss counts ×1.5.",
        on_start=lambda world: lay_moss(world, beside(world[Level].bottom) | world[Level].bottom),
        on_clear=lambda world: deed(worn_moss(world), times=1.5),
    ),
    earth("Hedgerow", "A step with a match against either side counts twice.", on_clear=hedgerow),
)
