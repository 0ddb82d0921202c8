"""A world at one moment, for forks and undo."""

from typing import Any

from greenhouse.ecs.schedule import begin_turn
from greenhouse.ecs.world import World


class Snapshot:
    """Resources and bundles. It shares the frozen values with its world, so it is cheap to take."""

    __slots__ = ("_slots", "resources")

    def __init__(self, world: World) -> None:
        self.resources: dict[type, Any] = world._resources.copy()
        self._slots = {layer: cells.copy() for layer, cells in world._index.slots.items()}

    def __getstate__(self) -> tuple[object, ...]:
        """Without the resources' types, which pickle cannot find once their mod has been reloaded."""
        return [*self.resources.values()], self._slots

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.resources, self._slots = {type(resource): resource for resource in state[0]}, state[1]

    def restore(self, world: World) -> World:
        """Put a world back to this moment. Cells that already hold the right thing keep their entities."""
        with world:
            for layer, slots in world._index.slots.items():
                wanted = self._slots.get(layer, {})
                stale = [
                    cell
                    for cell, slot in slots.items()
                    if cell not in wanted or wanted[cell][1] is not slot[1]
                ]
                world.despawn(layer, *stale)
            for layer, wanted in self._slots.items():
                slots = world._index.slots[layer]
                world.spawn(*[(cell, slot[1]) for cell, slot in wanted.items() if cell not in slots])
        world._answers.clear()
        world._resources.clear()
        world._resources.update(self.resources)
        begin_turn(world)
        return world
