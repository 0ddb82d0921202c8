"""Points, progress and the verdict."""

from greenhouse.components.events import Ended
from greenhouse.components.level import Level
from greenhouse.components.resources import Outcome, Progress, Score, Verdict
from greenhouse.ecs.world import World


def award(world: World, points: int) -> None:
    world.put(Score(world[Score].points + points))


def measure_goals(world: World) -> None:
    """Bring every goal's progress up to date with this beat's events. Call it once for those events."""
    level, progress = world[Level], world[Progress]
    types = level.catalog.goal_types
    counts = [
        max(0, min(goal.target, types[goal.type].measure(world, goal, before)))
        for goal, before in zip(level.goals, progress.counts, strict=True)
    ]
    world.put(Progress(tuple(counts), progress.paid))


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
