"""The Luna Moth, which flies towards wherever the player swaps, and the Moonflowers that it opens."""

import math

from greenhouse.modding import (
    BLOCKERS,
    Bundle,
    Cell,
    Damaged,
    Demo,
    Effect,
    Form,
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
    translate,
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
    """Move each moth a few cells towards the swap, and open the flowers beside its path."""
    if not (world.where(MOTHS) and (swaps := world.turn_events(Swapped))):
        return
    hand = swaps[0].target
    for place, _ in world.query(Place, MOTHS):
        cell = start = place.cell
        visited = 0
        room = world[Level].cells & ~(world.where(MOTHS) & ~mask_of(start))
        for _ in range(CELLS_A_MOVE):
            cell = min((cell, *cells_of(around(cell) & room)), key=lambda step: _apart(step, hand))
            visited |= around(cell)
        if cell != start:
            world.move(MOTHS, [(start, cell)])
            world.emit(Shown(start, FLUTTER))
        flowers = world.where(FLOWER) & visited
        hit(world, BLOCKERS, flowers)
        world.emit(*(Shown(flower, OPENING) for flower in cells_of(flowers)))


def read_goal(goal: Table, level: Level) -> Goal:
    if not (level.where(FLOWER) and (level.where(Kind("moth")) or "moth" in level.produced)):
        raise goal.error(
            "type",
            'it needs a moonflower and a moth; write an "O" in board.blockers and an "m" in board.moths',
        )
    return Goal("moonflowers", goal.integer_or("target", "all") or len(level.starting(FLOWER)), FLOWER.name)


def nearness(world: World, goal: Goal) -> float:
    """For the hint: how near a moth is to a flower, as a part of one flower opened."""
    moths, flowers = cells_of(world.where(MOTHS)), cells_of(world.where(FLOWER))
    return 0.8 - 0.1 * math.sqrt(
        min((_apart(moth, flower) for moth in moths for flower in flowers), default=0)
    )


def _wings(pen: Pen, side: int) -> tuple[Form, Form]:
    """The hind wing with its tail, and the fore wing."""
    tail = pen.curve((side * 0.32, 0.2), (side * 0.3, 0.55), (side * 0.5, 0.76), width=0.26, taper=0.08)
    hind = pen.at(side * 0.28, 0.14, turn=side * -35).ellipse(0, 0, 0.24, 0.31)
    fore = pen.polygon((side * 0.08, -0.2), (side * 0.45, -0.43), (side * 0.86, -0.44), (side * 0.58, -0.04))
    return hind | tail, fore.grown(0.1)


def paint_moth(pen: Pen, moth: Bundle) -> None:
    """The moth perches on a corner, clear of the gem. A ring shows which cell it is in."""
    ring = pen.circle(0, 0, 0.96).edge(0.07)
    pen.glow(ring, "#70ff98", 0.2, 0.7)
    pen.fill(ring, "#c8ffc0")
    pen.glow(pen.circle(0.7, -0.7, 0.24), "#c8ffc0", 0.3, 0.9)
    pen = pen.at(0.55, -0.55, 0.66, 45)
    left, right = (_wings(pen, side) for side in (-1, 1))
    hind, fore = left[0] | right[0], left[1] | right[1]
    pen.glow((hind | fore).grown(0.06), "#04140e", 0.16, 0.9)
    for pair, colour in ((hind, "#a4f8b0"), (fore, "#d8ffd0")):
        pen.solid(pair, colour, bevel=0.1, gloss=0.3)
        pen.fill(pair.grown(-0.02), colour, 0.8)
    for side in (-1, 1):
        pen.fill(pen.curve((0, -0.26), (side * 0.5, -0.6), (side * 0.92, -0.5), width=0.07), "#a8508c")
        pen.fill(pen.circle(side * 0.5, -0.24, 0.085), "#d08a28")
        pen.fill(pen.circle(side * 0.3, 0.2, 0.06), "#d08a28")
        pen.fill(pen.at(side * 0.14, -0.6, turn=side * 28).leaf(0, 0, 0.07, 0.19), "#f4d890")
    pen.solid(pen.ellipse(0, -0.1, 0.1, 0.33), "#fffdf0", bevel=0.08)


def paint_flower(pen: Pen, flower: Bundle) -> None:
    """A furled bud, in a dark niche so that it is not taken for a gem."""
    niche = pen.box(0, 0, 0.9, 0.9, 0.3)
    pen.solid(niche, "#4a5490", bevel=0.08, gloss=0.5)
    pen.fill(niche.grown(-0.08), "#141a42")
    pen.glow(pen.leaf(0, -0.15, 0.15, 0.45), "#8098f0", 0.55, 0.6)
    for side in (-1, 1):
        blade = pen.at(side * 0.42, 0.56, turn=side * 66)
        blade.solid(blade.leaf(0, 0, 0.2, 0.42), "#2f8a66", bevel=0.14)
        blade.fill(blade.line((0, 0.34), (0, -0.28), width=0.04, taper=0.01), "#a8e8c0", 0.8)
    pen.solid(pen.line((0, 0.4), (0, 0.78), width=0.12), "#4aa878", bevel=0.06)
    bud = pen.leaf(0, -0.2, 0.31, 0.76)
    pen.solid(bud, "#eef0ff", bevel=0.26, gloss=0.3)
    for y in (-0.42, -0.12, 0.2):
        furl = pen.curve((-0.32, y + 0.3), (0.12, y + 0.14), (0.28, y - 0.36), width=0.075, taper=0.04)
        pen.fill(furl & bud, "#7a68c0")
    for turn in (-26, 26, 0):
        sepal = pen.at(0, 0.58, turn=turn)
        sepal.solid(sepal.leaf(0, -0.24, 0.1, 0.27), "#58b884", bevel=0.08)


def paint_open_flower(pen: Pen) -> None:
    pen.glow(pen.circle(0, 0, 0.8), "#c8d8ff", 0.44, 0.9)
    petals = pen.repeated(5).circle(0, -0.46, 0.5) | pen.star(5, 1.04, 0.6)
    pen.solid(petals, "#f4f6ff", bevel=0.12, gloss=0.2)
    pen.fill(petals.grown(-0.07), "#ffffff", 0.85)
    pen.fill(pen.star(5, 0.98, 0.17), "#d4ccf4")
    pen.glow(pen.circle(0, 0, 0.14), "#ffe070", 0.4)
    pen.solid(pen.at(turn=36).repeated(5).circle(0, -0.17, 0.06), "#f0a828", bevel=0.05)


OPENING = Effect("twinkle", "#eef2ff", paint=paint_open_flower)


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
            text=lambda goal, title: translate(
                "Lead a moth to {count} × {title}", count=goal.target, title=title
            ),
        ),
    ),
)
