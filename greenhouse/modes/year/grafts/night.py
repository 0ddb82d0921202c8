"""The Night family of grafts: fireflies, and the end of the month."""

from greenhouse.modding import (
    Cell,
    Component,
    Deed,
    Fired,
    Formed,
    Kind,
    Mask,
    MovesLeft,
    World,
    around,
    cells_of,
    mask_of,
)
from greenhouse.modes.year.grafts.shared import (
    cleared,
    deed,
    family,
    gone_off,
    is_a,
    leave_special,
    own_matches,
    plant,
    steps,
    times_text,
)

night = family("night", "#8058e0")
BRIGHTEST = 50
LAST_MOVES = 3


class Glimmer(Component):
    """For Glow-worm: how many fireflies have gone off while it was held."""

    fireflies: int = 0


def new_fireflies(world: World) -> Deed | None:
    return deed(
        mask_of(*(event.cell for event in world.events(Formed) if event.piece[Kind].name == "firefly"))
    )


def lantern(world: World, cell: Cell, area: Mask) -> Mask:
    landings = cells_of(area & ~around(cell)) if is_a(world, cell, "firefly") else []
    return around(landings[-1]) | around(cell) if landings else 0


def glimmer(world: World) -> float:
    return 1 + world[Glimmer].fireflies * 3 / 100


def glow_worm(world: World) -> Deed | None:
    if fireflies := gone_off(world, "firefly"):
        world.put(Glimmer(min(BRIGHTEST, world[Glimmer].fireflies + fireflies.bit_count())))
    return deed(cleared(world), times=glimmer(world)) if glimmer(world) > 1 else None


def night_watch(world: World) -> Deed | None:
    return deed(cleared(world), times=2) if world[MovesLeft].count < LAST_MOVES else None


def wisp(world: World) -> Deed | None:
    return None if steps(world) > 1 or world.turn_events(Fired) else plant(world, "firefly")


GRAFTS = (
    night(
        "Firefly Jar",
        "A square of four makes a firefly.",
        amend=lambda level: level.changed(specials=(*level.specials, "firefly")),
        on_match=new_fireflies,
    ),
    night(
        "Moonlit",
        "Match moonstones with your own swap, and they leave a firefly.",
        on_clear=lambda world: leave_special(world, "firefly", own_matches(world, "pearl")),
    ),
    night(
        "Dusk", "Each month begins with four fireflies.", on_start=lambda world: plant(world, "firefly", 4)
    ),
    night(
        "Lantern Bearer",
        "Each month begins with a firefly. Fireflies clear all around them, where they start and where they land.",
        on_start=lambda world: plant(world, "firefly"),
        reach=lantern,
    ),
    night(
        "Glow-worm",
        "Each firefly that goes off adds 3% to every step for the rest of the year, up to ×2.5.",
        on_clear=glow_worm,
        shows=lambda world: times_text(glimmer(world)),
    ),
    night("Night Watch", "The last three moves of a month count twice.", on_clear=night_watch),
    night(
        "Wisp", "After a swap that sets off no cascade and no special, a gem becomes a firefly.", on_move=wisp
    ),
)
