"""The Locked Bud: closes round a piece, which can neither move nor match."""

from greenhouse.modding import (
    BLOCKERS,
    Bundle,
    Health,
    HurtByNeighbours,
    Note,
    Pen,
    Piece,
    Pins,
    Seals,
    Sound,
)


def paint(pen: Pen, bud: Bundle) -> None:
    shell = pen.circle(0, 0.12, 0.84) | pen.polygon((0, -1.0), (0.6, -0.46), (0, 0.4), (-0.6, -0.46))
    pen.fill(shell, "#2a1424", 0.12)
    for side in (-1, 1):
        petal = (shell & pen.box(side * 0.5, 0, 0.49, 1.2)) - pen.leaf(0, -0.1, 0.6, 0.76)
        pen.glow(petal, "#0c040c", 0.08, 0.6)
        pen.solid(petal, "#e58aa8", bevel=0.2, gloss=0.35, grain=0.15)
    for side in (-1, 1):
        pen.solid(pen.at(side * 0.44, 0.72, turn=side * 62).leaf(0, 0, 0.19, 0.5), "#3f8f4a", bevel=0.16)
    lock = pen.at(0, 0.7, 0.88)
    lock.solid(lock.box(0, -0.17, 0.15, 0.2, 0.15).edge(0.075), "#d9d2c0", bevel=0.04)
    lock.solid(lock.box(0, 0.08, 0.26, 0.21, 0.07), "#e2ae4a", bevel=0.09, gloss=0.8)
    lock.fill(lock.circle(0, 0.03, 0.06) | lock.box(0, 0.12, 0.025, 0.08), "#2c1a06")


BUD = Piece(
    name="bud",
    title="Locked Bud",
    layer=BLOCKERS,
    glyph="B",
    traits=(Health(), Pins(), Seals(), HurtByNeighbours()),
    paint=paint,
    tint="#f2a6c0",
    sound=Sound((Note("wood", 6, length=0.06), Note("water", 7, 0.06, 0.25)), 0.8),
    rule="Its gem cannot move or match. Match beside it, or blast it, and it opens.",
)
