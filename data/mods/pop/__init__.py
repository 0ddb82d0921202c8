"""Pop: a whole game. Tap a group of one colour to burst it; nothing new falls in."""

from collections.abc import Iterator

from greenhouse.modding import (
    PIECES,
    Cell,
    Colour,
    Component,
    Fires,
    Group,
    Level,
    Mask,
    Matched,
    Mod,
    Mode,
    Moved,
    MoveType,
    Plain,
    Progress,
    Readout,
    Scored,
    Table,
    Wall,
    World,
    award,
    beside,
    cascade,
    cells_of,
    column_of,
    convert,
    free,
    lose,
    mask_of,
    slopes,
    unsealed,
    win,
)
from greenhouse.systems.rules.action import action
from greenhouse.systems.rules.damage import damage
from greenhouse.systems.rules.gravity import gravity
from greenhouse.systems.rules.objective import objective


class Largest(Component):
    """The largest group so far. Undo and saving look after it."""

    gems: int = 0


def group_at(world: World, cell: Cell) -> Mask:
    """The plain gems of one colour that are joined to this one, if there are two or more."""
    plain = unsealed(world, Plain)
    if not plain & mask_of(cell):
        return 0
    alike = plain & world.where(world.the(PIECES, cell)[Colour])
    group = mask_of(cell)
    while (grown := group | beside(group) & alike) != group:
        group = grown
    return group if group.bit_count() > 1 else 0


def groups(world: World) -> Iterator[Mask]:
    seen = 0
    for cell in cells_of(world.where(Plain)):
        if not seen & mask_of(cell) and (group := group_at(world, cell)):
            seen |= group
            yield group


def points_for(group: Mask) -> int:
    return 10 * group.bit_count() * (group.bit_count() - 1)


def pop(world: World, cells: tuple[Cell, ...]) -> None:
    """It is reported as a match, so `damage` clears it, with the moss below it and the blockers beside it."""
    level, (tapped,) = world[Level], cells
    group, colour = group_at(world, tapped), world.the(PIECES, tapped)[Colour]
    award(world, points := points_for(group))
    world.put(Largest(max(world[Largest].gems, group.bit_count())))
    if group.bit_count() >= level.options["burst_from"]:
        convert(world, tapped, level.catalog["burst"].make(colour))
        group &= ~mask_of(tapped)
    world.emit(Matched(Group(colour.name, tuple(cells_of(group)), group, main=())), Scored(points))


POP = MoveType(
    name="pop",
    gesture="tap",
    # Bots need only one cell of each group, but the player may tap any.
    legal=lambda world: [cells_of(group)[:1] for group in groups(world)],
    allowed=lambda world, cells: bool(group_at(world, cells[0])),
    play=pop,
)


def closing(world: World) -> list[tuple[Cell, Cell]]:
    """The moves that close the first empty column, unless a hole, a blocker or a wall is in their way."""
    pieces, cols = world.where(PIECES), world[Level].cols
    empty = next((col for col in range(cols) if not pieces & column_of((0, col))), cols)
    beyond = [cell for cell in cells_of(free(world)) if cell[1] > empty]
    moves = [((row, col), (row, col - 1)) for row, col in beyond]
    targets, room = mask_of(*(target for _, target in moves)), slopes(world).gaps | mask_of(*beyond)
    return [] if targets & ~room or world.where(Wall) & (targets | mask_of(*beyond)) else moves


def close_up(world: World) -> None:
    world.move(PIECES, moves := closing(world))
    world.emit(Moved(tuple(moves)))


def verdict(world: World) -> None:
    """The game goes on for as long as anything can be tapped, even once its goals are met."""
    if any(groups(world)) or free(world, Fires) & unsealed(world):
        return
    goals = zip(world[Progress].counts, world[Level].targets, strict=True)
    if all(count >= target for count, target in goals):
        win(world, "Every last one" if not world.where(PIECES) else "Well popped")
    else:
        lose(world, "No groups left")


def turn(world: World) -> Iterator[str]:
    yield "action"
    yield from cascade(world)
    while closing(world):
        yield "close"
    yield "judge"


def configure(file: Table, level: Level) -> Level:
    return level.with_option("burst_from", file.integer("burst_from", low=3, default=8))


GAME = Mode(
    name="pop",
    title="Pop",
    rule="Tap two or more joined gems of one colour. Larger groups score far more, and the largest leave a burst.",
    moves=(POP, "tap"),
    matching=False,
    # Each takes the place of Garden's beat of that name. Garden's "clear" is kept, for the bursts.
    beats={
        "action": {"move": [action], "damage": [damage], "tally": [objective]},
        "fall": {"gravity": [gravity]},
        "close": {"close": [close_up]},
        "judge": {"verdict": [verdict]},
    },
    turn=turn,
    configure=configure,
    starts_with=(Largest(),),
    readouts=(
        Readout("Gems left", lambda world: world.where(PIECES).bit_count()),
        Readout("Largest", lambda world: world[Largest].gems),
    ),
    worth=lambda world: 1.2 * sum(map(points_for, groups(world))),
)
MOD = Mod(
    name="pop",
    version="1.0",
    api=1,
    modes=(GAME,),
    levels={"first": "first.toml", "second": "second.toml", "third": "third.toml"},
)
