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
    mask_of,
    may_swap,
    row_of,
)


class Aim(Component):
    """Whether a beam clears its row, or else its column."""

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
    """Turn a gem into a beam when no reshuffle can find a move, since a special can always be swapped."""
    if world.events(Stuck):
        for cell in cells_of(free(world, Plain)):
            if any(may_swap(world, cell, other) for other in cells_of(beside(mask_of(cell)))):
                convert(world, cell, BEAM.make(world.the(PIECES, cell)[Colour], Aim(across=True)))
                return


def paint(pen: Pen, beam: Bundle) -> None:
    """A brass needle lies across the gem. Its dark edge parts the two, however pale the gem is."""
    along = pen if beam[Aim].across else pen.at(turn=-90)
    along.glow(along.box(0, 0, 0.7, 0.45, 0.3), pen.tint, 0.48, 0.9)
    pen.at(scale=0.98).gem()
    ends = along.at(turn=90).repeated(2)
    barb = (0.2, -0.8), (0.45, -0.55)
    head = ends.polygon((0, -1.08), *barb, (0, -0.61), *((-x, y) for x, y in reversed(barb)))
    needle = head.grown(0.025) | ends.line((0, -0.7), (0, 0), width=0.17, taper=0.13)
    along.fill(needle.grown(0.08), "#160f1e")
    along.fill(needle, "#ffb428")
    along.fill(needle & along.box(0, -1, 2, 1), "#fff4c0")
    pen.fill(pen.circle(0, 0, 0.21), "#160f1e")
    pen.solid(pen.circle(0, 0, 0.16), "#ffc440", bevel=0.14, gloss=1)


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
        reach=reach,
        forms=forms,
        rank=10,
        pairings={"beam": with_beam, "burst": with_burst},
        effect="sweep",
        sown=True,
    ),
    systems=(System(rescue, "judge", "rescue"),),
)
