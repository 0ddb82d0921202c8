"""The Firefly: made by a square of four, it flies to where it helps most."""

from greenhouse.modding import (
    BLOCKERS,
    PIECES,
    Bundle,
    Cell,
    Choosy,
    Colour,
    Countdown,
    Demo,
    Effect,
    Falls,
    Fired,
    Firing,
    Health,
    Immune,
    Level,
    Mask,
    Matched,
    Note,
    Pair,
    Pen,
    Piece,
    Shape,
    Shields,
    Sound,
    Special,
    Swappable,
    World,
    around,
    beside,
    cells_of,
    column_of,
    mask_of,
    row_of,
    unsealed,
    wanted_cells,
)

SQUARE = Shape(((0, 0), (0, 1), (1, 0), (1, 1)))
FLIGHT = Effect(
    "flight", sound=Sound(tuple(Note("water", 6 + step, step * 0.05, 0.1) for step in range(5)), 0.7)
)
SWARM = 3


def targets(world: World, start: Cell, count: int = 1, taken: Mask = 0) -> list[Cell]:
    """The best cells to fly to: countdowns, then the goals with the fewest cells to choose from, then blockers."""
    own = world.the(PIECES, start).get(Colour)
    taken |= (
        mask_of(start) | beside(mask_of(start)) | sum(match.group.mask for match in world.events(Matched))
    )
    for firing in world.events(Fired):
        taken |= firing.area
    proof = world.where(Immune) | world.where(Choosy) & ~(world.where(own, BLOCKERS) if own else 0)
    open_cells = (
        world[Level].cells & ~taken & ~proof & ~(world.where(Shields, PIECES) & ~world.where(Health, PIECES))
    )
    counting = world.split(Countdown, PIECES)
    soonest = [counting[countdown] for countdown in sorted(counting, key=lambda countdown: countdown.moves)]
    wishes = [*soonest, *sorted(wanted_cells(world), key=int.bit_count), world.where(Health, BLOCKERS)]
    chosen: list[Cell] = []
    while open_cells and len(chosen) < count:
        best = open_cells
        for wish in wishes:
            best = best & wish or best
        chosen.append(cells_of(best)[-1])
        open_cells &= ~mask_of(chosen[-1])
    return chosen


def reach(world: World, cell: Cell) -> Mask:
    return beside(mask_of(cell)) | mask_of(*targets(world, cell))


def _flight(pair: Pair, area: Mask, origin: Cell | None = None) -> list[Firing]:
    return [Firing(pair.own, mask_of(pair.own, pair.partner) | area, FLIGHT, origin=origin)]


def with_special(world: World, pair: Pair) -> list[Firing]:
    """Paired with a beam or a burst, the firefly carries it to its target, where it goes off."""
    carried = world[Level].catalog.of(world.the(PIECES, pair.partner))
    assert carried.special
    around_partner = carried.special.reach(world, pair.partner)
    for cell in targets(world, pair.own):
        lines = [line for line in (row_of, column_of) if around_partner == line(pair.partner)]
        area = lines[0](cell) if lines else around(cell, world[Level].balance["burst.radius"])
        return _flight(pair, area, cell)
    return _flight(pair, 0)


def with_firefly(world: World, pair: Pair) -> list[Firing]:
    return _flight(pair, beside(mask_of(pair.own)) | mask_of(*targets(world, pair.own, SWARM)))


def with_prism(world: World, pair: Pair) -> list[Firing]:
    """Paired with a prism, it clears every gem of its colour, and flies to one more target for each."""
    gems = unsealed(world, world.the(PIECES, pair.own)[Colour])
    return _flight(
        pair, gems | mask_of(*targets(world, pair.own, gems.bit_count(), gems | mask_of(pair.partner)))
    )


def paint(pen: Pen, firefly: Bundle) -> None:
    pen.glow(pen.circle(0, 0.3, 0.4), "#e8ff8a", 0.6, 0.8)
    for side in (-1, 1):
        for turn, length in ((112, 0.36), (62, 0.48)):
            wing = pen.at(0, -0.22, turn=side * turn).ellipse(0, -length - 0.08, length * 0.46, length)
            pen.solid(wing, "#dff6ff", bevel=0.1, gloss=0.8, alpha=0.88)
        pen.fill(
            pen.curve((side * 0.06, -0.66), (side * 0.12, -0.95), (side * 0.34, -0.94), width=0.055),
            "#f4ffd0",
        )
    pen.solid(pen.ellipse(0, -0.42, 0.2, 0.3), "#4a3a28", bevel=0.18)
    pen.at(0, 0.26, 0.74).gem()


FIREFLY = Piece(
    name="firefly",
    title="Firefly",
    glyph="f",
    coloured=True,
    traits=(Falls(), Swappable()),
    paint=paint,
    demo=Demo(
        ". . . . . . / . r . r . . / . r r . . . / . . . . . .",
        ((1, 3), (1, 2)),
        {BLOCKERS: ". . . . . . / " * 3 + ". . . . . R1"},
        level='specials = ["firefly"]\nrandom_seed = 3',
    ),
    rule="Made by a square of four. It hits the cells beside it, then flies to the one that helps most.",
    special=Special(
        reach=reach,
        shapes=(SQUARE,),
        forms=lambda world, group: SQUARE in group.shapes,
        rank=5,
        pairings={"beam": with_special, "burst": with_special, "firefly": with_firefly, "prism": with_prism},
        effect=FLIGHT,
    ),
)
