"""Rain: cascades."""

from greenhouse.modding import Cascade, Component, Deed, Level, MovesLeft, World
from greenhouse.modes.year.grafts.shared import at, cascaded, cleared, family, leave, matches, plant, slide

rain = family("rain", "#3890e0")
SHOWERS_A_RAINBOW = 3
HIGHEST_TIDE = 4


class Showers(Component):
    count: int = 0


class Tide(Component):
    height: int = 0


def rainbow(world: World) -> Deed | None:
    if cascaded(world) < 2:
        return None
    world.put(Showers(count := (world[Showers].count + 1) % SHOWERS_A_RAINBOW))
    return None if count else plant(world, "prism")


def downpour(world: World) -> Deed | None:
    return at(cleared(world), times=1.6) if world[Cascade].index else None


def water_butt(world: World) -> Deed | None:
    if cascaded(world) < 2:
        return None
    world.put(MovesLeft(world[MovesLeft].count + 1))
    return Deed()


def turn_the_tide(world: World) -> None:
    height = world[Tide].height
    world.put(Tide(min(HIGHEST_TIDE, height + 1) if cascaded(world) else max(0, height - 2)))


def tide(world: World) -> float:
    return 1 + 0.2 * world[Tide].height


GRAFTS = (
    rain(
        "Rainbow",
        "Every third cascade of three steps or more drops a prism.",
        on_move=rainbow,
        shows=lambda world: f"{world[Showers].count}/{SHOWERS_A_RAINBOW}",
    ),
    rain("Downpour", "Each step of a cascade, after the first, counts ×1.6.", on_clear=downpour),
    rain(
        "Undertow",
        "After each move the floor's gems slide one cell to the right. What they match is a cascade.",
        on_move=lambda world: slide(world, world[Level].bottom),
    ),
    rain("Water Butt", "A move with three steps or more is given back.", on_move=water_butt),
    rain(
        "Dewdrop",
        "An azure match that falls into place leaves a beam.",
        on_clear=lambda world: leave(world, "beam", matches(world, "azure") if world[Cascade].index else []),
    ),
    rain(
        "Spring Tide",
        "Each move that cascades adds 20% to every step, up to ×1.8. One that does not takes 40% off that.",
        on_move=turn_the_tide,
        on_clear=lambda world: at(cleared(world), times=tide(world)) if tide(world) > 1 else None,
        shows=lambda world: f"×{tide(world):g}",
    ),
    rain(
        "Cloudburst",
        "The third step of a cascade leaves a burst.",
        on_clear=lambda world: leave(world, "burst", matches(world)[: world[Cascade].index == 2]),
    ),
)
