from greenhouse.board.writes.tally import spend
from greenhouse.components.events import Acted
from greenhouse.components.moves import Action
from greenhouse.components.resources import Request
from greenhouse.ecs import World, metered
from greenhouse.model import Level


def action(world: World) -> None:
    """Pay for a move of a declared type, and play it."""
    move = world[Request].move
    if isinstance(move, Action):
        kind = world[Level].catalog.move_types[move.name]
        spend(world, kind.cost)
        world.emit(Acted(move.name, move.cells))
        metered(world, kind.play, move.cells)
