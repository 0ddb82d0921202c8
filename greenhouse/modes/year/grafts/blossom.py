"""The Blossom family of grafts: bursts, and specials that are kept for the right moment."""

from greenhouse.modding import (
    Acted,
    Cascade,
    Cell,
    Cleared,
    Component,
    Deed,
    Fires,
    Mask,
    World,
    around,
    mask_of,
)
from greenhouse.modes.year.grafts.shared import (
    deed,
    family,
    gone_off,
    is_a,
    leave_special,
    own_matches,
    plant,
)

blossom = family("blossom", "#e0507c")
BURSTS_A_POD = 2


class Pods(Component):
    """For Seed Pod: the bursts that have gone off since it last made one."""

    bursts: int = 0


def wider(world: World, cell: Cell, area: Mask) -> Mask:
    return around(cell, 2) if is_a(world, cell, "burst") else 0


def rosehip(world: World) -> Deed | None:
    return leave_special(world, "burst", [group for group in own_matches(world) if len(group.main) >= 4])


def seed_pod(world: World) -> Deed | None:
    if not (bursts := gone_off(world, "burst")):
        return None
    ripe, left = divmod(world[Pods].bursts + bursts.bit_count(), BURSTS_A_POD)
    world.put(Pods(left))
    return plant(world, "burst", ripe)


def bouquet(world: World) -> Deed | None:
    specials = mask_of(*(event.cell for event in world.events(Cleared) if Fires in event.piece))
    return deed(specials, times=2.5) if specials.bit_count() > 1 else None


def deadheading(world: World) -> Deed | None:
    taps = world.turn_events(Acted) if world[Cascade].index == 0 else []
    return deed(mask_of(*(cell for tap in taps for cell in tap.cells)), times=2.5)


def show_bench(world: World) -> Deed | None:
    kept = world.where(Fires)
    return deed(kept, times=1 + 0.15 * min(kept.bit_count(), 10))


GRAFTS = (
    blossom(
        "Double Flower",
        "Each month begins with a burst, and bursts reach two cells each way.",
        reach=wider,
        on_start=lambda world: plant(world, "burst"),
    ),
    blossom(
        "Violet Hour",
        "Match violet with your own swap, and it leaves a burst.",
        on_clear=lambda world: leave_special(world, "burst", own_matches(world, "violet")),
    ),
    blossom("Rosehip", "Line up four with your own swap, and they leave a burst as well.", on_clear=rosehip),
    blossom(
        "Seed Pod",
        "Each month begins with a burst, and every second one that goes off sows another.",
        on_start=lambda world: plant(world, "burst"),
        on_clear=seed_pod,
        shows=lambda world: f"{world[Pods].bursts}/{BURSTS_A_POD}",
    ),
    blossom("Bouquet", "A step in which two or more specials go off counts ×2.5.", on_clear=bouquet),
    blossom(
        "Show Bench",
        "Each special left on the bed adds 15% to every step, up to ×2.5.",
        on_clear=show_bench,
    ),
    blossom("Deadheading", "Tap a special, and that step counts ×2.5.", on_clear=deadheading),
)
