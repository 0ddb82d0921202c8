"""The Snail Shell: it falls like a gem, and a blast goes no further than it."""

import math

from greenhouse.modding import (
    Bundle,
    Demo,
    Falls,
    Health,
    HurtByNeighbours,
    Note,
    Pen,
    Piece,
    Sound,
    StopsBlasts,
    Swappable,
)


def paint(pen: Pen, shell: Bundle) -> None:
    body, lip = pen.circle(-0.06, -0.04, 0.76), pen.at(0.46, 0.42, turn=-20).ellipse(0, 0, 0.42, 0.36)
    pen.glow((body | lip).grown(0.04), "#020a0c", 0.15, 0.8)
    pen.solid(body | lip, "#d9a468", bevel=0.4, gloss=0.7, grain=0.15)
    turns = [(0.03 + 0.0135 * step, 0.25 * step + 1.2) for step in range(51)]
    whorl = [(-0.1 + r * math.cos(a), -0.1 + r * math.sin(a)) for r, a in turns]
    band = [(-0.1 + (r + 0.15) * math.cos(a), -0.1 + (r + 0.15) * math.sin(a)) for r, a in turns[4:]]
    pen.fill(pen.line(*band, width=0.05, taper=0.14) & body.grown(-0.03), "#fff0d0", 0.75)
    pen.fill(pen.line(*whorl, width=0.05, taper=0.1) & body, "#4a2410")
    mouth = pen.at(0.56, 0.44, turn=24).ellipse(0, 0, 0.2, 0.29)
    pen.solid(mouth.grown(0.07), "#fff0d8", bevel=0.06, gloss=0.6)
    pen.fill(mouth, "#2c1408")
    pen.glint(-0.44, -0.46, 0.2)


SHELL = Piece(
    name="shell",
    title="Snail Shell",
    glyph="&",
    traits=(Health(), Falls(), Swappable(), HurtByNeighbours(), StopsBlasts()),
    paint=paint,
    tint="#e8bc84",
    demo=Demo(". . . . . . . / r- . . & . . . / . . . . . . .", ((1, 0), (1, 1))),
    sound=Sound((Note("wood", 8, length=0.06), Note("wood", 4, 0.05, 0.1), Note("breath", 9, 0.02, 0.12))),
    rule="A blast breaks it, but goes no further. A match beside it breaks it too.",
)
