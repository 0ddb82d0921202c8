"""The Breeding family of grafts: which colours are dealt, and which are matched."""

from greenhouse.modding import (
    Colour,
    Component,
    Deed,
    Level,
    Plain,
    World,
    beside,
    convert,
    free,
    mask_of,
)
from greenhouse.modes.year.grafts.shared import (
    cleared,
    covering,
    deed,
    family,
    matches,
    own_matches,
    random_cells,
    shorten,
    times_text,
)

breeding = family("breeding", "#20b090")
FEWEST_COLOURS = 4
LONGEST_ROTATION = 4
LONGEST_CROP = 4


class Rotation(Component):
    """For Rotation: the colours of the player's latest matches, as far back as they all differ."""

    colours: tuple[str, ...] = ()


class Crop(Component):
    """For Monoculture: the colour last matched, and how many moves in a row have repeated it."""

    colour: str = ""
    moves: int = 0


def without_pearl(level: Level) -> Level:
    kept = [colour for colour in level.colours if colour != "pearl"]
    return level.changed(colours=kept) if len(set(kept)) >= FEWEST_COLOURS else level


def rotation(world: World) -> float:
    return 1 + 0.25 * max(0, len(world[Rotation].colours) - 1)


def rotate(world: World) -> Deed | None:
    for group in own_matches(world)[:1]:
        before = world[Rotation].colours
        kept = () if group.colour in before[1 - LONGEST_ROTATION :] else before
        world.put(Rotation((*kept, group.colour)[-LONGEST_ROTATION:]))
    return deed(cleared(world), times=rotation(world)) if rotation(world) > 1 else None


def yield_of_crop(world: World) -> float:
    return 1 + 0.75 * world[Crop].moves


def monoculture(world: World) -> Deed | None:
    crop, colours = world[Crop], [group.colour for group in own_matches(world)]
    if crop.colour in colours:
        world.put(Crop(crop.colour, min(LONGEST_CROP, crop.moves + 1)))
    elif colours:
        world.put(Crop(colours[0]))
    return deed(cleared(world), times=yield_of_crop(world)) if world[Crop].moves else None


def pollinate(world: World) -> Deed | None:
    for group in own_matches(world)[:1]:
        others = beside(group.mask) & free(world, Plain) & ~world.where(Colour(group.colour))
        for cell in (cells := random_cells(world, others, 3)):
            convert(world, cell, world[Level].catalog[group.colour].make())
        return deed(mask_of(*cells))
    return None


def companions(world: World) -> Deed | None:
    groups = matches(world)
    return deed(covering(groups), times=2.5) if len({group.colour for group in groups}) > 1 else None


GRAFTS = (
    breeding(
        "Weeding",
        "Moonstones are no longer dealt. Each month is three moves shorter.",
        amend=without_pearl,
        on_start=lambda world: shorten(world, 3),
    ),
    breeding(
        "Red Bed",
        "Rubies are dealt twice as often.",
        amend=lambda level: level.changed(colours=(*level.colours, "ruby")),
        on_clear=lambda world: deed(covering(matches(world, "ruby"))),
    ),
    breeding(
        "Prize Rose",
        "A step with a ruby match counts ×2.5.",
        on_clear=lambda world: deed(covering(matches(world, "ruby")), times=2.5),
    ),
    breeding(
        "Rotation",
        "Match new colours swap after swap: two in a row make every step ×1.25, three ×1.5, and four ×1.75.",
        on_clear=rotate,
        shows=lambda world: times_text(rotation(world)),
    ),
    breeding(
        "Monoculture",
        "Each swap that matches the same colour as your last adds three quarters to every step, up to ×4.",
        on_clear=monoculture,
        shows=lambda world: times_text(yield_of_crop(world)),
    ),
    breeding("Pollen", "Your own match turns three gems beside it to its colour.", on_clear=pollinate),
    breeding("Companions", "A step that matches two colours at once counts ×2.5.", on_clear=companions),
)
