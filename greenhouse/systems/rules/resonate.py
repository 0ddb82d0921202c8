"""What follows a fold: the links, and the points for them."""

from greenhouse.board.queries.paths import equal_beside, ranks
from greenhouse.board.writes.pieces import set_rank
from greenhouse.board.writes.tally import award
from greenhouse.components.events import Scored
from greenhouse.components.resources import Request
from greenhouse.components.traits import PIECES
from greenhouse.components.weave import Resonated, WeaveRules, Woven
from greenhouse.ecs.world import World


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
