"""A world of entities on a grid, with a log of events."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Any, TypeVar

import esper

from greenhouse.ecs.cells import BIT, Cell
from greenhouse.ecs.entities import Entities
from greenhouse.ecs.index import GridIndex
from greenhouse.ecs.values import Bundle, Event, Place

E = TypeVar("E", bound=Event)
T = TypeVar("T")


class _Places(dict[str, dict[Cell, Place]]):
    def __missing__(self, layer: str) -> dict[Cell, Place]:
        return self.setdefault(layer, {cell: Place(layer, cell) for cell in BIT})


_PLACES = _Places()


class World(Entities):
    """Components are the truth. Only `spawn`, `despawn`, `move` and `set` change them and the index.

    Its methods are promised to mods, so what only the engine needs is in this package's functions.
    """

    def __init__(self) -> None:
        super().__init__()
        self._index = GridIndex()
        self.where = self._index.where
        """The cells with a type of component, with one exact component, or with anything on a layer."""
        self.split = self._index.split
        """The cells of a layer for each value of a component, in no fixed order."""
        self._answers: dict[object, Any] = {}
        self._turn_log: list[Event] = []
        self._beat_log: dict[type, list[Any]] = {}

    def at(self, layer: str, cell: Cell) -> Bundle | None:
        slot = self._index.slots[layer].get(cell)
        return None if slot is None else slot[1]

    def the(self, layer: str, cell: Cell) -> Bundle:
        """As `at`, for a cell that is known to hold something."""
        return self._index.slots[layer][cell][1]

    def spawn(self, *placed: tuple[Cell, Bundle]) -> None:
        self._begin_write()
        slots, add = self._index.slots, self._index.add
        for cell, bundle in placed:
            if cell in slots[bundle.layer]:
                raise ValueError(f"cannot spawn at {cell}: the {bundle.layer} layer is taken there")
            add(cell, esper.create_entity(_PLACES[bundle.layer][cell], *bundle.components), bundle)

    def despawn(self, layer: str, *cells: Cell) -> list[Bundle]:
        self._begin_write()
        gone, remove = [], self._index.remove
        for cell in cells:
            entity, bundle = remove(layer, cell)
            esper.delete_entity(entity, True)
            gone.append(bundle)
        return gone

    def move(self, layer: str, moves: Iterable[tuple[Cell, Cell]]) -> None:
        """Make several (source, target) moves at once, so that they may exchange places or form a ring."""
        self._begin_write()
        places = _PLACES[layer]
        add_component = esper.add_component
        for target, (entity, _) in self._index.move(layer, moves).items():
            add_component(entity, places[target])

    def set(self, cell: Cell, bundle: Bundle) -> None:
        """Give the entity on the bundle's layer exactly these components. It stays the same entity."""
        self._begin_write()
        entity, before = self._index.remove(bundle.layer, cell)
        for component in before.components:
            esper.remove_component(entity, type(component))
        for component in bundle.components:
            esper.add_component(entity, component)
        self._index.add(cell, entity, bundle)

    def _begin_write(self) -> None:
        if esper.current_world is not self._context:
            self._enter()
        self._answers.clear()

    def emit(self, *events: Event) -> None:
        self._turn_log += events
        for event in events:
            self._beat_log.setdefault(type(event), []).append(event)

    def events(self, kind: type[E]) -> Sequence[E]:
        """This beat's events of one type, oldest first."""
        return self._beat_log.get(kind, ())

    def turn_events(self, kind: type[E]) -> list[E]:
        """This turn's events of one type, oldest first."""
        return [event for event in self._turn_log if isinstance(event, kind)]


def remembered(query: Callable[[World], T]) -> Callable[[World], T]:
    """Keep a query's answer until the board next changes. It may read no resource that changes in play."""

    @wraps(query)
    def ask(world: World) -> T:
        answers = world._answers
        if query not in answers:
            answers[query] = query(world)
        answer: T = answers[query]
        return answer

    return ask
