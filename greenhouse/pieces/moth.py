"""The Luna Moth follows the player's hand: it is steered by where a swap is made, not by what it matches."""

import math

from greenhouse.modding import (
    BLOCKERS,
    Bundle,
    Cell,
    Damaged,
    Demo,
    Effect,
    Goal,
    GoalType,
    Health,
    Immune,
    Kind,
    Level,
    Note,
    Pen,
    Piece,
    Pins,
    Place,
    Seals,
    Shown,
    Solid,
    Sound,
    Swapped,
    System,
    Table,
    World,
    around,
    cells_of,
    hit,
    mask_of,
)

MOTHS = "moths"
FLOWER = Kind("moonflower")
CELLS_A_MOVE = 3
FLUTTER = Effect(
    "twinkle", "#d0ffd8", Sound(tuple(Note("breath", 10, n * 0.07, 0.06) for n in range(4)), 0.35)
)


def _apart(one: Cell, other: Cell) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def flutter(world: World) -> None:
    """Each step is to the free cell around it that is nearest the swap. Each flower beside its way opens."""
    for place, _ in world.query(Place, MOTHS):
        if not (swaps := world.turn_events(Swapped)):
            return
        hand = swaps[0].target
        cell = start = place.cell
        visited = 0
        room = world[Level].cells & ~(world.where(MOTHS) & ~mask_of(start))
        for _ in range(CELLS_A_MOVE):
            cell = min((cell, *cells_of(around(cell) & room)), key=lambda step: _apart(step, hand))
            visited |= around(cell)
        if cell != start:
            world.move(MOTHS, [(start, cell)])
            world.emit(Shown(start, FLUTTER))
        hit(world, BLOCKERS, world.where(FLOWER) & visited)


def read_goal(goal: Table, level: Level) -> Goal:
    if not (level.where(FLOWER) and level.where(Kind("moth"))):
        raise goal.error("type", 'it needs an "O" in board.blockers and an "m" in board.moths')
    return Goal("moonflowers", goal.integer_or("target", "all") or len(level.starting(FLOWER)), FLOWER.name)


def nearness(world: World, goal: Goal) -> float:
    moths, flowers = cells_of(world.where(MOTHS)), cells_of(world.where(FLOWER))
    return 0.8 - 0.1 * math.sqrt(
        min((_apart(moth, flower) for moth in moths for flower in flowers), default=0)
    )


def paint_moth(pen: Pen, moth: Bundle) -> None:
    """It perches on a corner, so that the gem beneath can be seen."""
    pen = pen.at(0.36, -0.36, 0.9, 28)
    pen.glow(pen.circle(0, 0, 0.5), "#d8ffe0", 0.55, 0.5)
    for side in (-1, 1):
        tail = pen.curve((side * 0.16, 0.1), (side * 0.5, 0.4), (side * 0.26, 0.95), width=0.42, taper=0.06)
        wing = pen.polygon(
            (side * 0.08, -0.26), (side * 0.86, -0.52), (side * 0.66, 0.04), (side * 0.1, 0.08)
        ).grown(0.07)
        pen.solid(tail, "#a8ecb0", bevel=0.14, gloss=0.2)
        pen.solid(wing, "#ccffd0", bevel=0.14, gloss=0.3)
        pen.fill(pen.line((side * 0.1, -0.31), (side * 0.88, -0.57), width=0.07), "#8a4a78")
        pen.fill(pen.circle(side * 0.48, -0.18, 0.085), "#e0a030")
        pen.fill(pen.at(side * 0.13, -0.58, turn=side * 28).leaf(0, 0, 0.06, 0.17), "#f4d890")
    pen.solid(pen.ellipse(0, -0.02, 0.11, 0.4), "#fffdf0", bevel=0.1)


def paint_flower(pen: Pen, flower: Bundle) -> None:
    for turn in (45, 135, 225, 315):
        pen.solid(pen.at(turn=turn).leaf(0, -0.62, 0.34, 0.56), "#1f6a50", bevel=0.2)
    pen.glow(pen.circle(0, 0, 0.5), "#b8d0ff", 0.5, 0.7)
    for turn in range(0, 360, 72):
        pen.solid(
            pen.at(turn=turn).at(0.16, -0.26, turn=48).leaf(0, 0, 0.27, 0.52),
            "#eef2ff",
            bevel=0.22,
            gloss=0.2,
        )
    pen.solid(pen.circle(0, 0, 0.15), "#c8e87a", bevel=0.14)


_DEMO = Demo(
    ". . . . . . / . . . r . . / . . r . r . / . . . . . .",
    ((1, 3), (2, 3)),
    {
        MOTHS: ". . . . . . / . . . . . . / m . . . . . / . . . . . .",
        BLOCKERS: ". . . . . . / " * 3 + ". . O . . .",
    },
)
MOTH = Piece(
    name="moth",
    title="Luna Moth",
    layer=MOTHS,
    depth=45,
    glyph="m",
    paint=paint_moth,
    tint="#ccffd0",
    demo=_DEMO,
    rule="It follows your hand: after each move it flies three cells towards where you swapped.",
    systems=(System(flutter, "upkeep", "act"),),
)
MOONFLOWER = Piece(
    name="moonflower",
    title="Moonflower",
    layer=BLOCKERS,
    glyph="O",
    most=1,
    traits=(Health(), Immune(), Solid(), Pins(), Seals()),
    paint=paint_flower,
    tint="#eef2ff",
    demo=_DEMO,
    sound=Sound(tuple(Note("glass", step, n * 0.09, 1) for n, step in enumerate((5, 8, 12))), 0.8),
    rule="No match or blast can touch it. It opens when a Luna Moth passes beside it.",
    goals=(
        GoalType(
            name="moonflowers",
            read=read_goal,
            measure=lambda world, goal, before: (
                before + sum(event.piece[Kind] == FLOWER for event in world.events(Damaged))
            ),
            supply=lambda level, goal: len(level.starting(FLOWER)),
            headway=nearness,
            text=lambda goal, title: f"Lead a moth to {goal.target} × {title}",
        ),
    ),
)
