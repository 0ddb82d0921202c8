"""Points, progress and the verdict."""

from greenhouse.components.events import CashedIn, Ended
from greenhouse.components.resources import Outcome, Progress, Score, Verdict
from greenhouse.ecs import World
from greenhouse.model import Level


def award(world: World, points: int) -> None:
    world.put(Score(world[Score].points + points))


def cash_in(world: World, moves: int) -> None:
    """Pay for so many spare moves."""
    points = moves * world[Level].balance["points.spare_move"]
    award(world, points)
    world.emit(CashedIn(moves, points))


def stars_earned(world: World) -> int:
    """By a win with the present score."""
    return max(1, sum(world[Score].points >= need for need in world[Level].stars))


def measure_goals(world: World) -> None:
    """Bring every goal's progress up to date with this beat's events. Call it once for those events."""
    level, progress = world[Level], world[Progress]
    types, counts = level.catalog.goal_types, progress.counts
    for place, goal in enumerate(level.goals):
        count = types[goal.type].measure(world, goal, counts[place])
        if count != counts[place]:
            counts = (*counts[:place], max(0, min(goal.target, count)), *counts[place + 1 :])
            world.put(Progress(counts, progress.paid))


def in_play(world: World) -> bool:
    return world[Verdict].outcome == "playing"


def lose(world: World, why: str) -> None:
    """Lose the game, unless it is over already. `why` is the title of the result screen."""
    end(world, "lost", why)


def end(world: World, outcome: Outcome, reason: str, stars: int = 0) -> None:
    """End the game, unless it is over already."""
    if in_play(world):
        world.put(Verdict(outcome, reason, stars))
        world.emit(Ended(outcome, reason))
