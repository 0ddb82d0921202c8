"""The three boosters, which stars earn: the Trowel, Free Swap and Reshuffle."""

from greenhouse.modding import (
    PIECES,
    Booster,
    Cell,
    Choosy,
    Effect,
    Fires,
    Firing,
    Immune,
    Note,
    Pen,
    Pins,
    Shields,
    Sound,
    Swapped,
    World,
    fire,
    mask_of,
    may_swap,
    mix_up,
    unsealed,
)

DIG = Effect("twinkle", "#d9b060", Sound((Note("thud", -3, length=0.15), Note("breath", 3, length=0.2))))


def dig(world: World, cells: tuple[Cell, ...]) -> None:
    """The Trowel: hit one cell. A special there goes off."""
    cell = mask_of(*cells)
    fire(world, Firing(cells[0]) if cell & unsealed(world, Fires) else Firing(cells[0], cell, DIG))


def can_be_dug(world: World, cells: tuple[Cell, ...]) -> bool:
    proof = world.where(Immune) | world.where(Choosy) | unsealed(world, Shields) & ~world.where(Pins)
    return not proof & mask_of(*cells)


def exchange(world: World, cells: tuple[Cell, ...]) -> None:
    source, target = cells
    world.move(PIECES, [(source, target), (target, source)])
    world.emit(Swapped(source, target))


def shake(world: World, cells: tuple[Cell, ...]) -> None:
    mix_up(world)


def paint_trowel(pen: Pen) -> None:
    pen = pen.at(turn=40)
    pen.solid(pen.box(0, -0.2, 0.06, 0.3), "#9aa6ac", bevel=0.06)
    pen.solid(pen.leaf(0, 0.2, 0.44, 0.86) & pen.box(0, 0.6, 1, 0.68, 0.1), "#cfdade", bevel=0.3, gloss=0.8)
    pen.solid(pen.box(0, -0.7, 0.15, 0.34, 0.14), "#b9743c", bevel=0.14, grain=0.5)


def paint_exchange(pen: Pen) -> None:
    for turn, colour in ((0, "#ffd06a"), (180, "#8fe0c0")):
        side = pen.at(turn=turn)
        pen.solid(
            side.box(-0.2, -0.38, 0.5, 0.13, 0.1) | side.polygon((0.2, -0.76), (0.86, -0.38), (0.2, 0)),
            colour,
            bevel=0.12,
        )


def paint_breeze(pen: Pen) -> None:
    blade = pen.repeated(3).curve((0, -0.1), (-0.55, -0.5), (0, -0.95), (0.5, -0.62), width=0.1, taper=0.26)
    pen.solid(blade, "#a8dcff", bevel=0.12)


BOOSTERS = (
    Booster(
        name="trowel",
        title="Trowel",
        rule="Pick one cell to hit.",
        paint=paint_trowel,
        stars=6,
        cells=1,
        use=dig,
        allowed=can_be_dug,
    ),
    Booster(
        name="free_swap",
        title="Free Swap",
        rule="Swap any two loose neighbours, match or no match.",
        paint=paint_exchange,
        stars=9,
        cells=2,
        use=exchange,
        allowed=lambda world, cells: may_swap(world, *cells),
    ),
    Booster(
        name="reshuffle",
        title="Reshuffle",
        rule="Mix up the loose pieces.",
        paint=paint_breeze,
        stars=12,
        cells=0,
        use=shake,
    ),
)
