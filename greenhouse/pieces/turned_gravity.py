"""Turned gravity: cells in which things fall sideways or up."""

from collections.abc import Iterator

from greenhouse.modding import Bundle, Demo, Kind, Level, Pen, Piece, Problem, Pulls, Table, cells_of

KIND = Kind("gravity")
PULLS = {">": Pulls("right"), "v": Pulls("down"), "<": Pulls("left"), "^": Pulls("up")}
TINTS = {"down": "#a8c0c0", "left": "#f0b070", "up": "#c8a8ff", "right": "#80e0c0"}


def configure(file: Table, level: Level) -> Level:
    """The key turns every cell that has no arrow of its own."""
    way = file.choice("gravity", TINTS, "down")
    pull = next(pull for pull in PULLS.values() if pull.way == way)
    unmarked = [] if way == "down" else cells_of(level.cells & ~level.where(KIND))
    return level.with_pieces(*((cell, GRAVITY.make(pull)) for cell in unmarked))


def check(level: Level) -> Iterator[Problem]:
    for cell, _ in level.starting(KIND):
        way = level.fall_from(cell, carried=False)
        if len(way) > 1 and level.fall_from(way[-1], carried=False)[1:]:
            yield Problem("board.gravity", "what falls from here goes round in a loop; turn an arrow", cell)
            return


def paint(pen: Pen, cell: Bundle) -> None:
    """A wash, with a chevron in the corner that a gem leaves bare, and a larger one for when it has gone."""
    way = cell[Pulls].way
    pen = pen.at(turn=cell[Pulls].turn)
    pen.fill(pen.box(0, 0, 1, 1), TINTS[way], 0.17)
    for x, y, size in ((-0.74, 0.74, 1.4), (0, 0, 2.6)):
        mark = pen.at(x, y, size)
        mark.fill(
            mark.line((-0.15, -0.08), (0, 0.1), (0.15, -0.08), width=0.075), TINTS[way], 0.9 / size**0.3
        )


GRAVITY = Piece(
    name="gravity",
    title="Turned Gravity",
    layer="gravity",
    depth=13,
    glyph=PULLS,
    paint=paint,
    tint=TINTS["right"],
    demo=Demo(
        ". . . r . . / . . r . r . / . . . . . .",
        ((0, 3), (1, 3)),
        {"gravity": "> > > > > > / " * 2 + "> > > > > >"},
    ),
    rule="Here everything falls the way that the chevrons point.",
    configure=configure,
    check=check,
)
