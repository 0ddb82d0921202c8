"""Crystal Moss: ground that wears away under matches, and on some beds spreads."""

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
    Seals,
    Solid,
    Sound,
    System,
    Table,
    Unbreakable,
    World,
    cells_of,
    mask_of,
    spread,
    translate,
)

KIND = Kind("moss")


def configure(file: Table, level: Level) -> Level:
    return level.with_option("moss_spreads", file.flag("moss_spreads", False))


def spread_moss(world: World) -> None:
    level = world[Level]
    if level.options["moss_spreads"] and not any(e.piece[Kind] == KIND for e in world.turn_events(Damaged)):
        spread(world, MOSS.make(), onto=level.cells & ~world.where(Solid))


def layers_at_start(level: Level, out_of_reach: Mask = 0) -> int:
    return sum(moss[Health].points for cell, moss in level.starting(KIND) if not out_of_reach & mask_of(cell))


def read_goal(goal: Table, level: Level) -> Goal:
    layers, target = layers_at_start(level), goal.integer_or("target", "all")
    if not (layers or (target and KIND.name in level.produced)):
        raise goal.error("type", "the board has no moss; write some in board.ground")
    return Goal("moss", target or layers, "moss", everything=target is None)


def measure(world: World, goal: Goal, before: int) -> int:
    if goal.everything:
        return goal.target - sum(
            world.the(GROUND, cell)[Health].points for cell in cells_of(world.where(KIND))
        )
    return before + sum(event.piece[Kind] == KIND for event in world.events(Damaged))


def wanted(world: World, goal: Goal) -> Mask:
    return world.where(KIND)


def _paint_lawn(pen: Pen) -> None:
    pen.solid(pen.box(0, 0, 0.975, 0.975, 0.24), "#5e7228", bevel=0.12, gloss=0, grain=0.7)
    for times, turn, colour, places in (
        (3, 20, "#41541a", ((-0.2, -0.76), (0.3, -0.5))),
        (5, 8, "#8ca040", ((-0.2, -0.76), (0.26, -0.66))),
        (4, 45, "#a2b650", ((0, -1.02), (0.12, -0.36))),
    ):
        around = pen.at(turn=turn).repeated(times)
        sprigs = [around.at(x, y, turn=x * 90).star(6, 0.15, 0.04) for x, y in places]
        pen.fill(sprigs[0] | sprigs[1], colour, 0.85)


def _paint_cushions(pen: Pen) -> None:
    pen.fill(pen.box(0, 0, 0.975, 0.975, 0.24), "#9cb84c")
    sides, corners = pen.repeated(4), pen.at(turn=45).repeated(4)
    for tuft, colour in (
        (pen.at(scale=0.5), "#c4dc70"),
        (sides.at(0, -0.6, 0.42), "#b8d460"),
        (corners.at(0, -0.85, 0.42), "#cce474"),
    ):
        cushion = tuft.star(17, 0.95, 0.76).grown(0.06)
        tuft.glow(cushion, "#3c5c14", 0.26, 0.7)
        pen.fill(cushion, colour)
        tuft.glow(tuft.circle(0, 0, 0.1), "#f4ffc0", 0.85, 0.9)
        pen.fill(tuft.repeated(7).at(0, -0.56).star(5, 0.2, 0.06), "#fcffe0", 0.8)
    for x, y, lean in ((-0.7, 0.9, -14), (0.72, -0.46, 16)):
        shards = (pen.at(x, y, size, lean + turn) for turn, size in ((-42, 0.7), (42, 0.7), (0, 1)))
        for shard in shards:
            prism = shard.polygon((0, -0.52), (0.1, -0.38), (0.05, 0), (-0.05, 0), (-0.1, -0.38))
            pen.fill(prism.grown(0.025), "#1c5c58")
            pen.fill(prism, "#5cd4c8")
            pen.fill(prism & shard.box(-1, 0, 1, 1), "#e0fffa")


def paint(pen: Pen, moss: Bundle) -> None:
    """One layer is a dark, flat lawn, and two are pale cushions. Both are olive, so as not to be taken for jade."""
    (_paint_cushions if moss[Health].points > 1 else _paint_lawn)(pen)
    pen.glow(pen.circle(0, 0.02, 0.2), "#1c2408", 0.9, 0.3)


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
            supply=lambda level, goal: (
                None
                if level.options["moss_spreads"] or KIND.name in level.produced
                else layers_at_start(level, level.where(Unbreakable) & level.where(Seals))
            ),
            wanted=wanted,
            text=lambda goal, title: (
                translate("Clear all the moss")
                if goal.everything
                else translate("Clear {count} × moss", count=goal.target)
            ),
        ),
    ),
)
