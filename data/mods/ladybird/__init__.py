"""Ladybird: a piece whose picture and sound are files, and a readout in the HUD."""

from greenhouse.modding import (
    Component,
    Damaged,
    Falls,
    Health,
    HurtByNeighbours,
    Kind,
    Mod,
    Piece,
    Readout,
    Scored,
    Swappable,
    System,
    World,
    award,
    sound_file,
)


class Luck(Component):
    """How many moves in a row have sent a ladybird home."""

    moves: int = 0


def count_luck(world: World) -> None:
    lucky = any(hit.piece[Kind].name == "ladybird" for hit in world.turn_events(Damaged))
    world.put(Luck(moves := (world.get(Luck) or Luck()).moves + 1 if lucky else 0))
    if moves:
        award(world, 500 * moves)
        world.emit(Scored(500 * moves))


LADYBIRD = Piece(
    name="ladybird",
    title="Ladybird",
    glyph="L",
    traits=(Health(), Falls(), Swappable(), HurtByNeighbours()),
    paint=lambda pen, ladybird: pen.picture("ladybird.png"),
    sound=sound_file("ladybird.wav", volume=0.8),
    tint="#f04030",
    rule="Match beside it to send it home. Each move in a row that does so pays more.",
    systems=(System(count_luck, "upkeep", "act"),),
)
LUCK = Readout("Luck", lambda world: f"×{(world.get(Luck) or Luck()).moves}")
MOD = Mod(
    name="ladybird", version="1.0", api=1, pieces=(LADYBIRD,), readouts=(LUCK,), levels={"luck": "luck.toml"}
)
