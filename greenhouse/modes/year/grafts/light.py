"""The Light family of grafts: more beams, and beams that do more."""

from greenhouse.modding import Cell, Deed, Level, Mask, World, column_of, mask_of, row_of
from greenhouse.modes.year.grafts.shared import (
    deed,
    family,
    gone_off,
    is_a,
    leave_special,
    matches,
    own_matches,
    plant,
)

light = family("light", "#e8a820")


def both_ways(world: World, cell: Cell, area: Mask) -> Mask:
    return row_of(cell) | column_of(cell) if is_a(world, cell, "beam") else 0


def slanting(world: World, cell: Cell, area: Mask) -> Mask:
    row, col = cell
    slants = ((row - step, col + step) for step in range(-15, 16))
    return mask_of(*slants) if is_a(world, cell, "beam") else 0


def lens(world: World) -> Deed | None:
    return deed(beams := gone_off(world, "beam"), times=1 + 0.5 * beams.bit_count())


def afterglow(world: World) -> Deed | None:
    beams = gone_off(world, "beam")
    return leave_special(world, "beam", [group for group in matches(world) if group.mask & beams])


def skylight(world: World) -> Deed | None:
    return leave_special(
        world, "beam", [group for group in own_matches(world) if group.mask & world[Level].top]
    )


GRAFTS = (
    light("Crosslight", "Beams fire both ways.", reach=both_ways),
    light("Slant Sun", "Beams also fire along the rising diagonal.", reach=slanting),
    light("Lens", "Each beam that goes off adds a half to its step.", on_clear=lens),
    light(
        "Sunshaft",
        "Match citrine with your own swap, and it leaves a beam.",
        on_clear=lambda world: leave_special(world, "beam", own_matches(world, "citrine")),
    ),
    light("Afterglow", "A beam that goes off in a match leaves a new beam.", on_clear=afterglow),
    light("Sunrise", "Each month begins with three beams.", on_start=lambda world: plant(world, "beam", 3)),
    light("Skylight", "Match in the top row with your own swap, and it leaves a beam.", on_clear=skylight),
)
