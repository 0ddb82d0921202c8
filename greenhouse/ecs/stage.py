"""A world whose entities stand on no grid and change freely: the one that is drawn."""

from collections.abc import Iterable
from operator import itemgetter
from typing import Any, TypeVar, cast

import esper

from greenhouse.ecs.entities import Entities, Entity, in_context

T = TypeVar("T")


class Stage(Entities):
    """Its queries come oldest entity first. To get the entity too, ask for `Entity` before the components."""

    def __init__(self) -> None:
        super().__init__()
        # esper forgets every answer whenever a spark dies. These last until one of their own types changes.
        self._answers: dict[tuple[Any, ...], list[Any]] = {}
        self._asking_for: dict[type, set[tuple[Any, ...]]] = {}

    def _rows(self, keys: tuple[Any, ...]) -> list[Any]:
        if keys not in self._answers:
            numbered = keys[0] is Entity
            if not all(isinstance(key, type) and key is not Entity for key in keys[numbered:]):
                raise TypeError(
                    f"the stage is asked for types of component, with Entity only first, not {keys}"
                )
            with self:
                found = sorted(esper.get_components(*keys[numbered:]), key=itemgetter(0))
            self._answers[keys] = [(entity, *parts) if numbered else parts for entity, parts in found]
            for kind in keys:
                self._asking_for.setdefault(kind, set()).add(keys)
        return self._answers[keys].copy()

    def _changed(self, components: Iterable[object]) -> None:
        for component in components:
            for keys in self._asking_for.pop(type(component), ()):
                self._answers.pop(keys, None)

    @in_context
    def spawn(self, *components: object) -> Entity:
        self._changed(components)
        return cast("Entity", esper.create_entity(*components))

    @in_context
    def despawn(self, entity: Entity) -> None:
        self._changed(esper.components_for_entity(entity))
        esper.delete_entity(entity, immediate=True)

    @in_context
    def add(self, entity: Entity, *components: object) -> None:
        """Each takes the place of any of its type."""
        self._changed(components)
        for component in components:
            esper.add_component(entity, component)

    @in_context
    def remove(self, entity: Entity, kind: type) -> None:
        """It need not have one."""
        if esper.has_component(entity, kind):
            self._changed([esper.remove_component(entity, kind)])

    @in_context
    def component(self, entity: Entity, kind: type[T]) -> T:
        return esper.component_for_entity(entity, kind)

    @in_context
    def find(self, entity: Entity, kind: type[T]) -> T | None:
        """As `component`, where it or the entity may be gone."""
        return esper.try_component(entity, kind)

    def count(self, kind: type) -> int:
        return len(self._rows((kind,)))

    def put_as(self, kind: type[T], resource: T) -> None:
        """A resource that is asked for by its base class."""
        self._resources[kind] = resource
