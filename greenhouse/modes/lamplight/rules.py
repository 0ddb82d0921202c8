"""Lamplight's rules: specials and cascades earn oil, which is time, and quick moves in a row raise a multiplier."""

from greenhouse.modding import (
    Acted,
    Cascade,
    Cleared,
    Component,
    Event,
    Fires,
    Firing,
    Level,
    Mode,
    Multiplier,
    Swapped,
    System,
    Table,
    TimeLeft,
    Waited,
    World,
    cells_of,
    fire,
    unsealed,
)

# Times are in milliseconds.
QUICK = 3000
"""A move is quick if the bed has stood still for less than this."""
MOVES_A_STEP = 3
BRIGHTEST = 5
OIL_FOR_A_SPECIAL = 1500
OIL_FOR_A_STEP = 700
OIL_IN_THE_CAN = 120_000
"""All the oil that a game can earn. Each reward shrinks as it is used up, so that every game ends."""


class Flame(Component):
    """A resource: the streak of quick moves, the time since the last move, and the oil earned so far."""

    streak: int = 0
    """Moves in a row, each but the first a quick one."""
    idle: int = 0
    poured: int = 0

    @property
    def times(self) -> int:
        return min(BRIGHTEST, 1 + max(0, self.streak - 1) // MOVES_A_STEP)


class Oiled(Event):
    """Time was added to the clock."""

    milliseconds: int


class Brightened(Event):
    """The multiplier went up."""

    times: int


class Guttered(Event):
    """The lantern is out, and the specials that are left go off."""


def configure(file: Table, level: Level) -> Level:
    if "time_limit" not in level.options:
        raise file.error(
            "time_limit", "is missing; give the seconds that a full lantern burns for, such as 90"
        )
    return level


def feed_flame(world: World) -> None:
    """Count a move towards the streak, and set the multiplier for its turn."""
    if any(map(world.events, (Swapped, Acted))):
        before = world[Flame]
        world.put(flame := Flame(before.streak + 1, 0, before.poured))
        world.put(Multiplier(flame.times))
        if flame.times > before.times:
            world.emit(Brightened(flame.times))


def burn(world: World) -> None:
    """As time passes, end the streak if the player is slow. When it runs out, fire the specials that are left."""
    flame = world[Flame]
    idle = flame.idle + sum(event.milliseconds for event in world.events(Waited))
    world.put(flame := Flame(flame.streak if idle < QUICK else 0, idle, flame.poured))
    if world[TimeLeft].milliseconds <= 0 and (specials := cells_of(unsealed(world, Fires))):
        world.put(Multiplier(flame.times))
        world.emit(Guttered())
        fire(world, *map(Firing, specials))


def pour(world: World) -> None:
    """Add the oil that this step's specials and cascade have earned, up to a full lantern."""
    flame, left = world[Flame], world[TimeLeft].milliseconds
    specials = sum(Fires in event.piece for event in world.events(Cleared))
    earned = OIL_FOR_A_SPECIAL * specials + OIL_FOR_A_STEP * (world[Cascade].index > 0)
    room = 1000 * world[Level].options["time_limit"] - left
    oil = min(room, earned * (OIL_IN_THE_CAN - flame.poured) // OIL_IN_THE_CAN)
    if oil > 0 and left > 0:
        world.put(TimeLeft(left + oil))
        world.put(Flame(flame.streak, flame.idle, flame.poured + oil))
        world.emit(Oiled(oil))


def drop_multiplier(world: World) -> None:
    world.take(Multiplier)


RULES = Mode(
    name="lamplight",
    title="Lamplight",
    rule="Score all you can before the lantern goes out. Specials and cascades add oil, and every third quick move in a row raises the multiplier. The clock stands while the bed is moving.",
    moves=("swap", "tap"),
    configure=configure,
    systems=(
        System(feed_flame, "swap", "move"),
        System(feed_flame, "action", "move"),
        System(burn, "wait", "act"),
        System(pour, "clear", "tally"),
        System(drop_multiplier, "judge", "settle"),
    ),
    starts_with=(Flame(),),
    worth=lambda world: world[TimeLeft].milliseconds / 2,
    fresh_seeds=True,
    for_score=True,
)
