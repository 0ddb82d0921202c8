"""A world whose entities stand on no grid and change freely: the one that is drawn."""

from operator import itemgetter
from typing import Any, TypeVar, cast

import esper

from greenhouse.ecs.entities import Entities, Entity, in_context

T = TypeVar("T")


class Stage(Entities):
    """Its queries come oldest entity first. To get the entity too, ask for `Entity` before the components."""

    @in_context
    def _rows(self, keys: tuple[Any, ...]) -> list[Any]:
        numbered = keys[0] is Entity
        found = sorted(esper.get_components(*keys[numbered:]), key=itemgetter(0))
        return [(entity, *parts) for entity, parts in found] if numbered else [parts for _, parts in found]

    @in_context
    def spawn(self, *components: object) -> Entity:
        return cast("Entity", esper.create_entity(*components))

    @in_context
    def despawn(self, entity: Entity) -> None:
        esper.delete_entity(entity, immediate=True)

    @in_context
    def add(self, entity: Entity, *components: object) -> None:
        """Each takes the place of any of its type."""
        for component in components:
            esper.add_component(entity, component)

    @in_context
    def remove(self, entity: Entity, kind: type) -> None:
        """It need not have one."""
        if esper.has_component(entity, kind):
            esper.remove_component(entity, kind)

    @in_context
    def component(self, entity: Entity, kind: type[T]) -> T:
        return esper.component_for_entity(entity, kind)

    @in_context
    def find(self, entity: Entity, kind: type[T]) -> T | None:
        """As `component`, where it or the entity may be gone."""
        return esper.try_component(entity, kind)

    @in_context
    def count(self, kind: type) -> int:
        return len(esper.get_component(kind))

    def put_as(self, kind: type[T], resource: T) -> None:
        """A resource that is asked for by its base class."""
        self._resources[kind] = resource
