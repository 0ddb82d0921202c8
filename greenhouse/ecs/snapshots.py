"""A copy of a world at one moment, for undo, forks and bots' trials."""

from typing import Any

import esper

from greenhouse.ecs.index import GridIndex, Slots
from greenhouse.ecs.schedule import begin_turn
from greenhouse.ecs.world import PLACES, World, rewrite


class Snapshot:
    """A world's resources and what stands in each cell. It shares their frozen values, so it is cheap to take."""

    __slots__ = ("_answers", "_index", "resources")

    def __init__(self, world: World) -> None:
        self.resources: dict[type, Any] = world._resources.copy()
        self._index = world._index.copy()
        self._answers = world._answers.copy()

    def __getstate__(self) -> tuple[object, ...]:
        """Without any type as a key, since pickle cannot find a type once its mod has been reloaded."""
        return [*self.resources.values()], self._index.filled()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        resources, filled = state
        self.resources = {type(resource): resource for resource in resources}
        self._index, self._answers = GridIndex(), {}
        for cell, slot in filled:
            self._index.add(cell, *slot)

    def restore(self, world: World, recycle: bool = False) -> World:
        """Put a world back to this moment. Cells that already hold the right thing keep their entities.

        With `recycle`, a cell that holds the wrong thing keeps its entity too, and only the components change.
        That is much quicker, and suits a world that nothing is drawing.
        """
        held, wanted = world._index.slots, self._index.slots
        with world:
            for layer in wanted | held:
                if held[layer] != wanted[layer]:
                    _restore_layer(held[layer], wanted[layer], recycle)
        world._index.copy_masks_from(self._index)
        world._answers = self._answers.copy()
        world._resources.clear()
        world._resources.update(self.resources)
        begin_turn(world)
        return world


def _restore_layer(held: Slots, wanted: Slots, recycle: bool) -> None:
    if held.keys() != wanted.keys():
        wanted = dict.fromkeys(held) | wanted
    for cell, then in wanted.items():
        now = held.get(cell)
        if now and then:
            if now[1] is then[1]:
                continue
            if recycle:
                rewrite(now[0], now[1], then[1])
                held[cell] = now[0], then[1]
                continue
        if now:
            esper.delete_entity(now[0], immediate=True)
        held[cell] = then and (esper.create_entity(PLACES[then[1].layer][cell], *then[1].components), then[1])
