"""The interface's icons. The flat ones are white, to be tinted where they are used."""

from collections.abc import Callable
from typing import Final

from greenhouse.art.forms import Form
from greenhouse.art.pen import Pen, drawing
from greenhouse.art.pictures import Picture


def _fill(pen: Pen, outline: Callable[[Pen], Form]) -> None:
    pen.fill(outline(pen), "#ffffff")


def flat(outline: Callable[[Pen], Form]) -> Picture:
    return drawing(_fill, outline)


def _hook(pen: Pen, side: int) -> Form:
    tail = pen.curve(
        (-0.4 * side, -0.3), (1.1 * side, -0.55), (1.1 * side, 0.8), (-0.2 * side, 0.65), width=0.22
    )
    return tail | pen.polygon((-0.85 * side, -0.28), (-0.28 * side, -0.76), (-0.24 * side, 0.14)).grown(0.03)


def _bulb(pen: Pen) -> Form:
    glass = pen.circle(0, -0.28, 0.56) | pen.polygon((-0.42, 0.08), (0.42, 0.08), (0.22, 0.42), (-0.22, 0.42))
    return glass | pen.box(0, 0.6, 0.24, 0.07, 0.06) | pen.box(0, 0.8, 0.15, 0.07, 0.06)


def _padlock(pen: Pen) -> Form:
    body = pen.box(0, 0.3, 0.62, 0.5, 0.14) | pen.box(0, -0.2, 0.37, 0.55, 0.37).edge(0.19)
    return body - (pen.circle(0, 0.2, 0.14) | pen.box(0, 0.42, 0.06, 0.16))


def _triangle(pen: Pen) -> Form:
    return pen.polygon((-0.45, -0.62), (0.62, 0), (-0.45, 0.62)).grown(0.08)


def chevron(pen: Pen) -> Form:
    return pen.line((-0.25, -0.55), (0.3, 0), (-0.25, 0.55), width=0.24)


def _warning(pen: Pen) -> Form:
    mark = pen.line((0, -0.28), (0, 0.2), width=0.2) | pen.circle(0, 0.5, 0.115)
    return pen.polygon((0, -0.72), (0.8, 0.68), (-0.8, 0.68)).grown(0.12) - mark


def _star(pen: Pen, earned: bool) -> None:
    pen = pen.at(0, 0.07)
    outline = pen.star(5, 0.88, 0.45).grown(0.08)
    if earned:
        pen.glow(outline, "#ffb937", 0.22, 0.55)
        pen.jewel(outline, "#ffc83a", cuts=5, table=0.4)
    else:
        pen.fill(outline, "#07161a", 0.85)
        pen.fill(outline.edge(0.09), "#6f8c88")


def _assisted_star(pen: Pen) -> None:
    """A silver star with the undo arrow on it."""
    pen = pen.at(0, 0.07)
    pen.solid(pen.star(5, 0.88, 0.45).grown(0.08), "#c3d3dc", bevel=0.2)
    pen.fill(_hook(pen.at(0, 0.02, 0.5), 1), "#10272c")


def _brackets(pen: Pen) -> None:
    corners = pen.box(0, 0, 0.95, 0.95, 0.26).edge(0.11) - (pen.box(0, 0, 0.42, 2) | pen.box(0, 0, 2, 0.42))
    pen.fill(corners.grown(0.04), "#041012", 0.9)
    pen.fill(corners, "#ffffff")


def _cursor(pen: Pen) -> None:
    frame = pen.box(0, 0, 1, 1, 0.26)
    pen.fill(frame.edge(0.25), "#000000", 0.85)
    pen.fill(frame.edge(0.15), "#ffffff")


def _halo(pen: Pen) -> None:
    frame = pen.box(0, 0, 0.93, 0.93, 0.26)
    pen.fill(frame, "#ffffff", 0.2)
    pen.glow(frame.edge(0.06), "#ffffff", 0.22, 0.55)
    pen.fill(frame.edge(0.08), "#ffffff")


def _octagon(pen: Pen) -> Form:
    return pen.box(0, 0, 0.85, 0.85, 0.2) & pen.at(turn=45).box(0, 0, 1.02, 1.02)


def _lit_octagon(pen: Pen) -> None:
    pen.glow(_octagon(pen).edge(0.06), "#ffffff", 0.24, 0.5)
    pen.fill(_octagon(pen).edge(0.12), "#ffffff")


def _arrowhead(pen: Pen) -> None:
    pen.fill(_triangle(pen).grown(0.2), "#1a1408")
    pen.fill(_triangle(pen), "#ffffff")


def _ringed(pen: Pen) -> None:
    pen.fill(pen.circle(0, 0, 0.94), "#ffffff", 0.22)
    pen.fill(pen.circle(0, 0, 0.94).edge(0.07), "#ffffff")


def _cross(pen: Pen) -> None:
    cross = pen.at(turn=45).repeated(4).line((0, 0), (0, -0.6), width=0.2)
    pen.fill(cross.grown(0.09), "#140404")
    pen.fill(cross, "#ffffff")


PAUSE: Final = flat(lambda pen: pen.box(-0.34, 0, 0.17, 0.64, 0.08) | pen.box(0.34, 0, 0.17, 0.64, 0.08))
PLAY: Final = flat(_triangle)
STEP: Final = flat(lambda pen: _triangle(pen.at(-0.18, 0, 0.9)) | pen.box(0.62, 0, 0.11, 0.62, 0.06))
HINT: Final = flat(_bulb)
UNDO: Final = flat(lambda pen: _hook(pen, 1))
REDO: Final = flat(lambda pen: _hook(pen, -1))
LOCK: Final = flat(_padlock)
NEXT: Final = flat(chevron)
BACK: Final = flat(lambda pen: chevron(pen.at(turn=180)))
TICK: Final = flat(lambda pen: pen.line((-0.62, 0.05), (-0.2, 0.5), (0.66, -0.5), width=0.27))
WARNING: Final = flat(_warning)
TILE: Final = flat(lambda pen: pen.box(0, 0, 0.94, 0.94, 0.22))
STAR: Final = drawing(_star, True)
NO_STAR: Final = drawing(_star, False)
ASSISTED_STAR: Final = drawing(_assisted_star)
BRACKETS: Final = drawing(_brackets)
CURSOR: Final = drawing(_cursor)
HALO: Final = drawing(_halo)

OCTAGON: Final = drawing(_lit_octagon)
ARROWHEAD: Final = drawing(_arrowhead)
DASHED: Final = flat(
    lambda pen: pen.box(0, 0, 0.92, 0.92, 0.3).edge(0.09) & pen.repeated(12).box(0, -1, 0.17, 0.5)
)
LIST: Final = flat(
    lambda pen: (
        pen.line((-0.6, -0.5), (0.7, -0.5), width=0.24)
        | pen.line((-0.6, 0), (0.35, 0), width=0.24)
        | pen.line((-0.6, 0.5), (0, 0.5), width=0.24)
    )
)
CALENDAR: Final = flat(
    lambda pen: (
        (
            pen.box(0, 0.08, 0.74, 0.68, 0.16)
            | pen.line((-0.38, -0.8), (-0.38, -0.5), width=0.18)
            | pen.line((0.38, -0.8), (0.38, -0.5), width=0.18)
        )
        - pen.box(0, 0.22, 0.58, 0.39, 0.05)
        | pen.box(0.22, 0.26, 0.17, 0.17, 0.04)
    )
)

RINGED: Final = drawing(_ringed)
CROSS: Final = drawing(_cross)

ERASER: Final = flat(
    lambda pen: (
        pen.at(turn=-40).box(0, 0, 0.8, 0.4, 0.14).edge(0.14) | pen.at(turn=-40).box(0.3, 0, 0.5, 0.4, 0.14)
    )
)
SAVE: Final = flat(
    lambda pen: (
        pen.line((0, -0.7), (0, 0.2), width=0.22)
        | pen.line((-0.38, -0.12), (0, 0.26), (0.38, -0.12), width=0.22)
        | pen.line((-0.7, 0.3), (-0.7, 0.7), (0.7, 0.7), (0.7, 0.3), width=0.2)
    )
)

CROSS_OUT: Final = flat(lambda pen: pen.at(turn=45).repeated(4).line((0, 0), (0, -0.66), width=0.22))

FLAT_STAR: Final = flat(lambda pen: pen.at(0, 0.07).star(5, 0.88, 0.45).grown(0.08))
HAMMER: Final = flat(
    lambda pen: (
        pen.at(turn=40).box(0, 0.25, 0.11, 0.72, 0.1) | pen.at(turn=40).box(0, -0.52, 0.52, 0.23, 0.07)
    )
)
BOOK: Final = flat(
    lambda pen: (
        pen.polygon((-0.85, -0.62), (-0.1, -0.46), (-0.1, 0.68), (-0.85, 0.52))
        | pen.polygon((0.85, -0.62), (0.1, -0.46), (0.1, 0.68), (0.85, 0.52))
    ).grown(0.03)
)
EYE: Final = flat(
    lambda pen: (pen.circle(0, 0.55, 1.05) & pen.circle(0, -0.55, 1.05)).edge(0.15) | pen.circle(0, 0, 0.26)
)
GRAPH: Final = flat(
    lambda pen: (
        pen.line((-0.78, -0.72), (-0.78, 0.7), (0.8, 0.7), width=0.14)
        | pen.line((-0.44, 0.26), (-0.1, -0.2), (0.22, 0.1), (0.7, -0.56), width=0.2)
    )
)
