"""Toadstool: a blocker with a system and saved state of its own. Left alone, it seeds another."""

from pathlib import Path

from greenhouse.modding import (
    BLOCKERS,
    Bundle,
    Component,
    Damaged,
    Effect,
    Health,
    HurtByNeighbours,
    Kind,
    Mod,
    Note,
    Pen,
    Piece,
    Pins,
    Place,
    Plain,
    Seals,
    Shown,
    Sound,
    Spreads,
    System,
    World,
    free,
    spread,
)

RIPE = 4
PUFF = Effect("halo", colour="#f5e6c8", sound=Sound((Note("breath", 3, length=0.4),)))


class Ripeness(Component):
    """A resource: one for the whole game. Undo and saving look after it."""

    moves: int = 0


def ripen(world: World) -> None:
    patch = [place.cell for place, _ in world.query(Place, Kind("toadstool"))]
    picked = any(event.piece[Kind].name == "toadstool" for event in world.turn_events(Damaged))
    moves = 0 if picked else (world.get(Ripeness) or Ripeness()).moves + 1
    if patch and moves == RIPE:
        world.emit(Shown(patch[0], PUFF))
        spread(world, TOADSTOOL.make(), onto=free(world, Plain))
    world.put(Ripeness(moves % RIPE))


def paint(pen: Pen, toadstool: Bundle) -> None:
    pen.solid(pen.box(0, 0.45, 0.2, 0.42, 0.18), "#f0e4cc", bevel=0.2)
    pen.solid(pen.ellipse(0, 0.05, 0.86, 0.8) & pen.box(0, -0.5, 1, 0.68, 0.2), "#d8402e", bevel=0.4)
    for x, y in ((-0.42, -0.15), (0.05, -0.45), (0.42, -0.1)):
        pen.fill(pen.circle(x, y, 0.12), "#fff6e6")


TOADSTOOL = Piece(
    name="toadstool",
    title="Toadstool",
    layer=BLOCKERS,
    glyph="T",
    traits=(Health(), Pins(), Seals(), HurtByNeighbours(), Spreads()),
    paint=paint,
    tint="#e8705a",
    rule="Match beside it to pick it. After four moves with none picked, another comes up.",
    systems=(System(ripen, "upkeep", "spread"),),
)
LEVELS = {"ring": Path(__file__).with_suffix(".toml")}
MOD = Mod(name="toadstool", version="1.0", api=1, pieces=(TOADSTOOL,), levels=LEVELS)
