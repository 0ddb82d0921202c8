"""How far the goals are from being met."""

from greenhouse.components.resources import Progress
from greenhouse.ecs import Mask, World
from greenhouse.model import Goal, Level


def still_wanted(world: World) -> list[int]:
    """For each goal. It exceeds the target where "all" was asked for and more has spread."""
    level = world[Level]
    return [
        goal.target
        - (level.catalog.goal_types[goal.type].measure(world, goal, count) if goal.everything else count)
        for goal, count in zip(level.goals, world[Progress].counts, strict=True)
    ]


def goal_line(level: Level, goal: Goal) -> str:
    return level.catalog.goal_types[goal.type].text(
        goal, level.catalog[goal.subject].title if goal.subject else ""
    )


def wanted_cells(world: World) -> list[Mask]:
    """For each goal that is not yet met, where a hit would help it."""
    level = world[Level]
    unmet = (
        goal for goal, count in zip(level.goals, world[Progress].counts, strict=True) if count < goal.target
    )
    return [level.catalog.goal_types[goal.type].wanted(world, goal) for goal in unmet]
