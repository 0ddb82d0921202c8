"""The Trellis: a thin wall between two cells."""

from greenhouse.modding import Bundle, Demo, Pen, Piece, Pulls, Wall

WOOD, SHADE = "#f2e2b8", "#1a1208"


def paint(pen: Pen, trellis: Bundle) -> None:
    """Two rails with laths crossed between them, astride the edge of its cell."""
    for side in trellis[Wall].sides:
        edge = pen.at(turn=Pulls(side).turn).at(0, 1)
        panel = edge.box(0, 0, 0.98, 0.15, 0.04)
        edge.glow(panel, SHADE, 0.1, 0.9)
        edge.fill(panel, "#3a2814")
        for lean in (-1, 1):
            zigzag = [(-0.96 + 0.24 * step, lean * 0.13 * (-1) ** step) for step in range(9)]
            edge.fill(edge.line(*zigzag, width=0.055), "#d8b878")
        edge.solid(panel.grown(-0.025).edge(0.06), WOOD, bevel=0.03, gloss=0.2)
        for x in (-1, 1):
            edge.solid(edge.circle(x, 0, 0.17), WOOD, bevel=0.12, gloss=0.5)


TRELLIS = Piece(
    name="trellis",
    title="Trellis",
    layer="trellises",
    depth=33,
    glyph={">": Wall(("right",)), "v": Wall(("down",)), "<": Wall(("left",)), "^": Wall(("up",))},
    paint=paint,
    tint=WOOD,
    demo=Demo(
        ". . . . . / . . . . . / . . r . . / . r . r .",
        ((2, 2), (3, 2)),
        {"trellises": ". . . . . / . v v . . / . . . . . / . . . . ."},
    ),
    rule="Nothing is swapped across it, and nothing falls through it. Matches and blasts pass.",
)
