"""Numberweave's tile: a pane of coloured glass with its rank on it."""

from greenhouse.modding import Bundle, Falls, Pen, Piece, Rank

RANKS_A_BAND = 9
"""The colours repeat after this many ranks, so each band of ranks has its own shape and rim."""
_SHADOW = "#03030c"


def paint(pen: Pen, tile: Bundle) -> None:
    rank = tile[Rank].number
    band = (rank - 1) // RANKS_A_BAND
    if band == 0:
        pane = pen.box(0, 0, 0.8, 0.8, 0.2) & pen.at(turn=45).box(0, 0, 0.97, 0.97)
        pen.glow(pane, _SHADOW, 0.16, 0.7)
    else:
        setting, metal = (
            (pen.circle(0, 0, 0.93), "#f0c05a") if band == 1 else (pen.star(8, 1, 0.8), "#dfe6f5")
        )
        pane = pen.circle(0, 0, 0.7)
        pen.glow(setting, _SHADOW, 0.12, 0.7)
        pen.solid(setting, metal, bevel=0.1, gloss=0.9)
        pen.fill(pane.grown(0.08), _SHADOW)
    pen.at(turn=22.5).jewel(pane, pen.tint, cuts=8, table=0.74)
    table = pane.grown(-0.2)
    pen.fill(table, pen.tint, 0.75)
    pen.glow(pen.circle(0, 0.04, 0.2), "#080814", 0.5, 0.3)
    pen.text(str(rank), size=1.0 if rank < 10 else 0.76)
    pen.glint(-0.52, -0.55, 0.2)


TILE = Piece(
    name="tile",
    title="Tile",
    mode="weave",
    glyph="",
    number=Rank,
    most=10**9 - 1,
    traits=(Rank(), Falls()),
    paint=paint,
)
