"""The Beehive, which never breaks, and the bees that come out of it."""

from greenhouse.modding import (
    BLOCKERS,
    Bundle,
    Damaged,
    Demo,
    Goal,
    GoalType,
    HurtByNeighbours,
    Kind,
    Level,
    Note,
    Pen,
    Piece,
    Pins,
    Produced,
    Seals,
    Solid,
    Sound,
    System,
    Table,
    Unbreakable,
    World,
    translate,
)

HIVE = Kind("beehive")


def swarm(world: World) -> None:
    """Send out a bee for each hit on a hive."""
    for knock in world.events(Damaged):
        if knock.piece[Kind] == HIVE:
            world.emit(Produced(knock.cell, BEE.make()))


def read_goal(goal: Table, level: Level) -> Goal:
    if BEE.name not in level.produced:
        raise goal.error("type", 'the board has no beehive; write an "H" in board.blockers')
    return Goal("bees", goal.integer("target"), BEE.name)


def paint_bee(pen: Pen, bee: Bundle | None = None) -> None:
    pen = pen.at(0, 0.16, turn=-12)
    for x, turn in ((0.22, 24), (-0.1, -16)):
        wing = pen.at(x, -0.56, turn=turn).ellipse(0, 0, 0.24, 0.42)
        pen.solid(wing, "#e4f6ff", bevel=0.1, gloss=0.8, alpha=0.92)
    body = pen.ellipse(0.12, 0.04, 0.66, 0.48)
    pen.glow(body | pen.circle(-0.58, 0, 0.32), "#020a0c", 0.14, 0.7)
    pen.fill(pen.polygon((0.7, -0.06), (0.98, 0.06), (0.7, 0.16)), "#e8dcc0")
    pen.solid(body, "#ffc828", bevel=0.36, gloss=0.5)
    for x in (-0.04, 0.36):
        pen.fill(body & pen.box(x, 0, 0.1, 1), "#2c1c0c", 0.95)
    pen.fill(pen.curve((-0.62, -0.24), (-0.66, -0.56), (-0.88, -0.58), width=0.06), "#e8dcc0")
    pen.solid(pen.circle(-0.58, 0, 0.32), "#5a4020", bevel=0.24, gloss=0.6)
    pen.fill(pen.circle(-0.68, -0.05, 0.09), "#ffffff")


def paint_hive(pen: Pen, hive: Bundle) -> None:
    """A straw skep on its board."""
    pen.glow(pen.ellipse(0, 0.1, 0.82, 0.86), "#020a0c", 0.14, 0.7)
    pen.solid(pen.circle(0, -0.8, 0.13).edge(0.08), "#b8842c", bevel=0.04)
    for y, across in ((0.54, 0.82), (0.25, 0.82), (-0.04, 0.75), (-0.32, 0.62), (-0.58, 0.4)):
        pen.solid(pen.box(0, y, across, 0.175, 0.175), "#ecbc50", bevel=0.17, gloss=0.15, grain=0.9)
    door = (pen.circle(0, 0.42, 0.23) | pen.box(0, 0.6, 0.23, 0.18)) & pen.box(0, 0, 1, 0.72)
    pen.fill(door.grown(0.04), "#9a6a1c")
    pen.fill(door, "#1c0e04")
    pen.solid(pen.box(0, 0.81, 0.92, 0.11, 0.06), "#8b5a34", bevel=0.09, gloss=0.2, grain=0.6)
    paint_bee(pen.at(0.6, -0.62, 0.4))


BEE = Piece(name="bee", title="Bee", layer=BLOCKERS, glyph=None, paint=paint_bee, tint="#ffd040")
BEEHIVE = Piece(
    name="beehive",
    title="Beehive",
    layer=BLOCKERS,
    glyph="H",
    traits=(Unbreakable(), Solid(), Pins(), Seals(), HurtByNeighbours()),
    produces=(BEE.name,),
    paint=paint_hive,
    tint="#ecbc50",
    demo=Demo(
        ". . r . . / . r . r . / . . . . .", ((0, 2), (1, 2)), {BLOCKERS: ". . . . . / . . . . . / . . H . ."}
    ),
    sound=Sound(tuple(Note("wood", 2 + n % 2, n * 0.035, 0.05) for n in range(7)), 0.6),
    rule="It never breaks. Each match beside it, and each blast, sends out a bee.",
    systems=(System(swarm, "clear", "damage"),),
    goals=(
        GoalType(
            name="bees",
            read=read_goal,
            measure=lambda world, goal, before: (
                before + sum(made.piece[Kind].name == BEE.name for made in world.events(Produced))
            ),
            wanted=lambda world, goal: world.where(HIVE),
            text=lambda goal, title: translate("Wake {count} × {title}", count=goal.target, title=title),
        ),
    ),
)
