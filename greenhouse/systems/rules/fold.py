from greenhouse.board.queries.paths import ranks
from greenhouse.board.writes.pieces import set_rank
from greenhouse.components.resources import Request
from greenhouse.components.traits import PIECES
from greenhouse.components.weave import Folded, WeaveRules
from greenhouse.ecs.world import World


def fold(world: World) -> None:
    """Remove every tile of the path but the last, which gains by the path's length."""
    path = world[Request].move.cells
    rank = ranks(world)[path[-1]] + world[WeaveRules].gain(len(path))
    world.despawn(PIECES, *path[:-1])
    set_rank(world, path[-1], rank)
    world.emit(Folded(path, rank))
