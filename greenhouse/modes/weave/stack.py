"""The systems that raise the stack: on a count of weaves, and early if there is too little to play."""

from bisect import bisect_right
from itertools import accumulate

from greenhouse.board.writes.pieces import convert
from greenhouse.board.writes.stream import draws
from greenhouse.board.writes.tally import end, in_play
from greenhouse.components.events import Moved
from greenhouse.components.traits import PIECES, Rank
from greenhouse.ecs import World, cells_of
from greenhouse.model import Level
from greenhouse.modes.weave.components import Drifted, LevelReached, Loom, Rose, WeaveRules, Woven
from greenhouse.modes.weave.paths import can_weave, ceiling_tiles, weaves_until_rise, would_overflow
from greenhouse.modes.weave.tile import TILE


def count_weave(world: World) -> None:
    rules = world[WeaveRules]
    for woven in world.events(Woven):
        loom = world[Loom]
        world.put(Loom(loom.weaves + 1, loom.clock + 1, max(loom.top_rank, woven.rank)))
        if (level := rules.level(loom.weaves + 1)) > rules.level(loom.weaves):
            world.emit(LevelReached(level))


def rise_due(world: World) -> bool:
    return in_play(world) and (_on_time(world) or _too_few(world) or not can_weave(world))


def rise(world: World) -> None:
    """Do the first thing that is due: the regular rise, an early one, or a new tile that ends a deadlock."""
    full, loom = ceiling_tiles(world), world[Loom]
    if _on_time(world):
        if would_overflow(world):
            end(world, "lost", "overflow")
            return
        if full:
            world.despawn(PIECES, *full)
            world.emit(Drifted(tuple(full)))
        world.put(Loom(loom.weaves, 0, loom.top_rank))
        lift(world)
    elif not full and rise_due(world):
        lift(world)
    elif not can_weave(world):
        convert(world, full[0], world.the(PIECES, (1, full[0][1])))


def lift(world: World) -> None:
    """Push every column up by one, and deal a bottom row in which low ranks are the commonest."""
    level = world[Level]
    if moves := tuple(((row, col), (row - 1, col)) for row, col in cells_of(world.where(PIECES))):
        world.move(PIECES, moves)
        world.emit(Moved(moves))
    totals = list(accumulate(range(world[WeaveRules].ranks_dealt(world[Loom].weaves), 0, -1)))
    floor = tuple((level.rows - 1, col) for col in range(level.cols))
    for cell, drawn in zip(floor, draws(world, range(totals[-1]), level.cols), strict=True):
        world.spawn((cell, TILE.make(Rank(1 + bisect_right(totals, drawn)))))
    world.emit(Rose(floor))


def _on_time(world: World) -> bool:
    return not weaves_until_rise(world)


def _too_few(world: World) -> bool:
    return world.where(PIECES).bit_count() < world[WeaveRules].fewest_tiles and not ceiling_tiles(world)
