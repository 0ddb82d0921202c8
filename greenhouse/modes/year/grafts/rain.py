"""The Rain family of grafts: cascades."""

from greenhouse.modding import Cascade, Component, Deed, Level, MovesLeft, World
from greenhouse.modes.year.grafts.shared import (
    cleared,
    deed,
    family,
    leave_special,
    matches,
    plant,
    slide,
    steps,
    times_text,
)

rain = family("rain", "#3890e0")
SHOWERS_A_RAINBOW = 3
HIGHEST_TIDE = 3


class Showers(Component):
    """For Rainbow: the long cascades since it last made a prism."""

    count: int = 0


class Tide(Component):
    """For Spring Tide: the height that sets its multiplier."""

    height: int = 0
    before: int = 0
    """Its height as this move began."""


def rainbow(world: World) -> Deed | None:
    if steps(world) != 3:
        return None
    world.put(Showers(count := (world[Showers].count + 1) % SHOWERS_A_RAINBOW))
    return None if count else plant(world, "prism")


def downpour(world: World) -> Deed | None:
    return deed(cleared(world), times=1.6) if world[Cascade].index else None


def water_butt(world: World) -> Deed | None:
    if steps(world) != 3:
        return None
    world.put(MovesLeft(world[MovesLeft].count + 1))
    return Deed()


def ebb(world: World) -> None:
    if steps(world) < 2:
        world.put(Tide(max(0, world[Tide].before - 2), world[Tide].before))


def flow(world: World) -> Deed | None:
    now = world[Tide]
    if steps(world) == 1:
        world.put(Tide(now.height, now.height))
    elif steps(world) == 2:
        world.put(Tide(min(HIGHEST_TIDE, now.before + 1), now.before))
    return deed(cleared(world), times=tide(world)) if tide(world) > 1 else None


def tide(world: World) -> float:
    return 1 + 0.2 * world[Tide].height


GRAFTS = (
    rain(
        "Rainbow",
        "Every third cascade of three steps or more drops a prism.",
        on_clear=rainbow,
        shows=lambda world: f"{world[Showers].count}/{SHOWERS_A_RAINBOW}",
    ),
    rain("Downpour", "Each step of a cascade, after the first, counts ×1.6.", on_clear=downpour),
    rain(
        "Undertow",
        "After each move the floor's gems slide one cell to the right. What they match goes on with its cascade.",
        on_move=lambda world: slide(world, world[Level].bottom),
    ),
    rain("Water Butt", "A move with three steps or more is given back.", on_clear=water_butt),
    rain(
        "Dewdrop",
        "An azure match that falls into place leaves a beam.",
        on_clear=lambda world: leave_special(
            world, "beam", matches(world, "azure") if world[Cascade].index else []
        ),
    ),
    rain(
        "Spring Tide",
        "A multiplier on every step rises by 0.2 with each cascade, up to ×1.6. A move without one lowers it by 0.4.",
        on_move=ebb,
        on_clear=flow,
        shows=lambda world: times_text(tide(world)),
    ),
    rain(
        "Cloudburst",
        "The third step of a cascade leaves a burst.",
        on_clear=lambda world: leave_special(world, "burst", matches(world)[: steps(world) == 3]),
    ),
)
