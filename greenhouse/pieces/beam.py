"""The Vine Beam: made by four in a line, it clears a row or a column."""

from greenhouse.modding import (
    PIECES,
    Bundle,
    Cell,
    Colour,
    Component,
    Demo,
    Falls,
    Firing,
    Group,
    Level,
    Mask,
    Pair,
    Pen,
    Piece,
    Plain,
    Special,
    Stuck,
    Swappable,
    System,
    World,
    around,
    beside,
    cells_of,
    column_of,
    convert,
    free,
    row_of,
)


class Aim(Component):
    across: bool


def forms(world: World, group: Group) -> Aim | bool:
    return len(group.main) >= world[Level].balance["beam.run"] and Aim(group.runs_across)


def reach(world: World, cell: Cell) -> Mask:
    return row_of(cell) if world.the(PIECES, cell)[Aim].across else column_of(cell)


def with_beam(world: World, pair: Pair) -> list[Firing]:
    middle = around(pair.target, world[Level].balance["beam.pair_radius"])
    return [Firing(pair.target, row_of(pair.target) | column_of(pair.target) | middle, "cross")]


def with_burst(world: World, pair: Pair) -> list[Firing]:
    spread = world[Level].balance["beam.burst_spread"]
    return [Firing(pair.target, row_of(pair.target, spread) | column_of(pair.target, spread), "broad_cross")]


def rescue(world: World) -> None:
    """A board that no reshuffle can help is given a beam, since a special can always be swapped."""
    if world.events(Stuck):
        for cell in cells_of(free(world, Plain) & beside(free(world, Swappable)))[:1]:
            convert(world, cell, BEAM.make(world.the(PIECES, cell)[Colour], Aim(across=True)))


def paint(pen: Pen, beam: Bundle) -> None:
    along = pen if beam[Aim].across else pen.at(turn=90)
    along.glow(along.line((-0.72, 0), (0.72, 0), width=0.3), "#fff4c4", 0.36, 0.75)
    pen.at(scale=0.86).gem()
    streaks = along.line((-0.6, -0.16), (0.6, -0.16), width=0.06) | along.line(
        (-0.6, 0.16), (0.6, 0.16), width=0.06
    )
    along.fill(streaks.grown(0.03), "#2b2208", 0.55)
    along.fill(streaks, "#ffffff")
    for tip in (along, along.at(turn=180)):
        arrow = tip.polygon((0.98, 0), (0.66, -0.3), (0.73, 0), (0.66, 0.3)).grown(0.025)
        tip.fill(arrow.grown(0.04), "#2b2208")
        tip.fill(arrow, "#fffbe6")


BEAM = Piece(
    name="beam",
    title="Vine Beam",
    glyph={"-": Aim(across=True), "|": Aim(across=False)},
    coloured=True,
    traits=(Falls(), Swappable()),
    paint=paint,
    demo=Demo(". . . . . . / . . r . . . / . r . r r . / . . . . . .", ((1, 2), (2, 2))),
    rule="Made by four in a line. Swap or match it to clear the line that it points along.",
    special=Special(
        reach=reach, forms=forms, rank=10, pairings={"beam": with_beam, "burst": with_burst}, effect="sweep"
    ),
    systems=(System(rescue, "judge", "rescue"),),
)
