"""The Rill: a stream that carries the pieces on it one cell along after each move."""

from collections.abc import Iterator

from greenhouse.modding import (
    PIECES,
    Bundle,
    CarriesTo,
    Cell,
    Component,
    Demo,
    Effect,
    Kind,
    Level,
    Moved,
    Note,
    Pen,
    Piece,
    Problem,
    Shown,
    Sound,
    System,
    Table,
    World,
    free,
    mask_of,
)

KIND = Kind("rill")
TRICKLE = Effect(
    "twinkle",
    "#9fdcff",
    Sound(tuple(Note("water", step, n * 0.06, 0.14) for n, step in enumerate((1, 3, 2))), 0.4),
)


class Flow(Component):
    """The step from a rill's cell to the next one downstream."""

    down: int
    right: int


def _downstream(level: Level) -> dict[Cell, Cell]:
    return {
        (row, col): (row + rill[Flow].down, col + rill[Flow].right)
        for (row, col), rill in level.starting(KIND)
    }


def chart(file: Table, level: Level) -> Level:
    """Trace each stream from its start, and note its cells in order. What leaves the last comes back to the
    first.
    """
    onward = _downstream(level)
    courses: list[tuple[Cell, ...]] = []
    for start in sorted(onward, key=lambda cell: (cell in onward.values(), cell)):
        course: list[Cell] = []
        while start in onward and not any(start in earlier for earlier in (course, *courses)):
            course.append(start)
            start = onward[start]
        courses.append(tuple(course))
    ahead = {
        cell: following
        for course in courses
        for cell, following in zip(course, (*course[1:], *course[:1]), strict=True)
    }
    level = level.with_pieces(
        *((cell, rill.changed(CarriesTo(ahead[cell]))) for cell, rill in level.starting(KIND))
    )
    return level.with_option("rills", tuple(filter(None, courses)))


def check(level: Level) -> Iterator[Problem]:
    onward = _downstream(level)
    for cell, following in onward.items():
        if following not in onward and level.cells & mask_of(following):
            yield Problem(
                "board.rills", "the rill stops short here; lead it on into a ring, a hole or the edge", cell
            )
        elif onward.get(following) == cell:
            yield Problem("board.rills", "two arrows meet head on here; turn one", cell)
        elif following in onward and list(onward.values()).count(following) > 1:
            yield Problem("board.rills", "two rills flow into one cell; each cell takes only one", cell)


def flow(world: World) -> None:
    """Move the pieces on each stream one cell along. They skip any cell that is pinned or empty."""
    for course in world[Level].options["rills"]:
        loose = free(world)
        if len(cells := [cell for cell in course if loose & mask_of(cell)]) > 1:
            moves = tuple(zip(cells, [*cells[1:], cells[0]], strict=True))
            world.move(PIECES, moves)
            world.emit(Moved(moves), Shown(cells[0], TRICKLE))


def paint(pen: Pen, rill: Bundle) -> None:
    pen = pen.at(turn={(0, 1): 0, (1, 0): 90, (0, -1): 180, (-1, 0): 270}[rill[Flow].down, rill[Flow].right])
    pen.fill(pen.box(0, 0, 1.0, 0.94, 0.12), "#1c6088", 0.72)
    for y in (-0.88, 0.88):
        pen.fill(pen.line((-0.92, y), (0.92, y), width=0.06), "#7fcaf0", 0.75)
    pen.fill(pen.line((-0.16, -0.3), (0.16, 0), (-0.16, 0.3), width=0.16), "#d8f4ff")
    for y in (-0.62, 0.62):
        for x in (-0.78, 0.72):
            pen.fill(
                pen.line((x - 0.08, y - 0.15), (x + 0.1, y), (x - 0.08, y + 0.15), width=0.085), "#d8f4ff"
            )


RILL = Piece(
    name="rill",
    title="Rill",
    layer="rills",
    depth=12,
    glyph={">": Flow(0, 1), "v": Flow(1, 0), "<": Flow(0, -1), "^": Flow(-1, 0)},
    paint=paint,
    tint="#7fcaf0",
    demo=Demo(
        "r r . r . / . . . . . / . . . . . / . . s . .",
        ((0, 3), (0, 2)),
        {"rills": ". . . . . / " * 3 + "> > > > >"},
    ),
    rule="After each move it carries everything on it one cell along. What runs off the end comes back at the start.",
    systems=(System(flow, "upkeep", "act"),),
    configure=chart,
    check=check,
)
