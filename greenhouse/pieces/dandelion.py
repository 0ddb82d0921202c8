"""The Dandelion Clock: a gem that must be cleared before its count runs out."""

from greenhouse.modding import (
    PIECES,
    Bundle,
    Cleared,
    Colour,
    Countdown,
    Demo,
    Effect,
    Falls,
    Goal,
    GoalType,
    Kind,
    Level,
    MovesLeft,
    Note,
    Pen,
    Piece,
    Place,
    Plain,
    Shown,
    Sound,
    Swappable,
    System,
    Table,
    World,
    cells_of,
    convert,
    draw,
    free,
    lose,
    translate,
)

KIND = Kind("dandelion")
URGENT = 3
"""At this count or below, a dandelion turns red and ticks."""
RUN_OUT = Countdown(0)
TICKING = Effect(
    "twinkle", "#ffb0a0", Sound((Note("wood", 9, length=0.05), Note("wood", 6, 0.16, 0.05)), 0.7)
)
PUFF = Effect("blossom", "#f4f4ec", Sound((Note("breath", 7, length=0.9),)))


def configure(file: Table, level: Level) -> Level:
    if "dandelions" not in file:
        return level.with_option("dandelions", None)
    section = file.table("dandelions")
    if level.moves is None:
        raise file.error("dandelions", "counts moves, so the level needs a number of moves")
    sowing = section.integer("every"), section.integer("count", 1, DANDELION.most)
    section.finish()
    return level.with_option("dandelions", sowing)


def tick(world: World) -> None:
    if not world.where(KIND):
        return
    for place, _, countdown, clock in world.query(Place, KIND, Countdown, Bundle):
        world.set(place.cell, clock.changed(Countdown(left := countdown.moves - 1)))
        if left <= URGENT:
            world.emit(Shown(place.cell, TICKING))


def self_seed(world: World) -> None:
    """On a level with a [dandelions] section, turn a gem into a dandelion every few moves."""
    level = world[Level]
    if sowing := level.options["dandelions"]:
        every, count = sowing
        moves_made = (level.moves or 0) - world[MovesLeft].count
        if moves_made % every == 0 and (gems := cells_of(free(world, Plain))):
            cell = draw(world, gems)
            convert(world, cell, DANDELION.make(world.the(PIECES, cell)[Colour], Countdown(count)))


def blow(world: World) -> None:
    """Lose the level if any count has reached zero."""
    for place, _, _ in world.query(Place, KIND, RUN_OUT) if world.where(KIND) else ():
        world.emit(Shown(place.cell, PUFF))
        lose(world, "A dandelion has blown")


def more_may_come(level: Level) -> bool:
    return bool(level.options["dandelions"]) or KIND.name in level.produced


def read_goal(goal: Table, level: Level) -> Goal:
    if not (level.where(KIND) or more_may_come(level)):
        raise goal.error("type", 'the board has no dandelions; write one such as ".d12" in board.pieces')
    return Goal("dandelions", goal.integer("target"), "dandelion")


def _paint_down(pen: Pen) -> None:
    """The seed head of a dandelion that has no gem, as in a goal's picture."""
    pen.fill(pen.circle(0, 0, 0.9), "#343c44")
    rays = pen.at(turn=15).repeated(12)
    pen.fill(rays.line((0, 0), (0, -0.52), width=0.04) | rays.circle(0, -0.56, 0.07), "#fffdf4")
    pen.solid(pen.circle(0, 0, 0.19), "#c8a860", bevel=0.16, grain=1)


def paint(pen: Pen, clock: Bundle) -> None:
    moves = clock[Countdown].moves
    fluff = pen.repeated(16 if moves > URGENT else 8)
    seeds = fluff.line((0, -0.4), (0, -0.8), width=0.03) | fluff.line(
        (-0.1, -0.93), (0, -0.8), (0.1, -0.93), width=0.035
    )
    pen.glow(pen.circle(0, 0, 0.7), "#ffffff" if moves > URGENT else "#ff5040", 0.3, 0.4)
    if Colour not in clock:
        _paint_down(pen)
    pen.fill(seeds | fluff.circle(0, -0.93, 0.045), "#fffdf4")
    if Colour in clock:
        pen.at(scale=0.72).gem()
    pen.at(0.5, 0.52, 1.2).badge(str(moves), "#10141c" if moves > URGENT else "#b01810")


DANDELION = Piece(
    name="dandelion",
    title="Dandelion Clock",
    glyph="d",
    coloured=True,
    number=Countdown,
    most=99,
    traits=(Countdown(), Falls(), Swappable()),
    paint=paint,
    demo=Demo(". . r . . / . rd2 . r . / . . . . ad5", ((0, 2), (1, 2))),
    rule="It counts down one a move, and at zero the bed is lost. Match it like any gem, or blast it.",
    systems=(
        System(tick, "upkeep", "act"),
        System(self_seed, "upkeep", "spread"),
        System(blow, "judge", "verdict"),
    ),
    configure=configure,
    goals=(
        GoalType(
            name="dandelions",
            read=read_goal,
            measure=lambda world, goal, before: (
                before + sum(event.piece[Kind] == KIND for event in world.events(Cleared))
            ),
            supply=lambda level, goal: None if more_may_come(level) else len(level.starting(KIND)),
            wanted=lambda world, goal: world.where(KIND),
            text=lambda goal, title: translate("Pick {count} × {title}", count=goal.target, title=title),
        ),
    ),
)
