"""Shadow Mist: it hides a gem, and spreads after each move that does not hit any."""

import math

from greenhouse.modding import (
    BLOCKERS,
    Bundle,
    Damaged,
    Health,
    Heavy,
    Hides,
    HurtByNeighbours,
    Kind,
    Level,
    Note,
    Pen,
    Piece,
    Pins,
    Plain,
    Seals,
    Sound,
    Spreads,
    System,
    World,
    free,
    spread,
)

KIND = Kind("mist")


def creep(world: World) -> None:
    if not world.where(KIND) or any(event.piece[Kind] == KIND for event in world.turn_events(Damaged)):
        return
    if (free(world) & ~world.where(Heavy)).bit_count() >= world[Level].balance["mist.least_free"]:
        spread(world, MIST.make(), onto=free(world, Plain))


def paint(pen: Pen, mist: Bundle) -> None:
    pen.glow(pen.box(0, 0, 0.74, 0.74, 0.4), "#41386b", 0.5, 0.95)
    for x, y, radius, colour in (
        (-0.42, -0.45, 0.34, "#7c73ab"), (0.2, -0.52, 0.32, "#7c73ab"), (0.55, -0.12, 0.3, "#6a6198"),
        (-0.56, 0.15, 0.28, "#6a6198"), (0.42, 0.5, 0.32, "#574e86"), (-0.2, 0.52, 0.32, "#574e86"),
        (0, 0, 0.42, "#4a4278"),
    ):  # fmt: skip
        pen.glow(pen.circle(x + 0.03, y + 0.08, radius), "#1b1633", 0.2, 0.45)
        pen.glow(pen.circle(x, y, radius), colour, 0.13, 0.85)
    turns = [(0.06 + 0.024 * step, 0.44 * step) for step in range(22)]
    curl = pen.line(*((r * math.cos(a), r * math.sin(a) * 0.85) for r, a in turns), width=0.09, taper=0.01)
    pen.glow(curl, "#d9d2ff", 0.1, 0.75)


MIST = Piece(
    name="mist",
    title="Shadow Mist",
    layer=BLOCKERS,
    glyph="M",
    traits=(Health(), Pins(), Seals(), Hides(), HurtByNeighbours(), Spreads()),
    paint=paint,
    tint="#a79ce0",
    sound=Sound((Note("breath", 5, length=0.45),), 0.7),
    rule="Match beside it or blast it. After a move that hits no mist, it covers one more gem.",
    systems=(System(creep, "upkeep", "spread"),),
)
