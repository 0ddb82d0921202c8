"""Crystal Moss: ground that wears away under matches, and on some beds spreads."""

import math

from greenhouse.modding import (
    GROUND,
    Bundle,
    Damaged,
    Demo,
    Goal,
    GoalType,
    Health,
    Kind,
    Level,
    Mask,
    Note,
    Pen,
    Piece,
    Solid,
    Sound,
    System,
    Table,
    World,
    cells_of,
    spread,
)

KIND = Kind("moss")


def configure(file: Table, level: Level) -> Level:
    return level.with_option("moss_spreads", file.flag("moss_spreads", False))


def spread_moss(world: World) -> None:
    level = world[Level]
    if level.options["moss_spreads"] and not any(e.piece[Kind] == KIND for e in world.turn_events(Damaged)):
        spread(world, MOSS.make(), onto=level.cells & ~world.where(Solid))


def layers_at_start(level: Level) -> int:
    return sum(moss[Health].points for _, moss in level.starting(KIND))


def read_goal(goal: Table, level: Level) -> Goal:
    if not (layers := layers_at_start(level)):
        raise goal.error("type", "the board has no moss; write some in board.ground")
    target = goal.integer_or("target", "all")
    return Goal("moss", target or layers, "moss", everything=target is None)


def measure(world: World, goal: Goal, before: int) -> int:
    if goal.everything:
        return goal.target - sum(
            world.the(GROUND, cell)[Health].points for cell in cells_of(world.where(KIND))
        )
    return before + sum(event.piece[Kind] == KIND for event in world.events(Damaged))


def wanted(world: World, goal: Goal) -> Mask:
    return world.where(KIND)


def paint(pen: Pen, moss: Bundle) -> None:
    thick = moss[Health].points > 1
    bed = pen.box(0, 0, 0.87, 0.87, 0.24)
    tufts = []
    for step in range(28):
        cos, sin = math.cos(step * math.tau / 28), math.sin(step * math.tau / 28)
        reach = 0.8 / (cos**8 + sin**8) ** 0.125
        tufts.append(pen.circle(reach * cos, reach * sin, 0.125 + 0.03 * math.sin(step * 2.4)))
    rim = tufts[0]
    for tuft in tufts:
        rim |= tuft
    pen.solid(bed | rim, "#4f8a4c" if thick else "#3c7446", bevel=0.1, gloss=0, grain=1)
    if not thick:
        return
    pen.solid(rim, "#8fc763", bevel=0.14, gloss=0.1, grain=1)
    for turn in (45, 135, 225, 315):
        corner = pen.at(turn=turn).at(0, -1.0)
        for lean, size in ((-42, 0.75), (42, 0.75), (0, 1)):
            shard = corner.at(0, 0.12, size, lean)
            shard.solid(
                shard.polygon((0, -0.34), (0.085, -0.2), (0, 0.04), (-0.085, -0.2)), "#bdf7e6", 0.08, 1
            )


MOSS = Piece(
    name="moss",
    title="Crystal Moss",
    layer=GROUND,
    glyph="",
    most=2,
    traits=(Health(),),
    paint=paint,
    stages=2,
    tint="#9fdc78",
    demo=Demo(
        ". . r . . / . r . r . / . . . . .", ((0, 2), (1, 2)), {GROUND: ". . . . . / . 1 2 1 . / . . . . ."}
    ),
    sound=Sound((Note("breath", 11, length=0.16), Note("glass", 12, 0.03, 0.2, 0.3)), 0.5),
    rule="A match or a blast on top of it takes one layer. Thick moss has two.",
    systems=(System(spread_moss, "upkeep", "spread"),),
    configure=configure,
    goals=(
        GoalType(
            name="moss",
            read=read_goal,
            measure=measure,
            supply=lambda level, goal: None if level.options["moss_spreads"] else layers_at_start(level),
            wanted=wanted,
            text=lambda goal, title: (
                "Clear all the moss" if goal.everything else f"Clear {goal.target} × moss"
            ),
        ),
    ),
)
