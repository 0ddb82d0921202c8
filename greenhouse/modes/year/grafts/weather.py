"""The weather: unhelpful grafts, one of which is in force for the last month of each season."""

from greenhouse.modding import (
    BLOCKERS,
    PIECES,
    Brittle,
    Bundle,
    Cascade,
    Colour,
    Deed,
    Fires,
    Health,
    Kind,
    Level,
    Mask,
    Note,
    Pen,
    Piece,
    Pins,
    Plain,
    Sound,
    World,
    cells_of,
    convert,
    draw,
    free,
    mask_of,
    row_of,
)
from greenhouse.modes.year.grafts.shared import (
    cleared,
    covering,
    deed,
    family,
    matches,
    random_cells,
    shorten,
    slide,
)
from greenhouse.modes.year.state import WEATHER, climate_of

weather = family(WEATHER, "#7890a8")


def paint_rime(pen: Pen, rime: Bundle) -> None:
    pane = pen.box(0, 0, 0.93, 0.93, 0.2)
    pen.fill(pane, "#bfe6ff", 0.3)
    pen.glow(pane.edge(0.02) & pane, "#eaf8ff", 0.26, 0.75)
    pen.fill(pane.edge(0.07), "#f4fcff")
    corner = pen.at(turn=45).repeated(4)
    fern = corner.line((0, -1.16), (0, -0.66), width=0.06, taper=0.02)
    for y in (-1.04, -0.86):
        fern |= corner.line((-0.17, y + 0.17), (0, y), (0.17, y + 0.17), width=0.04)
    pen.fill(fern, "#ffffff", 0.9)
    pen.glint(0.5, -0.62, 0.22)


RIME = Piece(
    name="rime",
    title="Rime",
    layer=BLOCKERS,
    glyph=None,
    traits=(Health(), Brittle(), Pins()),
    paint=paint_rime,
    tint="#d8f2ff",
    sound=Sound((Note("glass", 14, length=0.15), Note("breath", 11, 0.02, 0.2)), 0.7),
    rule="Freezes its gem in place. Match that gem where it is, or blast it.",
    mode="year",
)


def harsher(world: World, usual: int) -> int:
    """An amount, scaled by the climate's harshness."""
    return usual * (1 + climate_of(world).harshness) // 2


def cover(world: World, kind: str, count: int) -> Deed | None:
    cells = random_cells(world, free(world, Plain) & ~world.where(BLOCKERS), harsher(world, count))
    world.spawn(*((cell, world[Level].catalog[kind].make()) for cell in cells))
    return deed(mask_of(*cells))


def clear_up(world: World) -> None:
    """Take away the covers that a month's weather has left."""
    for kind in map(Kind, (RIME.name, "mist", "bud")):
        world.despawn(BLOCKERS, *cells_of(world.where(kind) & ~world[Level].where(kind)))


def snails(world: World, count: int) -> Deed | None:
    for cell in (cells := random_cells(world, free(world, Plain), harsher(world, count))):
        convert(world, cell, world[Level].catalog["shell"].make())
    return deed(mask_of(*cells))


def wither(world: World) -> Deed | None:
    for cell in (cells := random_cells(world, world.where(Fires) & world.where(Colour, PIECES), 1)):
        convert(world, cell, world[Level].catalog[world.the(PIECES, cell)[Colour].name].make())
    return deed(mask_of(*cells))


def gust(world: World) -> Deed | None:
    return slide(world, row_of((draw(world, range(world[Level].rows)), 0)))


def under_water(level: Level) -> Mask:
    return level.cells & row_of((level.rows - 1, 0), 1)


def flooded(world: World) -> Deed | None:
    return deed(covering(matches(world)) & under_water(world[Level]), times=0.5)


WEATHERS = (
    weather(
        "Frost",
        "Rime freezes gems in place, until they are matched or blasted.",
        on_start=lambda world: cover(world, "rime", 10),
    ),
    weather(
        "Mist",
        "Mist hides some gems, and creeps on after a move that hits none.",
        on_start=lambda world: cover(world, "mist", 6),
    ),
    weather(
        "Cold Snap",
        "Buds close round some gems. Match beside one to open it.",
        on_start=lambda world: cover(world, "bud", 6),
    ),
    weather(
        "Drought",
        "Each step of a cascade, after the first, counts half.",
        on_clear=lambda world: deed(cleared(world), times=0.5) if world[Cascade].index else None,
    ),
    weather(
        "Pests",
        "Snails eat some gems, and another after each move. A shell stops a blast.",
        on_start=lambda world: snails(world, 4),
        on_move=lambda world: snails(world, 1),
    ),
    weather(
        "Hail",
        "The top row is shuttered, and what stood there is lost.",
        amend=lambda level: level.changed(cells=~row_of((0, 0))),
        on_start=lambda world: Deed(),
    ),
    weather("Scorch", "After each move, one special withers into a plain gem.", on_move=wither),
    weather("Gale", "After each move, the wind blows a row one cell along.", on_move=gust),
    weather("Flood", "A step with a match in the bottom two rows counts half.", on_clear=flooded),
    weather(
        "Gloom", "The month is some moves shorter.", on_start=lambda world: shorten(world, harsher(world, 2))
    ),
)
