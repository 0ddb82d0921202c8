"""Import paths that were promised for systems which live in their game's folder."""

from itertools import chain

from greenhouse.ecs import RuleSystem, World
from greenhouse.model import Level


def own_system(name: str) -> RuleSystem:
    """A system that finds a game's system by name when it runs, so that no game has to be imported here."""

    def run(world: World) -> None:
        for mode in world[Level].catalog.modes.values():
            for phases in mode.beats.values():
                for system in chain(*phases.values()):
                    if system.__name__ == name:
                        system(world)
                        return
        raise LookupError(f"no game has a system called {name}")

    run.__name__ = name
    return run
