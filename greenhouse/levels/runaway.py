"""Refusing a level whose cascades never end."""

from greenhouse.components.resources import Request
from greenhouse.components.traits import FallsTo
from greenhouse.ecs import MAX_SIDE, Snapshot, Turn
from greenhouse.ecs.schedule import RunawayTurnError
from greenhouse.model import FAULTS, Level, LevelError, Problem, empty_world, mode_of, schedule_for

MOVES_TRIED = 6


def refuse_runaway(level: Level) -> None:
    """Only a fall that is longer than any board is high can keep itself going, so no other level is tried."""
    above_gates = {(row, col) for (rows, col), _ in level.starting(FallsTo) for row in range(rows + 1)}
    longest = max((len(level.fall_from(cell, carried=False)) for cell in above_gates), default=0)
    if longest > MAX_SIDE and _runs_away(level):
        reason = (
            f"pieces fall through {longest} cells in a row, so with {len(level.colours)} colours a move sets off "
            "a cascade that never ends; add a colour, or chain fewer gates"
        )
        raise LevelError(level.origin, Problem("board.gates", reason))


def _runs_away(level: Level) -> bool:
    mode, schedule = mode_of(level), schedule_for(level.mode, level.catalog)
    with (world := empty_world(level, level.random_seed)):
        mode.open(world)
        opening = Snapshot(world)
        for move in mode.legal_moves(world)[-MOVES_TRIED:]:
            opening.restore(world)
            world.put(Request(move))
            try:
                Turn(world, schedule, mode.turn(world)).finish()
            except RunawayTurnError:
                return True
            except FAULTS:
                continue  # a mod's fault is for play to report
    return False
