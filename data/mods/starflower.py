"""Starflower: a special with a shape, an effect and a pairing of its own."""

from pathlib import Path

from greenhouse.modding import (
    Bundle,
    Cell,
    Effect,
    Falls,
    Firing,
    Mask,
    Mod,
    Note,
    Pair,
    Pen,
    Piece,
    Shape,
    Sound,
    Special,
    Swappable,
    World,
    column_of,
    mask_of,
    row_of,
)

STEP = Shape(((0, 0), (0, 1), (1, 1), (1, 2)))


def petal(pen: Pen) -> None:
    pen.glow(pen.circle(0, 0, 0.3), "#ffe9a8", 0.6)
    pen.fill(pen.at(turn=45).star(4, 0.9, 0.2), "#ffffff")


SHINE = Effect("halo", paint=petal, sound=Sound((Note("glass", 10), Note("glass", 12, at=0.08))))


def diagonals(world: World, cell: Cell) -> Mask:
    row, col = cell
    return mask_of(*((row + step, col + side * step) for step in range(-15, 16) for side in (-1, 1)))


def with_beam(world: World, pair: Pair) -> list[Firing]:
    return [
        Firing(
            pair.target, diagonals(world, pair.target) | row_of(pair.target) | column_of(pair.target), SHINE
        )
    ]


def paint(pen: Pen, starflower: Bundle) -> None:
    pen.glow(pen.circle(0, 0, 0.5), pen.tint, 0.5)
    pen.solid(pen.at(turn=45).star(4, 1.25, 0.36), "#fff4d0", bevel=0.08)
    pen.at(scale=0.8).gem()


STARFLOWER = Piece(
    name="starflower",
    title="Starflower",
    glyph="x",
    coloured=True,
    traits=(Falls(), Swappable()),
    paint=paint,
    rule="Made by four in a step, two above and two below. It clears both diagonals.",
    special=Special(
        reach=diagonals,
        shapes=(STEP,),
        forms=lambda world, group: STEP in group.shapes,
        rank=5,
        pairings={"beam": with_beam},
        effect=SHINE,
    ),
)
LEVELS = {"steps": Path(__file__).with_suffix(".toml")}
MOD = Mod(name="starflower", version="1.0", api=1, pieces=(STARFLOWER,), levels=LEVELS)
