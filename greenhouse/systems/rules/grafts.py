"""The moments at which grafts act, and the limit that keeps any mixture of them from making a move endless."""

from greenhouse.board.cascade import clear_due
from greenhouse.board.writes.grafts import let_grafts_act
from greenhouse.board.writes.mixing import mix_up
from greenhouse.components.resources import Cascade, Fuses
from greenhouse.ecs import System, World
from greenhouse.model import Level, grafts_of

LONGEST_CASCADE = 20


def grafts_on_match(world: World) -> None:
    let_grafts_act(world, "on_match")


def grafts_on_clear(world: World) -> None:
    let_grafts_act(world, "on_clear")


def grafts_on_move(world: World) -> None:
    let_grafts_act(world, "on_move", whole_turn=True)


def end_long_cascade(world: World) -> None:
    """Put out every fuse, and mix the bed until nothing matches."""
    if world[Cascade].index >= LONGEST_CASCADE and grafts_of(world[Level]):
        world.take(Fuses)
        if clear_due(world):
            mix_up(world)


GRAFT_SYSTEMS = (
    System(grafts_on_match, "clear", "form"),
    System(grafts_on_clear, "clear", "tally"),
    System(end_long_cascade, "fall", "tally"),
    System(grafts_on_move, "upkeep", "act"),
)
