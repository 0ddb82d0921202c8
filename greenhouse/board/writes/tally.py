"""Points, progress and the verdict."""

from greenhouse.components.events import CashedIn, Ended
from greenhouse.components.resources import MovesLeft, Outcome, Progress, Score, Verdict
from greenhouse.ecs import World, metered
from greenhouse.model import Level


def award(world: World, points: int) -> None:
    """Add points to the score."""
    world.put(Score(world[Score].points + points))


def spend(world: World, moves: int = 1) -> None:
    """Use up moves, if the level counts them."""
    if left := world.get(MovesLeft):
        world.put(MovesLeft(max(0, left.count - moves)))


def cash_in(world: World, moves: int) -> None:
    """Pay for so many spare moves."""
    points = moves * world[Level].balance["points.spare_move"]
    award(world, points)
    world.emit(CashedIn(moves, points))


def stars_earned(world: World) -> int:
    """The stars that a win would earn with the present score."""
    return max(1, sum(world[Score].points >= need for need in world[Level].stars))


def measure_goals(world: World) -> None:
    """Bring every goal's progress up to date with this beat's events. Call it once for those events."""
    level, progress = world[Level], world[Progress]
    types, counts = level.catalog.goal_types, progress.counts
    for place, goal in enumerate(level.goals):
        count = metered(world, types[goal.type].measure, goal, counts[place])
        if count != counts[place]:
            counts = (*counts[:place], max(0, min(goal.target, count)), *counts[place + 1 :])
            world.put(Progress(counts, progress.paid))


def in_play(world: World) -> bool:
    return world[Verdict].outcome == "playing"


def win(world: World, why: str) -> None:
    """Win the game, unless it is over already, with the stars that the score earns."""
    end(world, "won", why, stars_earned(world))


def lose(world: World, why: str) -> None:
    """Lose the game, unless it is over already. `why` is the title of the result screen."""
    end(world, "lost", why)


def end(world: World, outcome: Outcome, reason: str, stars: int = 0) -> None:
    """End the game, unless it is over already."""
    if in_play(world):
        world.put(Verdict(outcome, reason, stars))
        world.emit(Ended(outcome, reason))
