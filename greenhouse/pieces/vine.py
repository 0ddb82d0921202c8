"""The Glass Vine: holds a piece in place, but lets it match."""

from functools import reduce
from operator import or_

from greenhouse.modding import BLOCKERS, Brittle, Bundle, Demo, Health, Note, Pen, Piece, Pins, Sound

GLASS = "#8df0d0"


def paint(pen: Pen, vine: Bundle) -> None:
    """Four stems lash the gem to the corners of its cell, and leave its face clear."""
    stems = []
    for turn in range(0, 360, 90):
        side = pen.at(turn=turn)
        stem = side.curve((-0.9, -0.9), (-0.6, -0.3), (0.3, -1), (0.84, -0.36), width=0.125, taper=0.05)
        stems.append(stem | side.at(-0.5, -0.82, turn=58).leaf(0, 0, 0.1, 0.22))
    pen.glow(reduce(or_, stems).grown(0.02), "#02100e", 0.1, 0.8)
    for stem in stems:
        pen.solid(stem, GLASS, bevel=0.06, gloss=1)
        pen.fill(stem.grown(-0.035), "#f0fffc", 0.7)
    pen.glint(-0.5, -0.82, 0.2)


VINE = Piece(
    name="vine",
    title="Glass Vine",
    layer=BLOCKERS,
    glyph="V",
    traits=(Health(), Brittle(), Pins()),
    paint=paint,
    tint=GLASS,
    demo=Demo(
        ". . r . . / . r . r . / . . . . .", ((0, 2), (1, 2)), {BLOCKERS: ". . . . . / . V . . . / . . . . ."}
    ),
    sound=Sound(
        (Note("glass", 13, length=0.2), Note("glass", 11, 0.04, 0.2), Note("glass", 14, 0.09, 0.3)), 0.7
    ),
    rule="Holds its gem still. Match that gem where it is, or blast it.",
)
