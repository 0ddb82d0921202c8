"""From a level to a world, and to the schedule that runs it."""

from functools import lru_cache

from greenhouse.components.resources import Cascade, MovesLeft, Progress, Score, Stream, TimeLeft, Verdict
from greenhouse.ecs import Schedule, World
from greenhouse.model.catalog import Catalog
from greenhouse.model.checked_world import CheckedWorld
from greenhouse.model.declarations import DEFAULT_MODE
from greenhouse.model.level import Level, as_written, mode_of
from greenhouse.model.mod import Mod


def world_for(level: Level) -> World:
    return CheckedWorld(as_written(level)) if level.catalog.mods else World()


def empty_world(level: Level, seed: int, world: World | None = None) -> World:
    """A world with the resources that every game starts with, and nothing on the board."""
    level = as_written(level)
    world = world or world_for(level)
    for resource in (level, Stream(seed), Score(), Verdict(), Cascade(), Progress((0,) * len(level.goals))):
        world.put(resource)
    for own in mode_of(level).starts_with:
        world.put(own)
    if level.rules is not None:
        world.put(level.rules)
    if level.moves is not None:
        world.put(MovesLeft(level.moves))
    if seconds := level.options.get("time_limit"):
        world.put(TimeLeft(1000 * seconds))
    return world


def audit(world: World) -> None:
    """On a level with mods, raise if the board holds what it may not."""
    if isinstance(world, CheckedWorld):
        world.audit()


def spare_mods(level: Level) -> tuple[str, ...]:
    """The mods in a level's catalog that it does not need. Their pieces' systems do not run."""
    names: tuple[str, ...] = level.options.get("spare_mods", ())
    return names


def used_mods(level: Level) -> list[Mod]:
    return [m.mod for m in level.catalog.mods if m.mod.name not in spare_mods(level)]


def schedule_of(level: Level) -> Schedule:
    return schedule_for(level.mode, level.catalog, spare_mods(level))


@lru_cache(maxsize=32)
def schedule_for(name: str, catalog: Catalog, spare: tuple[str, ...] = ()) -> Schedule:
    """A game's schedule, with its pieces' and mods' systems. A borrowed piece's is left out if its phase is missing."""
    mode = catalog.modes[name]
    idle = {piece for m in catalog.mods if m.mod.name in spare for piece in m.mod.pieces}
    own = [
        system
        for piece in catalog.pieces
        for system in piece.systems
        if piece not in idle
        if piece.mode == name or piece in mode.pieces or system.phase in mode.beats.get(system.beat, ())
    ]
    everywhere = [system for m in catalog.mods for system in m.mod.systems if name == DEFAULT_MODE]
    for_grafts = [
        system
        for system in (catalog.modes[DEFAULT_MODE].graft_systems if catalog.grafts else ())
        if system.phase in mode.beats.get(system.beat, ())
    ]
    return Schedule(mode.beats, [*mode.systems, *own, *everywhere, *for_grafts])
