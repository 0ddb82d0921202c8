"""The Sun Seed, the columns where it enters, and the soil where it leaves."""

import math
from collections.abc import Iterator
from itertools import takewhile

from greenhouse.modding import (
    Bundle,
    Cascade,
    Cell,
    Component,
    Dealt,
    Deliverable,
    Delivered,
    Demo,
    Event,
    Exit,
    Falls,
    Goal,
    GoalType,
    Heavy,
    Kind,
    Level,
    Mask,
    Pen,
    Piece,
    Problem,
    Progress,
    Pulls,
    Shields,
    Solid,
    Swappable,
    System,
    Table,
    Unbreakable,
    World,
    cells_of,
    column_of,
    draw,
    mask_of,
    row_of,
    slopes,
    translate,
)

KIND = Kind("seed")


class SeedEntered(Event):
    """A seed came in during this step of the cascade. No step brings more than one."""

    cascade: int


class Turned(Component):
    """How far the picture of soil or of an entry is turned, to match the way that its cell falls."""

    degrees: int = 0


def _facing(level: Level, piece: Piece, cells: list[Cell]) -> Level:
    turns = {cell: bundle[Pulls].turn for cell, bundle in level.starting(Pulls)}
    return level.with_pieces(*((cell, piece.make(Turned(turns.get(cell, 0)))) for cell in cells))


def configure(file: Table, level: Level) -> Level:
    """Read the [sun_seeds] section. Where the whole bed falls sideways, its `columns` are rows."""
    section = file.table("sun_seeds", {})
    sideways = file.text("gravity", "").strip().lower() in ("left", "right") if level.where(Pulls) else False
    last = (level.rows if sideways else level.cols) - 1
    columns = [section.as_integer("columns", col, 0, last) for col in section.items("columns", [])]
    lanes: dict[Cell, Mask] = {}
    for col in columns:
        if not (lane := level.cells & (row_of((col, 0)) if sideways else column_of((0, col)))):
            raise section.error("columns", f"column {col} is all holes; choose another")
        if (top := cells_of(lane & level.top or lane)[0]) in lanes:
            raise section.error("columns", f"lists column {col} twice; list it once")
        lanes[top] = lane
    level = _facing(_facing(level, SOIL, _exits(section, level)), ENTRY, [*lanes])
    at_once = section.integer("at_once", default=level.balance["seed.at_once"])
    section.finish()
    tops = level.top if level.where(Pulls) else level.cells & row_of((0, 0))
    falls = (len(level.fall_from(cell)) for cell in cells_of(tops))
    level = level.with_option("longest_fall", max(level.rows, *falls, 1))
    level = level.with_option("seed_lanes", tuple(lanes.items()))
    return level.with_option("seed_columns", tuple(columns)).with_option("seeds_at_once", at_once)


def _exits(section: Table, level: Level) -> list[Cell]:
    if isinstance(section.value("exits", []), str):
        section.choice("exits", ["bottom"])
        return cells_of(level.bottom)
    return section.cells("exits", level.cells, [])


def more_may_come(level: Level) -> bool:
    return bool(level.options["seed_columns"]) or KIND.name in level.produced


def check(level: Level) -> Iterator[Problem]:
    blocked = level.where(Unbreakable) & level.where(Solid)
    exits = level.where(Exit) & ~blocked

    def fall_from(cell: Cell) -> list[Cell]:
        return [cell, *takewhile(lambda step: not blocked & mask_of(step), level.fall_from(cell)[1:])]

    for (top, lane), col in sorted(
        zip(level.options["seed_lanes"], level.options["seed_columns"], strict=True)
    ):
        if not exits & mask_of(*(way := fall_from(top))):
            line = "row" if lane & ~column_of(top) else "column"
            reason = (
                f"seeds that enter {line} {col} stop here, with no exit; add one, or choose another {line}"
            )
            yield Problem("sun_seeds.columns", reason, way[-1], warning="diagonal_slide" in level.options)
    if more_may_come(level) or level.where(KIND):
        for cell in cells_of(level.cells & ~exits & ~blocked):
            if fall_from(cell) == [cell]:
                yield Problem(
                    "sun_seeds.exits",
                    "a seed can come to rest here for good; make it an exit",
                    cell,
                    warning=True,
                )


def enter_seed(world: World) -> None:
    """Drop a new seed into a gap in one of its columns, if the goal needs more and there is room for one."""
    level = world[Level]
    if not level.options["seed_columns"]:
        return
    entered = SeedEntered(world[Cascade].index)
    on_board = world.where(KIND).bit_count()
    goals = zip(level.goals, world[Progress].counts, strict=True)
    owed = sum(goal.target - delivered for goal, delivered in goals if goal.type == "seeds")
    if on_board >= min(owed, level.options["seeds_at_once"]) or entered in world.turn_events(SeedEntered):
        return
    lie = slopes(world)
    segments, gaps = lie.segments, lie.gaps
    landings = []
    for top, lane in level.options["seed_lanes"]:
        in_lane = (segment for segment in segments if lane & mask_of(segment.cells[-1]))
        topmost = min(in_lane, key=lambda segment: math.dist(segment.cells[-1], top), default=None)
        if topmost and topmost.mask & gaps:
            landings.append(next(cell for cell in topmost.cells if gaps & mask_of(cell)))
    if landings:
        cell = draw(world, landings)
        world.spawn((cell, SEED.make()))
        world.emit(entered, Dealt((cell,)))


def read_goal(goal: Table, level: Level) -> Goal:
    if any(other.type == "seeds" for other in level.goals):
        raise goal.error("type", "there is a seeds goal already; a level may have only one")
    if not (more_may_come(level) or level.where(KIND)):
        raise goal.error(
            "type", 'the board has no seeds; write an "s" in board.pieces, or set sun_seeds.columns'
        )
    if not level.where(Exit):
        raise goal.error("type", 'seeds have no way out; set sun_seeds.exits, for instance to "bottom"')
    return Goal("seeds", goal.integer("target"), "seed")


def beneath_seeds(world: World, goal: Goal) -> Mask:
    return mask_of(
        *(cell for seed in cells_of(world.where(KIND)) for cell in world[Level].fall_from(seed)[1:])
    )


def descent(world: World, goal: Goal) -> float:
    """For the hint: how far the seeds have come towards an exit. One that is cut off from every exit counts
    against.
    """
    level = world[Level]
    exits = world.where(Exit)
    headway = 0.0
    for seed in cells_of(world.where(KIND)):
        steps = [step for step, cell in enumerate(level.fall_from(seed)) if exits & mask_of(cell)]
        headway += 0.8 * (1 - steps[0] / level.options["longest_fall"]) if steps else -0.3
    return headway


def paint_seed(pen: Pen, seed: Bundle) -> None:
    pen.glow(pen.circle(0, 0, 0.6), "#ffc45c", 0.55, 0.8)
    for turn in range(0, 360, 45):
        ray = pen.at(turn=turn + 22.5)
        ray.solid(ray.leaf(0, -0.68, 0.13, 0.27), "#ff9d2b", bevel=0.1)
    pen.fill(pen.circle(0, 0, 0.66), "#fff1c2")
    husk = pen.circle(0, 0.2, 0.42) | pen.polygon((0, -0.72), (0.375, 0.0), (0, 0.5), (-0.375, 0.0)).grown(
        0.005
    )
    pen.glow(husk, "#c9741a", 0.16, 0.9)
    pen.solid(husk, "#5a3420", bevel=0.36, gloss=0.45)
    for x in (-0.36, 0, 0.36):
        stripe = pen.curve((x * 0.1, -0.5), (x * 1.2, 0.25), (x * 0.35, 0.52), width=0.02, taper=0.07)
        pen.fill(stripe, "#ffe7b0", 0.92)


def paint_soil(pen: Pen, soil: Bundle) -> None:
    pen = pen.at(turn=(soil.get(Turned) or Turned()).degrees)
    mound = pen.ellipse(0, 1.08, 0.98, 0.36) & pen.box(0, 0.6, 1, 0.6, 0.12)
    pen.solid(mound, "#7a4e2c", bevel=0.16, gloss=0, grain=1.3)
    arrow = pen.line((-0.17, 0.9), (0, 1.05), (0.17, 0.9), width=0.09)
    pen.glow(arrow, "#ffb43d", 0.16, 0.7)
    pen.fill(arrow, "#ffe9b0")


def paint_entry(pen: Pen, entry: Bundle) -> None:
    pen = pen.at(turn=(entry.get(Turned) or Turned()).degrees).at(0, -1.0)
    pen.solid(pen.star(10, 0.235, 0.17), "#ffb13d", bevel=0.06)
    pen.fill(pen.circle(0, 0, 0.14), "#fff1c2")
    pen.fill(pen.polygon((-0.1, -0.055), (0.1, -0.055), (0, 0.1)), "#5a3420")


SEED = Piece(
    name="seed",
    title="Sun Seed",
    glyph="s",
    traits=(Falls(), Swappable(), Heavy(), Shields(), Deliverable()),
    paint=paint_seed,
    tint="#ffc45c",
    demo=Demo(". . . . . / . . s . . / . r r . r", ((2, 4), (2, 3)), level='sun_seeds = {exits = "bottom"}'),
    rule="Bring it down to the soil. Clear what is under it, or swap it downwards. Nothing harms it.",
    systems=(System(enter_seed, "fall", "enter"),),
    configure=configure,
    check=check,
    goals=(
        GoalType(
            name="seeds",
            read=read_goal,
            measure=lambda world, goal, before: (
                before + sum(e.piece[Kind] == KIND for e in world.events(Delivered))
            ),
            supply=lambda level, goal: None if more_may_come(level) else len(level.starting(KIND)),
            wanted=beneath_seeds,
            headway=descent,
            text=lambda goal, title: translate("Plant {count} × {title}", count=goal.target, title=title),
        ),
    ),
)
SOIL = Piece(
    name="soil",
    title="Soil",
    layer="exits",
    depth=15,
    glyph=None,
    traits=(Exit(), Turned()),
    paint=paint_soil,
    tint="#a9774a",
    rule="A seed that comes to rest here is planted.",
)
ENTRY = Piece(
    name="entry",
    title="Seed Entry",
    layer="entries",
    depth=40,
    glyph=None,
    traits=(Turned(),),
    paint=paint_entry,
    rule="New seeds drop into this column.",
)
