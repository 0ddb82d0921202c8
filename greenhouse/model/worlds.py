"""From a level to a world, and to the schedule that runs it."""

from functools import lru_cache

from greenhouse.components.resources import Cascade, MovesLeft, Progress, Score, Stream, Verdict
from greenhouse.ecs import Schedule, World
from greenhouse.model.catalog import Catalog
from greenhouse.model.declarations import DEFAULT_MODE
from greenhouse.model.level import Level, mode_of


def empty_world(level: Level, seed: int) -> World:
    """A world with the resources that every game starts with, and nothing on the board."""
    world = World()
    for resource in (level, Stream(seed), Score(), Verdict(), Cascade(), Progress((0,) * len(level.goals))):
        world.put(resource)
    for own in mode_of(level).starts_with:
        world.put(own)
    if level.rules is not None:
        world.put(level.rules)
    if level.moves is not None:
        world.put(MovesLeft(level.moves))
    return world


@lru_cache(maxsize=32)
def schedule_for(mode: str, catalog: Catalog) -> Schedule:
    own = [system for piece in catalog.pieces for system in piece.systems]
    everywhere = [system for m in catalog.mods for system in m.mod.systems if mode == DEFAULT_MODE]
    return Schedule(catalog.modes[mode].systems, own + everywhere)
