"""The Stained Cloche: a bell of coloured glass that only its own colour can break."""

from collections.abc import Iterator

from greenhouse.modding import (
    BLOCKERS,
    Bundle,
    Choosy,
    Colour,
    Demo,
    Health,
    HurtByNeighbours,
    Kind,
    Level,
    Note,
    Pen,
    Piece,
    Pins,
    Problem,
    Seals,
    Solid,
    Sound,
)


def check(level: Level) -> Iterator[Problem]:
    for cell, cloche in level.starting(Kind("cloche")):
        if Colour in cloche and cloche[Colour].name not in level.colours:
            yield Problem(
                "board.blockers",
                f"no {cloche[Colour].name} is dealt here to break this cloche",
                cell,
                warning=True,
            )


def paint(pen: Pen, cloche: Bundle) -> None:
    bell = (pen.circle(0, -0.02, 0.72) | pen.box(0, 0.4, 0.72, 0.42)) & pen.box(0, -0.3, 1, 1)
    pen.glow(bell, "#020a0c", 0.14, 0.7)
    pen.solid(pen.circle(0, -0.82, 0.15), "#d9b060", bevel=0.12, gloss=0.9)
    if Colour in cloche:
        pen.solid(bell, pen.tint, bevel=0.3, gloss=0.9)
        pen.fill(bell.grown(-0.13), "#0a0c18", 0.62)
        pen.at(0, 0.1, 0.52).gem()
    else:
        pen.fill(bell, "#dff0f4", 0.14)
        pen.glow(bell.edge(0.02) & bell, "#dff0f4", 0.22, 0.5)
        pen.fill(bell.edge(0.06), "#f0fafc")
        pen.glint(0.24, 0.14, 0.42)
    pen.fill(pen.curve((-0.5, 0.3), (-0.58, -0.4), (-0.14, -0.52), width=0.08, taper=0.03), "#ffffff", 0.7)
    if cloche[Health].points > 1:
        pen.solid(
            bell.edge(0.1) | pen.box(0, 0.1, 0.42, 0.8, 0.4).edge(0.06) & bell,
            "#d9b060",
            bevel=0.05,
            gloss=0.8,
        )
    pen.solid(pen.box(0, 0.77, 0.88, 0.13, 0.08), "#8b5a34", bevel=0.1, gloss=0.2, grain=0.6)


CLOCHE = Piece(
    name="cloche",
    title="Stained Cloche",
    layer=BLOCKERS,
    glyph="C",
    coloured=True,
    traits=(Health(), Solid(), Pins(), Seals(), HurtByNeighbours(), Choosy()),
    paint=paint,
    stages=2,
    demo=Demo(
        ". . r . . / . r . r . / . . . . .",
        ((0, 2), (1, 2)),
        {BLOCKERS: ". . . . . / . . . . . / . aC rC jC ."},
    ),
    sound=Sound((Note("glass", 2, length=0.9), Note("glass", 14, 0.02, 0.2, 0.6)), 0.8),
    rule="Only its own colour breaks it: a match of that colour beside it, or a special of that colour.",
    check=check,
)
