"""The Stone Root: fills its cell until it is broken."""

from greenhouse.modding import (
    BLOCKERS,
    Bundle,
    Demo,
    Health,
    HurtByNeighbours,
    Note,
    Pen,
    Piece,
    Pins,
    Seals,
    Solid,
    Sound,
)


def paint(pen: Pen, root: Bundle) -> None:
    health = root[Health].points
    stone = pen.polygon(
        (-0.7, -0.62),
        (-0.2, -0.74),
        (0.6, -0.7),
        (0.74, -0.2),
        (0.7, 0.66),
        (0.1, 0.74),
        (-0.66, 0.7),
        (-0.75, 0),
    ).grown(0.16)
    pen.glow(stone, "#020a0c", 0.14, 0.7)
    if health == 1:
        crack = pen.line((0.14, -1), (-0.1, -0.42), (0.2, -0.06), (-0.08, 0.36), (0.1, 1), width=0.1)
        crack |= pen.line((0.2, -0.06), (0.55, -0.18), (1, 0.05), width=0.07) | pen.circle(0.9, -0.9, 0.36)
        crack |= pen.line((-0.08, 0.36), (-0.45, 0.2), (-1, 0.3), width=0.07)
        pen.solid(stone - crack, "#8f8c88", bevel=0.16, gloss=0.05, grain=0.7)
        stub = pen.curve((-0.9, -0.5), (-0.55, -0.55), (-0.4, -0.2), width=0.24, taper=0.1)
        pen.solid(stub, "#8b5a34", bevel=0.12, gloss=0.15, grain=0.8)
        return
    pen.solid(stone, "#7d8288", bevel=0.26, gloss=0.05, grain=0.7)
    for start, pull, push, end, width in (
        ((0.82, -0.5), (0.3, -0.6), (0.6, 0.4), (0.2, 0.86), 0.22),
        ((-0.3, -0.3), (-0.2, 0.3), (-0.8, 0.2), (-0.6, 0.84), 0.22),
        ((-0.05, -0.1), (0.2, -0.3), (0.1, -0.7), (0.3, -0.88), 0.2),
        ((-0.78, -0.72), (-0.1, -0.6), (-0.3, 0.3), (0.86, 0.5), 0.36),
    ):
        limb = pen.curve(start, pull, push, end, width=width, taper=0.09)
        pen.glow(limb, "#15100c", 0.13, 0.6)
        pen.solid(limb, "#93602f", bevel=0.15, gloss=0.15, grain=0.8)


ROOT = Piece(
    name="root",
    title="Stone Root",
    layer=BLOCKERS,
    glyph="R",
    traits=(Health(), Solid(), Pins(), Seals(), HurtByNeighbours()),
    paint=paint,
    stages=2,
    tint="#b59a7a",
    demo=Demo(
        ". . r . . / . r . r . / . . . . .",
        ((0, 2), (1, 2)),
        {BLOCKERS: ". . . . . / . . . . . / . R . R1 ."},
    ),
    sound=Sound((Note("thud", -5, length=0.18), Note("wood", -2, 0.02, 0.14), Note("breath", 4, length=0.2))),
    rule="Match beside it or blast it. The first hit cracks it, and the second breaks it.",
)
