"""The Pumpkin: one blocker over four cells."""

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
    Size,
    Solid,
    Sound,
)

WHOLE = 4
CRACKS = (
    ((0.5, -0.52), (0.4, -0.26), (0.56, -0.06), (0.44, 0.2)),
    ((-0.86, -0.08), (-0.6, 0.04), (-0.52, 0.3), (-0.26, 0.36), (-0.2, 0.62)),
    ((-0.04, -0.5), (-0.16, -0.22), (0.08, 0.02), (-0.02, 0.3), (0.2, 0.52), (0.14, 0.82)),
)


def paint(pen: Pen, pumpkin: Bundle) -> None:
    """Each hit adds a crack. The seeds on its label count the hits that are left."""
    pen, health = pen.at(scale=2), pumpkin[Health].points
    for side in (-1, 1):
        leaf = pen.at(side * 0.66, 0.7, turn=side * 112)
        leaf.solid(leaf.star(5, 0.26, 0.15).grown(0.04), "#3f8f4a", bevel=0.1, grain=0.4)
    lobes = [(side * x, across, down, colour) for x, across, down, colour in (
        (0.54, 0.38, 0.58, "#d8620e"), (0.29, 0.36, 0.67, "#f07a14"), (0, 0.3, 0.7, "#ff9222"),
    ) for side in ((-1, 1) if x else (1,))]  # fmt: skip
    pen.glow(pen.ellipse(0, 0.14, 0.92, 0.72), "#020a0c", 0.1, 0.7)
    for x, across, down, colour in lobes:
        pen.solid(pen.ellipse(x, 0.1, across, down), colour, bevel=0.26, gloss=0.35, grain=0.12)
    for crack in CRACKS[: max(0, WHOLE - health)]:
        pen.fill(pen.line(*crack, width=0.15, taper=0.04), "#ffe08a")
        pen.fill(pen.line(*crack, width=0.09, taper=0.015), "#3c1404")
    pen.fill(pen.curve((0.04, -0.62), (0.4, -1.0), (0.7, -0.6), (0.42, -0.72), width=0.035), "#7cc45a")
    pen.solid(
        pen.curve((0, -0.52), (-0.02, -0.76), (-0.16, -0.88), width=0.2, taper=0.11),
        "#6a7c34",
        grain=0.7,
        bevel=0.08,
    )
    if health <= WHOLE:
        pen.fill(pen.box(0, 0.84, 0.4, 0.115, 0.11), "#1c1006", 0.92)
        for place in range(WHOLE):
            pen.fill(
                pen.leaf(0.18 * place - 0.27, 0.84, 0.052, 0.085), "#fff2cc", 1 if place < health else 0.2
            )


PUMPKIN = Piece(
    name="pumpkin",
    title="Pumpkin",
    layer=BLOCKERS,
    glyph="P",
    traits=(Size(2, 2), Health(WHOLE), Solid(), Pins(), Seals(), HurtByNeighbours()),
    paint=paint,
    stages=WHOLE,
    tint="#ff9a3c",
    demo=Demo(
        ". . r . . / . r . r . / . . . . . / . . . . .",
        ((0, 2), (1, 2)),
        {BLOCKERS: ". . . . . / . . . . . / . P P . . / . P P . ."},
    ),
    sound=Sound((Note("thud", -8, length=0.25), Note("wood", -5, 0.02, 0.2), Note("water", -2, 0.05, 0.15))),
    rule="It fills four cells and takes four hits. Match beside it, or blast it.",
)
