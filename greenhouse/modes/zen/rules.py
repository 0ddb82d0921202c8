"""Zen's rules: each time that the score brings a plant into flower, the bed takes another shape."""

from greenhouse.modding import (
    PIECES,
    Component,
    Event,
    Fires,
    Graft,
    Level,
    Mask,
    Mode,
    Plain,
    Score,
    System,
    Table,
    World,
    beside,
    cells_of,
    convert,
    deal_opening,
    draw,
    free,
    graft,
    mask_of,
)

SIDE = 9
A_SPECIAL = 400

# The left half of each, and the middle column.
SHAPES = {
    "pebble": "##... #.... ..... ..... ..... ..... ..... #.... ##...",
    "heart": "#..## ....# ..... ..... ..... #.... ##... ###.. ####.",
    "butterfly": "...## ....# ..... #.... ##... #.... ..... ....# #..##",
    "bell": "###.. ##... #.... #.... #.... #.... ..... ..... ###..",
    "pond": "#.... ..... ..... ....# ...## ....# ..... ..... #....",
    "clover": "##... ##... ..... ..... ..... ..... ..... ##... ##...",
    "tulip": "..##. ...#. ..... ..... ..... ..... #.... ##... ###..",
    "lozenge": "###.. ##... #.... ..... ..... ..... #.... ##... ###..",
}


class Bower(Component):
    """A resource: how many plants have flowered."""

    plants: int = 0


class Flowered(Event):
    """A plant came into flower, making so many in all."""

    plants: int


def points_a_plant(level: Level) -> int:
    points: int = level.options["points_a_plant"]
    return points


def configure(file: Table, level: Level) -> Level:
    if level.cells.bit_count() != SIDE * SIDE or level.rows != SIDE:
        raise file.error(
            "board", f"must be {SIDE} by {SIDE} with no holes, since its shapes are cut from that"
        )
    return level.with_option("points_a_plant", file.integer("points_a_plant", 4, 10**9, 40_000))


def _cells(halves: str) -> Mask:
    rows = (half + half[-2::-1] for half in halves.split())
    return mask_of(
        *((row, col) for row, line in enumerate(rows) for col, mark in enumerate(line) if mark == ".")
    )


def _shape(name: str) -> Graft:
    return Graft(name=name, title=name.title(), amend=lambda level: level.changed(cells=_cells(SHAPES[name])))


def _shape_for(plants: int) -> str:
    return list(SHAPES)[plants % len(SHAPES)]


def open_bed(world: World) -> None:
    deal_opening(world)
    graft(world, _shape_for(0))


def flower(world: World) -> None:
    """Reshape the bed if the score has grown another plant. A special in a cell that closes is moved elsewhere."""
    plants = world[Score].points // points_a_plant(world[Level])
    if plants > world[Bower].plants:
        name = _shape_for(plants)
        rescued = [world.the(PIECES, cell) for cell in cells_of(world.where(Fires) & ~_cells(SHAPES[name]))]
        world.put(Bower(plants))
        world.emit(Flowered(plants))
        graft(world, name)
        for special in rescued[: free(world, Plain).bit_count()]:
            convert(world, draw(world, cells_of(free(world, Plain))), special)


def worth(world: World) -> float:
    specials = world.where(Fires)
    return A_SPECIAL * (specials.bit_count() + (specials & beside(specials)).bit_count())


RULES = Mode(
    name="zen",
    title="Zen",
    rule="There are no moves to count, no goals and no losing. As the score grows so does a plant, and when it flowers the bed takes a new shape.",
    moves=("swap", "tap"),
    open=open_bed,
    configure=configure,
    systems=(System(flower, "upkeep", "act"),),
    grafts=tuple(map(_shape, SHAPES)),
    starts_with=(Bower(),),
    worth=worth,
    fresh_seeds=True,
    for_score=True,
)
