"""How far the goals are from being met."""

from math import fsum

from greenhouse.board.queries.cover import hidden
from greenhouse.components.resources import Progress
from greenhouse.components.traits import PIECES, Countdown, Health, Kind
from greenhouse.ecs import Mask, Size, World, cells_of
from greenhouse.language.words import all_words, translate, words
from greenhouse.model import Goal, Level


def still_wanted(world: World) -> list[int]:
    """How much each goal still needs. That exceeds the target where "all" was asked for and more has spread."""
    level = world[Level]
    return [
        goal.target
        - (level.catalog.goal_types[goal.type].measure(world, goal, count) if goal.everything else count)
        for goal, count in zip(level.goals, world[Progress].counts, strict=True)
    ]


def goal_label(level: Level, goal: Goal) -> str:
    """A goal in the fixed words of its type. Reports use this, since programs read them."""
    return level.catalog.goal_types[goal.type].text(
        goal, translate(level.catalog[goal.subject].title) if goal.subject else ""
    )


def goal_line(level: Level, goal: Goal) -> str:
    """A goal as a person would say it, where the game has words for both the goal and its subject."""
    form = "all" if goal.everything else "one" if goal.target == 1 else "many"
    line, things = f"goal.{goal.type}", f"goal_{form}.{goal.subject}"
    if line in all_words() and things in all_words():
        return words(line, things=words(things, count=goal.target))
    return translate(goal_label(level, goal))


def wanted_cells(world: World) -> list[Mask]:
    """For each goal that is not yet met, where a hit would help it."""
    level = world[Level]
    unmet = (
        goal for goal, count in zip(level.goals, world[Progress].counts, strict=True) if count < goal.target
    )
    return [level.catalog.goal_types[goal.type].wanted(world, goal) for goal in unmet]


def left_undone(world: World, gems: bool = False) -> Mask:
    """Whatever ran out of time, or else what the unmet goals are about.

    Gems of a colour are everywhere, and would bury the one vine that was missed, so they count only if asked for.
    """
    level, cells = world[Level], 0
    for goal, wanted in zip(level.goals, still_wanted(world), strict=True):
        if wanted > 0 and (gems or goal.type != "collect"):
            cells |= (
                _in_sight(world, goal.subject)
                if goal.subject
                else level.catalog.goal_types[goal.type].wanted(world, goal)
            )
    return world.where(Countdown(0)) or cells


def _in_sight(world: World, name: str) -> Mask:
    """Where a kind of piece is. A hidden gem is left out, since the player may yet undo the loss."""
    return world.where(Kind(name)) & ~(world.where(Kind(name), PIECES) & hidden(world))


def headway(world: World, goal: Goal) -> float:
    """Work towards a goal that its count does not show yet, in units of that count."""
    if its_own := world[Level].catalog.goal_types[goal.type].headway:
        return its_own(world, goal)
    if goal.subject is None:
        return 0
    piece = world[Level].catalog[goal.subject].make()
    cells = world.where(Kind(goal.subject))
    if Size in piece and Health in piece:
        return 0.8 * fsum(1 / health.points - 1 for health, _ in world.query(Health, Kind(goal.subject)))
    if Health in piece:
        hits_left = (
            fsum(1 / h.points for _ in cells_of(at & cells))
            for h, at in world.split(Health, piece.layer).items()
        )
        return 0.8 * (fsum(hits_left) - cells.bit_count())
    return 0
