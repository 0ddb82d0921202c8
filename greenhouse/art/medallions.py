"""A graft's picture: its emblem, on enamel, in a brass ring."""

from greenhouse.art.colour import mix
from greenhouse.art.pen import Pen, drawing
from greenhouse.art.pictures import Picture
from greenhouse.art.pieces import paint_or_placeholder
from greenhouse.model import Catalog, Graft

EMBLEM = 0.64


def medallion(graft: Graft, catalog: Catalog) -> Picture:
    return drawing(_paint, graft, catalog)


def _paint(pen: Pen, graft: Graft, catalog: Catalog) -> None:
    def paint(pen: Pen) -> None:
        _blank(pen, graft.tint)
        if graft.paint:
            graft.paint(pen.at(scale=EMBLEM))
        else:
            pen.text(graft.title[:1], "#fff6dc")

    paint_or_placeholder(pen._sheet, paint, graft.title, catalog)


def _blank(pen: Pen, tint: str) -> None:
    pen.glow(pen.circle(0, 0.05, 0.94), "#000000", 0.16, 0.6)
    pen.fill(pen.circle(0, 0, 0.92), mix(tint, "#05080c", 0.62))
    pen.glow(pen.circle(-0.12, -0.2, 0.1), tint, 1.0, 0.95)
    pen.solid(pen.circle(0, 0, 0.91).edge(0.12), "#d4a850", bevel=0.06, gloss=0.8)


def _unmet(pen: Pen) -> None:
    pen.fill(pen.circle(0, 0, 0.92), "#0a181c")
    pen.fill(pen.circle(0, 0, 0.9).edge(0.07), "#3d5f5e")


EMPTY_MEDALLION = drawing(_unmet)
