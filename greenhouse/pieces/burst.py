"""The Bloom Burst: made where two runs cross, it clears the cells around it."""

from greenhouse.modding import (
    Bundle,
    Cell,
    Demo,
    Falls,
    Firing,
    Group,
    Level,
    Mask,
    Pair,
    Pen,
    Piece,
    Special,
    Swappable,
    World,
    around,
)


def forms(world: World, group: Group) -> bool:
    return group.crossing is not None


def reach(world: World, cell: Cell) -> Mask:
    return around(cell, world[Level].balance["burst.radius"])


def with_burst(world: World, pair: Pair) -> list[Firing]:
    return [Firing(pair.target, around(pair.target, world[Level].balance["burst.pair_radius"]), "blossom")]


def paint(pen: Pen, burst: Bundle) -> None:
    pen.glow(pen.circle(0, 0, 0.76), pen.tint, 0.46)
    pen.solid(pen.at(turn=22.5).star(8, 0.88, 0.6), pen.tint, bevel=0.1)
    flare = pen.star(8, 1.02, 0.6)
    pen.glow(flare, "#ffffff", 0.14, 0.6)
    pen.fill(flare, "#fffdf2")
    pen.fill(pen.circle(0, 0, 0.66), pen.tint)
    pen.fill(pen.circle(0, 0, 0.62), "#120c18", 0.82)
    pen.at(scale=0.78).gem()
    pen.glow(pen.circle(0, 0.02, 0.03), "#ffffff", 0.26, 0.8)
    pen.glint(0, 0.02, 0.36)


BURST = Piece(
    name="burst",
    title="Bloom Burst",
    glyph="*",
    coloured=True,
    traits=(Falls(), Swappable()),
    paint=paint,
    demo=Demo(". . . r . . . / . . . r . . . / . . r . r . . / . . . r . . .", ((3, 3), (2, 3))),
    rule="Made by a T, an L or a cross. Swap or match it to clear the cells around it.",
    special=Special(
        reach=reach, forms=forms, rank=20, pairings={"burst": with_burst}, effect="ring", sown=True
    ),
)
