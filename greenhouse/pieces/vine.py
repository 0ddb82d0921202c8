"""The Glass Vine: holds a piece in place, but lets it match."""

from greenhouse.modding import BLOCKERS, Brittle, Bundle, Demo, Health, Note, Pen, Piece, Pins, Sound

GLASS = "#8df0d0"


def paint(pen: Pen, vine: Bundle) -> None:
    for turn in (90, 0):
        side = pen.at(turn=turn)
        stem = side.curve((-0.9, -0.88), (0.3, -0.7), (-0.3, 0.7), (0.9, 0.88), width=0.12)
        for x, y, lean in ((-0.62, -0.58, 20), (0.62, 0.58, 20)):
            stem |= side.at(x, y, turn=lean).leaf(0, 0, 0.12, 0.25)
        side.glow(stem, "#02100e", 0.12, 0.7)
        side.solid(stem, GLASS, bevel=0.07, gloss=1, alpha=0.95)
    pen.glint(-0.66, -0.8, 0.2)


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
