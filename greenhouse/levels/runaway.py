"""Refusing a level whose cascades never end."""

from greenhouse.board.queries.moves import moves_of
from greenhouse.components.resources import Request
from greenhouse.components.traits import FallsTo, Pulls
from greenhouse.ecs import MAX_SIDE, Snapshot, Turn, cells_of
from greenhouse.ecs.schedule import RunawayTurnError
from greenhouse.model import FAULTS, Level, LevelError, Problem, empty_world, mode_of, schedule_of

MOVES_TRIED = 6


def refuse_runaway(level: Level) -> None:
    """Try a few opening moves, and raise `LevelError` if one cascades for ever.

    That takes a fall longer than any board is high, so only levels with such a fall are tried.
    """
    gated = level.where(FallsTo)
    starts = cells_of(level.cells) if gated or level.where(Pulls) else ()
    longest = max((len(level.fall_from(cell, carried=False)) for cell in starts), default=0)
    if longest > MAX_SIDE and _runs_away(level):
        reason = (
            f"pieces fall through {longest} cells in a row, so with {len(level.colours)} colours a move sets off "
            f"a cascade that never ends; add a colour, or {'chain fewer gates' if gated else 'turn fewer corners'}"
        )
        raise LevelError(level.origin, Problem("board.gates" if gated else "board.gravity", reason))


def _runs_away(level: Level) -> bool:
    mode, schedule = mode_of(level), schedule_of(level)
    with (world := empty_world(level, level.random_seed)):
        mode.open(world)
        opening = Snapshot(world)
        for move in moves_of(level).legal(world)[-MOVES_TRIED:]:
            opening.restore(world)
            world.put(Request(move))
            try:
                Turn(world, schedule, mode.turn(world)).finish()
            except RunawayTurnError:
                return True
            except FAULTS:
                continue  # a mod's fault is for play to report
    return False
