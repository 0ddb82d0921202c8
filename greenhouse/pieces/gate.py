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
TINTS = ("#7fd0ff", "#ff9ed2", "#c4ee72", "#ffab5e", "#bfa2ff", "#6fecd0", "#ffe766", "#f4f0f0")
NIGHT = "#0a0c26"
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
    """Two halves of one ring: a dark bowl to sink into, and a bright arch to drop from."""
    number, inward = gate[Twin].number, gate[Way].inward
    tint = TINTS[(number - 1) % len(TINTS)]
    half = pen if inward else pen.at(turn=180)
    stone = half.box(0, 0.2, 0.96, 1, 0.5) - half.box(0, -0.3, 0.84, 1.1, 0.66)
    stone &= half.box(0, 1, 2, 1.1)
    pen.glow(stone, tint, 0.16, 0.4 if inward else 0.8)
    pen.solid(stone, tint, bevel=0.1, gloss=0.8)
    pen.fill(stone, tint, 0.7)
    if inward:
        pen.fill(stone.grown(-0.05), NIGHT)
    else:
        pen.fill(stone.grown(-0.06), "#ffffff", 0.35)
    y = 0.99 if inward else -0.99
    arrow = pen.polygon((-0.08, y - 0.13), (0.42, y - 0.13), (0.17, y + 0.17)).grown(0.02)
    if inward:
        pen.fill(arrow.grown(0.04), NIGHT)
    pen.fill(arrow, "#ffffff" if inward else NIGHT)
    seal = pen.at(-0.58, y * 0.84)
    seal.fill(seal.circle(0, 0, 0.41), NIGHT)
    seal.fill(seal.circle(0, 0, 0.36), tint)
    seal.text(str(number), NIGHT, 0.66 if number < 10 else 0.46, edge=None)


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
