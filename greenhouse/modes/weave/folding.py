"""The systems of a weave: folding the path, resonating with equal neighbours, and scoring."""

from greenhouse.board.writes.tally import award
from greenhouse.components.events import Scored
from greenhouse.components.resources import Request
from greenhouse.components.traits import PIECES, Rank
from greenhouse.ecs import Cell, World
from greenhouse.modes.weave.components import Folded, Resonated, WeaveRules, Woven
from greenhouse.modes.weave.paths import equal_beside, ranks


def set_rank(world: World, cell: Cell, rank: int) -> None:
    world.set(cell, world.the(PIECES, cell).changed(Rank(rank)))


def fold(world: World) -> None:
    """Remove every tile of the path but the last, which gains by the path's length."""
    path = world[Request].move.cells
    rank = ranks(world)[path[-1]] + world[WeaveRules].gain(len(path))
    world.despawn(PIECES, *path[:-1])
    set_rank(world, path[-1], rank)
    world.emit(Folded(path, rank))


def resonate(world: World) -> None:
    """One link: the woven tile takes in a neighbour of its own rank."""
    cell = world[Request].move.cells[-1]
    tiles = ranks(world)
    if source := equal_beside(tiles, cell):
        world.despawn(PIECES, source)
        set_rank(world, cell, tiles[cell] + 1)
        world.emit(Resonated(cell, source, tiles[cell] + 1, link=len(world.turn_events(Resonated)) + 1))


def score_weave(world: World) -> None:
    path = world[Request].move.cells
    links = len(world.turn_events(Resonated))
    rank = ranks(world)[path[-1]]
    points = rank**2 * (len(path) + links) * (1 + links) * world[WeaveRules].points
    award(world, points)
    world.emit(Woven(path[-1], rank, len(path), links), Scored(points))
