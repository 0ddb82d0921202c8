"""The gardener's glove that shows a lesson's move."""

import math
from typing import Final

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pen import Pen, drawing
from greenhouse.art.pictures import RING
from greenhouse.components.moves import Move
from greenhouse.components.stage_resources import View
from greenhouse.effects.staging import middle

LAMPLIGHT: Final = "#ffd77a"
GESTURE_SECONDS = 2.2
_GLOVE_SIZE = 1.05
_FINGERTIP = -0.5, -0.8
"""Where the fingertip is in the glove's picture, which runs from -1 to 1."""
_TOUCH = 0.16
"""How far below and to the right of a gem's middle the finger lands, in cells, so that the gem still shows."""


def _glove(pen: Pen) -> None:
    pen = pen.at(0.03, 0.02, turn=-24)
    folded = [
        pen.line((x, top), (x, 0.25), width=0.25) for x, top in ((0.09, -0.2), (0.32, -0.12), (0.53, 0))
    ]
    hand = (
        pen.line((-0.17, -0.86), (-0.17, 0.2), width=0.27, taper=0.31)
        | pen.box(0.16, 0.32, 0.48, 0.34, 0.3)
        | pen.line((-0.62, 0.04), (-0.24, 0.46), width=0.25, taper=0.33)
        | folded[0]
        | folded[1]
        | folded[2]
    )
    cuff = pen.box(0.16, 0.78, 0.43, 0.16, 0.1)
    pen.glow((hand | cuff).grown(0.04), "#000000", 0.22, 0.6)
    pen.fill((hand | cuff).grown(0.055), "#2b1c0c")
    pen.solid(hand, "#fff3dc", bevel=0.12, gloss=0.15)
    pen.fill(hand.grown(-0.03), "#fffaf0", 0.6)
    for x, top in ((-0.03, -0.17), (0.205, -0.12), (0.425, -0.02)):
        pen.fill(pen.line((x, top), (x, 0.14), width=0.045, taper=0.02), "#8a6a44")
    pen.solid(cuff, "#58a86c", bevel=0.1, gloss=0.2)


GLOVE: Final = drawing(_glove)


def glove_reach(view: View, move: Move) -> list[Rect]:
    """Where the glove stands at each end of its stroke."""
    return [
        Rect(*view.pixel(col + 0.5, row + 0.5), view.cell * 0.95, view.cell * 1.1) for row, col in move.cells
    ]


def _eased(time: float, start: float, end: float) -> float:
    share = min(1, max(0, (time - start) / (end - start)))
    return share * share * (3 - 2 * share)


def draw_gesture(canvas: Canvas, view: View, move: Move, time: float, liveliness: float) -> None:
    """The glove comes down on one gem, draws it to any other and lifts. As `liveliness` fades, a still one takes over."""
    (from_x, from_y), (to_x, to_y) = middle(move.cells[0]), middle(move.cells[-1])
    angle = math.degrees(math.atan2(to_y - from_y, to_x - from_x))
    between = view.pixel((from_x + to_x) / 2, (from_y + to_y) / 2)
    if len(move.cells) > 1:
        canvas.picture(icons.ARROWHEAD, *between, view.cell * 0.36, LAMPLIGHT, angle=angle)

    def glove(along: float, lifted: float, alpha: float) -> None:
        swell, off = 1 + 0.14 * lifted, _TOUCH + 0.08 * lifted
        x = from_x + (to_x - from_x) * along + off - _FINGERTIP[0] * _GLOVE_SIZE * swell / 2
        y = from_y + (to_y - from_y) * along + off - _FINGERTIP[1] * _GLOVE_SIZE * swell / 2
        size = view.cell * _GLOVE_SIZE
        canvas.picture(GLOVE, *view.pixel(x, y), size, alpha=alpha, across=swell, down=swell)

    if liveliness < 1:
        glove(float(from_x + from_y < to_x + to_y), 0, 1 - liveliness)
    if liveliness:
        time %= GESTURE_SECONDS
        if 0 < (ripple := _eased(time, 0.4, 0.9)) < 1:
            canvas.picture(
                RING, *view.pixel(from_x, from_y), view.cell, LAMPLIGHT, (1 - ripple) * liveliness,
                across=0.3 + 0.8 * ripple, down=0.3 + 0.8 * ripple, light=True,
            )  # fmt: skip
        lifted = 1 - _eased(time, 0.15, 0.45) + _eased(time, 1.5, 1.8)
        glove(_eased(time, 0.65, 1.3), lifted, (_eased(time, 0, 0.2) - _eased(time, 1.7, 2)) * liveliness)
