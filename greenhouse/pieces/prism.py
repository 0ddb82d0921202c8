"""The Prism Core: made by five in a line, it clears a whole colour."""

from collections.abc import Mapping

from greenhouse.modding import (
    ANY_GEM,
    BLOCKERS,
    EVERYWHERE,
    PIECES,
    Bundle,
    Cell,
    Choosy,
    Colour,
    Demo,
    Falls,
    Fires,
    Firing,
    Group,
    Level,
    Mask,
    Pair,
    Pen,
    Piece,
    Plain,
    Special,
    Swappable,
    World,
    cells_of,
    convert,
    draw,
    mask_of,
    unsealed,
)

SPECTRUM = ("#ff4560", "#ff9a2e", "#ffe14a", "#35dd78", "#35b4ff", "#b266ff")


def forms(world: World, group: Group) -> bool:
    return len(group.main) >= world[Level].balance["prism.run"]


def reach(world: World, cell: Cell) -> Mask:
    """Fired alone, it clears the commonest colour; on a tie, the earliest in the catalog."""
    return max((unsealed(world, Colour(name)) for name in world[Level].catalog.colours), key=int.bit_count)


def with_gem(world: World, pair: Pair) -> list[Firing]:
    colour = world.the(PIECES, pair.partner)[Colour]
    choosy = world.where(Choosy, BLOCKERS) & world.where(colour, BLOCKERS)
    return [Firing(pair.own, mask_of(pair.own) | unsealed(world, colour) | choosy, "threads", colour.name)]


def with_prism(world: World, pair: Pair) -> list[Firing]:
    return [Firing(pair.target, EVERYWHERE, "dawn")]


def copy_partner(world: World, pair: Pair) -> list[Firing]:
    """Every plain gem of the partner's colour becomes a copy of the partner, facing at random, and they all
    fire.
    """
    partner = world.the(PIECES, pair.partner)
    piece = world[Level].catalog.of(partner)
    same_colour = unsealed(world, partner[Colour])
    for cell in cells_of(same_colour & world.where(Plain)):
        facing = [draw(world, list(piece.glyph.values()))] if isinstance(piece.glyph, Mapping) else []
        convert(world, cell, piece.make(partner[Colour], *facing))
    return [
        Firing(pair.own, mask_of(pair.own), "halo"),
        *map(Firing, cells_of(same_colour & world.where(Fires))),
    ]


def paint(pen: Pen, prism: Bundle) -> None:
    body = pen.star(6, 0.86, 0.745).grown(0.03)
    pen.glow(body, "#e6dcff", 0.3, 0.7)
    pen.fill(body.grown(0.045), "#fffaf0")
    pen.fill(body.grown(0.012), "#191233")
    for number, colour in enumerate(SPECTRUM):
        shard = pen.at(turn=60 * number + 30).at(0, -0.49)
        shard.jewel(shard.polygon((0, 0.44), (-0.385, -0.24), (0.385, -0.24)), colour, cuts=3, table=0.4)
    pen.glow(pen.circle(0, 0, 0.2), "#ffffff", 0.3, 0.9)
    pen.jewel(pen.star(6, 0.3, 0.26), "#f4f0ff", cuts=6)
    pen.glint(0, 0, 0.6)


PRISM = Piece(
    name="prism",
    title="Prism Core",
    glyph="@",
    traits=(Falls(), Swappable()),
    paint=paint,
    tint="#f1e6ff",
    demo=Demo(". . . . . . . / . . . r . . . / . r r . r r . / . . . . . . .", ((1, 3), (2, 3))),
    rule="Made by five in a line. Swap it with a gem to clear every gem of that colour.",
    special=Special(
        reach=reach,
        forms=forms,
        rank=30,
        pairings={ANY_GEM: with_gem, "prism": with_prism, "beam": copy_partner, "burst": copy_partner},
        effect="threads",
    ),
)
