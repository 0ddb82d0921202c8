"""A world of entities on a grid, with a log of events."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Any, TypeVar

import esper

from greenhouse.ecs.cells import BIT, Cell
from greenhouse.ecs.entities import Entities
from greenhouse.ecs.index import GridIndex, Slot
from greenhouse.ecs.values import Bundle, Component, Event, Place

E = TypeVar("E", bound=Event)
T = TypeVar("T")


class _Places(dict[str, dict[Cell, Place]]):
    def __missing__(self, layer: str) -> dict[Cell, Place]:
        return self.setdefault(layer, {cell: Place(layer, cell) for cell in BIT})


_PLACES = _Places()


class Snapshot:
    """A world's resources and bundles at one moment. It shares the frozen values, so it is cheap to take."""

    __slots__ = ("_slots", "resources")

    def __init__(self, resources: dict[type, Any], slots: dict[str, dict[Cell, Slot]]) -> None:
        self.resources = resources
        self._slots = {layer: cells.copy() for layer, cells in slots.items()}

    def placed(self) -> list[tuple[Cell, Bundle]]:
        return [(cell, slot[1]) for layer in self._slots.values() for cell, slot in layer.items()]


class World(Entities):
    """Components are the truth. Only `spawn`, `despawn`, `move` and `set` change them and the index."""

    def __init__(self, snapshot: Snapshot | None = None) -> None:
        super().__init__()
        self._index = GridIndex()
        self.where = self._index.where
        """The cells with a type of component, with one exact component, or with anything on a layer."""
        self.split = self._index.split
        """The cells of a layer for each value of a component, in no fixed order."""
        self._answers: dict[object, Any] = {}
        self._turn_log: list[Event] = []
        self._beat_log: dict[type, list[Any]] = {}
        if snapshot is not None:
            self.restore(snapshot)

    def at(self, layer: str, cell: Cell) -> Bundle | None:
        slot = self._index.slots[layer].get(cell)
        return None if slot is None else slot[1]

    def the(self, layer: str, cell: Cell) -> Bundle:
        """As `at`, for a cell that is known to hold something."""
        return self._index.slots[layer][cell][1]

    def census(self) -> dict[int, tuple[Cell, Bundle]]:
        """Every entity, for those who follow one from cell to cell."""
        layers = self._index.slots.values()
        return {entity: (cell, bundle) for layer in layers for cell, (entity, bundle) in layer.items()}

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

    def reported(self, kinds: frozenset[type[Event]]) -> bool:
        """Whether this beat has an event of any of these types."""
        return not kinds.isdisjoint(self._beat_log)

    def turn_events(self, kind: type[E]) -> list[E]:
        """This turn's events of one type, oldest first."""
        return [event for event in self._turn_log if isinstance(event, kind)]

    @property
    def turn_log(self) -> Sequence[Event]:
        return self._turn_log

    def begin_turn(self) -> list[Event]:
        """Start a new log, and return the list that it grows in."""
        self._turn_log, self._beat_log = [], {}
        return self._turn_log

    def begin_beat(self) -> None:
        self._beat_log = {}

    def snapshot(self) -> Snapshot:
        return Snapshot(self._resources.copy(), self._index.slots)

    def restore(self, snapshot: Snapshot) -> None:
        """Go back to a snapshot. Cells that already hold the right thing keep their entities."""
        for layer, slots in self._index.slots.items():
            wanted = snapshot._slots.get(layer, {})
            self.despawn(
                layer, *[c for c, slot in slots.items() if c not in wanted or wanted[c][1] is not slot[1]]
            )
        for layer, wanted in snapshot._slots.items():
            slots = self._index.slots[layer]
            self.spawn(*[(cell, slot[1]) for cell, slot in wanted.items() if cell not in slots])
        self._answers.clear()
        self._resources.clear()
        self._resources.update(snapshot.resources)
        self.begin_turn()

    def rebuilt_index(self) -> GridIndex:
        """A new index, made from nothing but the components in esper."""
        index = GridIndex()
        for entity, place in self.each(Place):
            held: tuple[Component, ...] = esper.components_for_entity(entity)
            index.add(place.cell, entity, Bundle(place.layer, *(part for part in held if part is not place)))
        return index

    def index_agrees(self) -> bool:
        return self._index == self.rebuilt_index()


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
