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
    """Whether a gate is the way in, or the way out."""

    inward: bool


OUTWARD = Way(inward=False)


class Twin(Component):
    """The number that a gate shares with its twin."""

    number: int = 1


def _ends(level: Level, inward: bool) -> list[tuple[Cell, Bundle]]:
    return level.starting(Way(inward))


def link(file: Table, level: Level) -> Level:
    """Point each way in at the way out with the same number."""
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
            yield Problem(
                "board.gates", f"gate {number} needs one way in (i{number}) and one way out (o{number})", cell
            )
        elif FallsTo in gate and cell in level.fall_from(gate[FallsTo].cell, carried=False):
            yield Problem(
                "board.gates",
                f"what falls into gate {number} comes back to it, in a loop; move one end",
                cell,
            )


def chime(world: World) -> None:
    """Show a sparkle at each way out that something has just fallen through."""
    for gate in cells_of(world.where(OUTWARD)) if world.where(KIND) else ():
        beyond = world[Level].fall_from(gate, carried=False)
        moves = (move for moved in world.events(Moved) for move in moved.moves)
        if any(target in beyond and source not in beyond for source, target in moves):
            world.emit(Shown(gate, PASSAGE))


def paint(pen: Pen, gate: Bundle) -> None:
    """Two halves of one moon: a dark bowl to sink into, and a bright arch to drop from."""
    number, inward = gate[Twin].number, gate[Way].inward
    tint = TINTS[(number - 1) % len(TINTS)]
    half = pen.at(turn=180) if inward else pen
    stone = half.box(0, 0, 0.98, 1.12, 0.8) - half.ellipse(0, 0.16, 0.92, 0.96)
    stone &= half.box(0, -1, 2, 1.12)
    pen.glow(stone, tint, 0.16, 0.7)
    pen.solid(stone, tint, bevel=0.13, gloss=0.9)
    if inward:
        pen.fill(stone.grown(-0.06), NIGHT, 0.9)
    else:
        pen.glow(stone.grown(-0.14), "#ffffff", 0.14, 0.55)
    for side in (-1, 1):
        if inward:
            half.glint(side * 0.6, -0.78, 0.17)
        else:
            for turn in (32, 50, 68):
                pen.fill(pen.at(turn=side * turn).box(0, -1, 0.016, 0.4) & stone, NIGHT, 0.55)
    _paint_keystone(pen.at(0, 0.81 if inward else -0.9), number, tint, inward)


def _paint_keystone(pen: Pen, number: int, tint: str, inward: bool) -> None:
    """It points the way that things fall."""
    stone = pen.polygon((-0.27, -0.23), (0.27, -0.23), (0.24, 0.14), (0, 0.33), (-0.24, 0.14)).grown(0.06)
    pen.glow(stone, NIGHT, 0.12, 0.8)
    pen.solid(stone, tint, bevel=0.08, gloss=0.9)
    pen.fill(stone.grown(-0.055), NIGHT if inward else tint)
    pen.text(str(number), "#ffffff" if inward else NIGHT, 0.62 if number < 10 else 0.4, edge=None)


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
