from greenhouse.board.queries.runs import groups
from greenhouse.components.events import Matched
from greenhouse.ecs import World


def match(world: World) -> None:
    """Report every group on the board. Removing them is the damage system's job."""
    world.emit(*map(Matched, groups(world)))
