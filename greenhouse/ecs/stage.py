"""A world whose entities stand on no grid and change freely: the one that is drawn."""

from collections.abc import Iterable
from operator import itemgetter
from typing import Any, TypeVar, cast

import esper

from greenhouse.ecs.entities import Entities, Entity, in_context

T = TypeVar("T")


class _Answer:
    """The rows of one query, by entity."""

    def __init__(self, keys: tuple[type, ...]) -> None:
        self.kinds = frozenset(keys) - {Entity}
        self.row_of = itemgetter(*keys) if len(keys) > 1 else lambda parts: (parts[keys[0]],)
        self.rows: dict[int, tuple[Any, ...]] = {}
        self.in_order = False


def _by_type(entity: int, components: Iterable[object]) -> dict[type, object]:
    parts: dict[type, object] = {Entity: entity}
    for component in components:
        parts[type(component)] = component
    return parts


class Stage(Entities):
    """Its queries come oldest entity first. To get the entity too, ask for `Entity` before the components.

    esper forgets every answer whenever a spark dies. So it is asked each query once, and from then on the answer
    is kept up to date as entities change.
    """

    def __init__(self) -> None:
        super().__init__()
        self._answers: dict[tuple[Any, ...], _Answer] = {}
        self._by_archetype: dict[tuple[type, ...], list[_Answer]] = {}
        """For the types of an entity's components: the answers that such an entity is in."""

    def _rows(self, keys: tuple[Any, ...]) -> list[Any]:
        answer = self._answers.get(keys) or self._ask_esper(keys)
        if not answer.in_order:
            answer.rows, answer.in_order = dict(sorted(answer.rows.items())), True
        return [*answer.rows.values()]

    @in_context
    def _ask_esper(self, keys: tuple[Any, ...]) -> _Answer:
        numbered = keys[0] is Entity
        if not all(isinstance(key, type) and key is not Entity for key in keys[numbered:]):
            raise TypeError(f"the stage is asked for types of component, with Entity only first, not {keys}")
        answer = self._answers[keys] = _Answer(keys)
        for entity, parts in esper.get_components(*keys[numbered:]):
            answer.rows[entity] = (entity, *parts) if numbered else parts
        self._by_archetype.clear()
        return answer

    def _answers_with(self, kinds: Iterable[type]) -> list[_Answer]:
        if (answers := self._by_archetype.get(archetype := tuple(kinds))) is None:
            answers = [a for a in self._answers.values() if a.kinds and a.kinds.issubset(archetype)]
            self._by_archetype[archetype] = answers
        return answers

    @in_context
    def spawn(self, *components: object) -> Entity:
        entity = esper.create_entity(*components)
        parts = _by_type(entity, components)
        for answer in self._answers_with(parts):
            answer.rows[entity] = answer.row_of(parts)
        return cast("Entity", entity)

    @in_context
    def despawn(self, entity: Entity) -> None:
        for answer in self._answers_with(map(type, esper.components_for_entity(entity))):
            del answer.rows[entity]
        esper.delete_entity(entity, immediate=True)

    @in_context
    def add(self, entity: Entity, *components: object) -> None:
        """Each takes the place of any of its type."""
        for component in components:
            esper.add_component(entity, component)
        parts = _by_type(entity, esper.components_for_entity(entity))
        for answer in self._answers_with(parts):
            if entity not in answer.rows and entity < next(reversed(answer.rows), 0):
                answer.in_order = False
            answer.rows[entity] = answer.row_of(parts)

    @in_context
    def remove(self, entity: Entity, kind: type) -> None:
        """It need not have one."""
        if esper.has_component(entity, kind):
            for answer in self._answers_with(map(type, esper.components_for_entity(entity))):
                if kind in answer.kinds:
                    del answer.rows[entity]
            esper.remove_component(entity, kind)

    @in_context
    def component(self, entity: Entity, kind: type[T]) -> T:
        return esper.component_for_entity(entity, kind)

    @in_context
    def find(self, entity: Entity, kind: type[T]) -> T | None:
        """As `component`, where it or the entity may be gone."""
        return esper.try_component(entity, kind)

    def count(self, kind: type) -> int:
        return len((self._answers.get((kind,)) or self._ask_esper((kind,))).rows)

    def put_as(self, kind: type[T], resource: T) -> None:
        """A resource that is asked for by its base class."""
        self._resources[kind] = resource
