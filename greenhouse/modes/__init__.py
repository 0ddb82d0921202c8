"""The games that the engine carries: a table of systems and a turn script each."""

from greenhouse.components.resources import Cascade, MovesLeft, Progress, Score, Stream, Verdict
from greenhouse.ecs.world import World
from greenhouse.model.level import Level
from greenhouse.modes.garden import GARDEN
from greenhouse.modes.pills import PILLS
from greenhouse.modes.weave import WEAVE

MODES = {mode.name: mode for mode in (GARDEN, WEAVE, PILLS)}


def empty_world(level: Level, seed: int) -> World:
    """A world with the resources that every game starts with, and nothing on the board."""
    world = World()
    for resource in (level, Stream(seed), Score(), Verdict(), Cascade(), Progress((0,) * len(level.goals))):
        world.put(resource)
    for own in MODES[level.mode].starts_with:
        world.put(own)
    if level.rules is not None:
        world.put(level.rules)
    if level.moves is not None:
        world.put(MovesLeft(level.moves))
    return world
