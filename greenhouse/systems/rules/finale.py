"""The finale: after a win, spare moves become specials, a wave at a time, and every special fires."""

from collections.abc import Iterator

from greenhouse.board.cascade import cascade, still_sliding
from greenhouse.board.queries.cover import free, unsealed
from greenhouse.board.writes.pieces import convert, fire
from greenhouse.board.writes.stream import draw
from greenhouse.board.writes.tally import cash_in, stars_earned
from greenhouse.components.events import Bloomed
from greenhouse.components.resources import Barren, Cascade, Finale, Firing, MovesLeft, Multiplier, Verdict
from greenhouse.components.traits import PIECES, Colour, Fires, Plain
from greenhouse.ecs import Mask, World, cells_of
from greenhouse.model import Level, Piece, looks_of


def finale_beats(world: World) -> Iterator[str]:
    """The beats that follow a win.

    Leftover specials go first and unmultiplied, or else it would pay to put the win off and hoard them.
    """
    level = world[Level]
    world.put(Barren())
    if unsealed(world, Fires):
        yield from _wave(world, "leftovers")
    if world[Finale].unsown:
        world.put(Multiplier(level.options["finale"]))
    for _ in range(2 * level.balance["finale.waves"]):
        if not (unsealed(world, Fires) or (world[Finale].unsown and _seedbed(world))):
            break
        yield from _wave(world, "finale")
    yield "bloom"


def _wave(world: World, first: str) -> Iterator[str]:
    """Light specials and let the board cascade, but not for long: three colours may cascade for minutes."""
    yield first
    for beat in cascade(world, 0):
        yield beat
        long_enough = world[Cascade].index >= world[Level].balance["finale.longest_cascade"]
        if beat == "fall" and long_enough and not still_sliding(world):
            return


def _seedbed(world: World) -> Mask:
    return free(world, Plain) & unsealed(world)


def _sown_on(level: Level) -> list[Piece]:
    """The specials that spare moves become: those that may form on the bed, or else the simplest."""
    kinds = [piece for piece in level.catalog.pieces if piece.special and piece.special.sown]
    return [piece for piece in kinds if piece.name in level.specials] or kinds[:1]


def sow(world: World) -> None:
    """Pay for this wave's share of the spare moves, and turn a plain gem into a special for each."""
    level, unsown = world[Level], world[Finale].unsown
    kinds = _sown_on(level)
    share = max(level.balance["finale.at_once"], -(-world[MovesLeft].count // level.balance["finale.waves"]))
    count = min(share, unsown, _seedbed(world).bit_count())
    for _ in range(count):
        cell, kind = draw(world, cells_of(_seedbed(world))), draw(world, kinds)
        facing = [draw(world, looks)] if (looks := looks_of(kind)) else []
        convert(world, cell, kind.make(world.the(PIECES, cell)[Colour], *facing))
    if count:
        cash_in(world, count)
    world.put(Finale(unsown - count))


def light(world: World) -> None:
    """Light every special that nothing seals."""
    fire(world, *map(Firing, cells_of(unsealed(world, Fires))))


def bloom(world: World) -> None:
    """Pay for the moves that found no gem, and count the stars again."""
    if unsown := world[Finale].unsown:
        cash_in(world, unsown)
    for passing in (Finale, Multiplier, Barren):
        world.take(passing)
    world.put(Cascade())
    world.put(Verdict("won", world[Verdict].reason, stars_earned(world)))
    world.emit(Bloomed())
