"""Moon Gates: what falls into one comes out of its twin."""

from collections.abc import Iterator

from greenhouse.modding import (
    Bundle,
    Cell,
    Component,
    Demo,
    Effect,
    FallsTo,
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
    cells_of,
)

KIND = Kind("gate")
TINTS = ("#8fd8ff", "#ffb0e0", "#c8f090", "#ffd07a", "#c0a8ff", "#8ff0d8")
PASSAGE = Effect(
    "twinkle", "#cfe8ff", Sound((Note("water", 0, length=0.2), Note("glass", 9, 0.08, 0.5, 0.5)), 0.5)
)


class Way(Component):
    inward: bool


class Twin(Component):
    number: int = 1


def _ends(level: Level, inward: bool) -> list[tuple[Cell, Bundle]]:
    return level.starting(Way(inward))


def link(file: Table, level: Level) -> Level:
    exits = {gate[Twin]: cell for cell, gate in _ends(level, inward=False)}
    linked = [
        (cell, gate.changed(FallsTo(exits[gate[Twin]])))
        for cell, gate in _ends(level, inward=True)
        if gate[Twin] in exits
    ]
    return level.with_pieces(*linked)


def check(level: Level) -> Iterator[Problem]:
    gates = level.starting(KIND)
    for cell, gate in gates:
        number = gate[Twin].number
        if sorted(other[Way].inward for _, other in gates if other[Twin].number == number) != [False, True]:
            yield Problem("board.gates", f"gate {number} needs exactly one i{number} and one o{number}", cell)
        elif FallsTo in gate and cell in level.fall_from(gate[FallsTo].cell, carried=False):
            yield Problem(
                "board.gates", f"what falls into i{number} comes back to it, in a loop; move one end", cell
            )


def chime(world: World) -> None:
    if world.where(KIND):
        passed = {
            target[1]
            for moved in world.events(Moved)
            for source, target in moved.moves
            if source[1] != target[1] or target < source
        }
        world.emit(*(Shown(cell, PASSAGE) for cell in cells_of(world.where(Way(False))) if cell[1] in passed))


def paint(pen: Pen, gate: Bundle) -> None:
    """The way in lies under its cell, and the way out arches over its own. Twins share a number."""
    number, inward = gate[Twin].number, gate[Way].inward
    tint = TINTS[(number - 1) % len(TINTS)]
    pen = pen.at(0, 0.95 if inward else -0.95)
    mouth = pen.ellipse(0, 0, 0.88, 0.17)
    pen.glow(mouth, tint, 0.2, 0.7)
    pen.fill(mouth, "#060a20" if inward else "#ffffff", 0.92)
    pen.solid(mouth.edge(0.1), tint, bevel=0.06, gloss=0.9)
    pen.fill(pen.line((-0.16, -0.06), (0, 0.07), (0.16, -0.06), width=0.07), tint if inward else "#10142c")
    pen.at(0.72, 0, 0.66).badge(str(number), "#1a2050")


GATE = Piece(
    name="gate",
    title="Moon Gate",
    layer="gates",
    depth=35,
    glyph={"i": Way(inward=True), "o": Way(inward=False)},
    number=Twin,
    most=16,
    traits=(Twin(),),
    paint=paint,
    tint="#8fd8ff",
    demo=Demo(
        ". . # . . / s . # . r / # # # r . / # # # . r",
        ((2, 3), (2, 4)),
        {"gates": ". . . . o1 / i1 . . . . / . . . . . / . . . . ."},
    ),
    rule="Whatever falls into a dark gate comes out of the bright one with the same number.",
    systems=(System(chime, "fall", "enter"),),
    configure=link,
    check=check,
)
