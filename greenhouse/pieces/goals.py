"""The two types of goal that belong to no one piece: reaching a score, and breaking blockers."""

from greenhouse.modding import (
    GROUND,
    Damaged,
    Goal,
    GoalType,
    Health,
    Kind,
    Level,
    Mask,
    Score,
    Size,
    Spreads,
    Table,
    World,
    translate,
)


def read_blockers(goal: Table, level: Level) -> Goal:
    breakable = [p.name for p in level.catalog.pieces if Health in p.make() and p.layer != GROUND]
    kind = goal.choice("kind", breakable)
    count, produced = len(level.starting(Kind(kind))), kind in level.produced
    if not (count or produced):
        reason = f"write some in board.{level.catalog[kind].layer}, or a piece that `produces` it"
        raise goal.error("kind", f"the board has no {kind}; {reason}")
    target = goal.integer_or("target", "all")
    if not (target or count):
        raise goal.error(
            "target", f'"all" would be met at once, since the board starts with no {kind}; give a number'
        )
    return Goal("blockers", target or count, kind, everything=target is None)


def blockers_left(world: World, goal: Goal) -> Mask:
    return world.where(Kind(goal.subject or ""))


def blockers_broken(world: World, goal: Goal, before: int) -> int:
    if goal.everything:
        cells = blockers_left(world, goal)
        large = cells & world.where(Size)
        return goal.target - (len(world.query(Kind(goal.subject or ""))) if large else cells.bit_count())
    return before + sum(
        event.broke and event.piece[Kind].name == goal.subject for event in world.events(Damaged)
    )


def blockers_to_be_had(level: Level, goal: Goal) -> int | None:
    placed = level.starting(Kind(goal.subject or ""))
    return None if goal.subject in level.produced or Spreads in placed[0][1] else len(placed)


SCORE = GoalType(
    name="score",
    read=lambda goal, level: Goal("score", goal.integer("target", high=10**15)),
    measure=lambda world, goal, before: world[Score].points,
    text=lambda goal, title: translate("Score {count:,} points", count=goal.target),
)
BLOCKERS = GoalType(
    name="blockers",
    read=read_blockers,
    measure=blockers_broken,
    supply=blockers_to_be_had,
    wanted=blockers_left,
    text=lambda goal, title: (
        translate("Clear every {title}", title=title)
        if goal.everything
        else translate("Clear {count} × {title}", count=goal.target, title=title)
    ),
)
