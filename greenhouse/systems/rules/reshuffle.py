"""What happens to a board with no legal move."""

from greenhouse.board.queries.moves import can_move
from greenhouse.board.writes.mixing import mix_up
from greenhouse.board.writes.tally import end, in_play
from greenhouse.components.events import Stuck
from greenhouse.ecs import World
from greenhouse.systems.promised import own_system


def reshuffle(world: World) -> None:
    """Mix up a board that has no legal move, or report that it is stuck."""
    if in_play(world) and not can_move(world) and not mix_up(world):
        world.emit(Stuck())


def give_up(world: World) -> None:
    """A board that nothing could rescue is lost."""
    if world.events(Stuck) and not can_move(world):
        end(world, "lost", "stuck")


reshuffle_for_required = own_system("reshuffle_for_required")
"""A promised import path. The code is in its game's folder."""
