"""A world of entities on a grid, with a log of events."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

import esper

from greenhouse.ecs.cells import BIT, Cell
from greenhouse.ecs.entities import Entities, Entity, in_context
from greenhouse.ecs.index import GridIndex
from greenhouse.ecs.values import EVENT_BASES, Bundle, Component, Event, Place, footprint

E = TypeVar("E", bound=Event)
T = TypeVar("T")


class _Places(dict[str, dict[Cell, Place]]):
    def __missing__(self, layer: str) -> dict[Cell, Place]:
        return self.setdefault(layer, {cell: Place(layer, cell) for cell in BIT})


PLACES = _Places()
_EVERY_ENTITY_HAS = frozenset((Entity, Place, Bundle))
_EXACT = (Component, str)
_bundle = lru_cache(maxsize=1024)(Bundle)


class World(Entities):
    """The world that the rules run on: entities that stand in cells, resources, and this turn's events.

    The components in esper are the truth. `spawn`, `despawn`, `move` and `set` change them, and keep the grid
    index in step. A query gives its rows in board order. Besides types of component, it takes an exact
    component, a layer's name, or `Bundle`, which stands for all of an entity's components.

    Every method here is promised to mods, so what only the engine needs is a function of this package.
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
        self._beat_start = 0
        self._meter: Callable[..., Any] | None = None

    def _rows(self, keys: tuple[Any, ...]) -> list[Any]:
        # Most levels lack what most systems ask for, and the index knows that at once.
        for key in keys:
            if key not in _EVERY_ENTITY_HAS and key not in self._index.having:
                _check_key(key)
                return []
        return self._from_esper(keys)

    @in_context
    def _from_esper(self, keys: tuple[Any, ...]) -> list[Any]:
        kinds = [Place, *(key for key in keys if isinstance(key, type) and key not in _EVERY_ENTITY_HAS)]
        found: list[tuple[int, Any]]
        # esper files by type alone, and would go through every gem to find one moth.
        if narrowed := [self._index.entities(key) for key in keys if isinstance(key, _EXACT)]:
            found = [(entity, esper.try_components(entity, *kinds)) for entity in set.intersection(*narrowed)]
        else:
            found = esper.get_components(*kinds)
        ordered = sorted((parts[0].cell, parts[0].layer, entity) for entity, parts in found if parts)
        entities = [entity for _, _, entity in ordered]
        return list(zip(*(_column(key, entities) for key in keys), strict=True))

    def at(self, layer: str, cell: Cell) -> Bundle | None:
        """What is in a cell on one layer, or None."""
        index = self._index
        slot = index.slots[layer].get(index.corner(layer, cell) if index.corners else cell)
        return None if slot is None else slot[1]

    def the(self, layer: str, cell: Cell) -> Bundle:
        """As `at`, for a cell that is known to hold something."""
        if slot := self._index.slots[layer].get(cell):
            return slot[1]
        if large := self.at(layer, cell):
            return large
        raise KeyError(f"nothing is on the {layer} layer at {cell}; world.at allows for that")

    # A cascade calls these three so often that `in_context` would cost 2% of a move.
    def spawn(self, *placed: tuple[Cell, Bundle]) -> None:
        if esper.current_world is not self._context:
            with self:
                self.spawn(*placed)
            return
        self._answers.clear()
        index = self._index
        slots, corners, add = index.slots, index.corners, index.add
        for cell, bundle in placed:
            if slots[bundle.layer].get(cell) or (
                (corners or bundle._extent) and not index.fits([(cell, bundle)])
            ):
                raise ValueError(f"cannot spawn at {cell}: the {bundle.layer} layer is taken there")
            add(cell, esper.create_entity(PLACES[bundle.layer][cell], *bundle.components), bundle)

    def despawn(self, layer: str, *cells: Cell) -> list[Bundle]:
        if esper.current_world is not self._context:
            with self:
                return self.despawn(layer, *cells)
        self._answers.clear()
        gone, remove = [], self._index.remove
        if self._index.corners:
            cells = corners_of(self, layer, cells)
        for cell in cells:
            entity, bundle = remove(layer, cell)
            esper.delete_entity(entity, True)
            gone.append(bundle)
        return gone

    def move(self, layer: str, moves: Iterable[tuple[Cell, Cell]]) -> None:
        """Make several (source, target) moves at once, so that they may exchange places or form a ring."""
        if esper.current_world is not self._context:
            with self:
                self.move(layer, moves)
            return
        self._answers.clear()
        self._index.move(layer, moves := tuple(moves))
        slots, places, add_component = self._index.slots[layer], PLACES[layer], esper.add_component
        for _, target in moves:
            add_component(slots[target][0], places[target])  # type: ignore[index]

    @in_context
    def set(self, cell: Cell, bundle: Bundle) -> None:
        """Give the entity on the bundle's layer exactly these components. It stays the same entity."""
        self._answers.clear()
        if self._index.corners or bundle._extent:
            cell = self._index.corner(bundle.layer, cell)
            if not self._index.fits([(cell, bundle)], footprint(cell, self.the(bundle.layer, cell))):
                raise ValueError(f"there is no room on the {bundle.layer} layer for that Size at {cell}")
        entity, before = self._index.remove(bundle.layer, cell)
        rewrite(entity, before, bundle)
        self._index.add(cell, entity, bundle)

    def emit(self, *events: Event) -> None:
        self._turn_log += events
        log = self._beat_log
        for event in events:
            if (kind := type(event)) in log:
                log[kind].append(event)
            else:
                log[kind] = [event]

    def events(self, kind: type[E]) -> Sequence[E]:
        """This beat's events of one type and its subclasses, oldest first."""
        if kind in EVENT_BASES:
            return [event for event in self._turn_log[self._beat_start :] if isinstance(event, kind)]
        return self._beat_log.get(kind, ())

    def turn_events(self, kind: type[E]) -> list[E]:
        """This turn's events of one type and its subclasses, oldest first."""
        return [event for event in self._turn_log if isinstance(event, kind)]


def rewrite(entity: int, before: Bundle, after: Bundle) -> None:
    """Change an entity of esper's current world from one bundle to another, touching only what differs."""
    dropped, added = _difference(before, after)
    for kind in dropped:
        esper.remove_component(entity, kind)
    for component in added:
        esper.add_component(entity, component)


@lru_cache(maxsize=1024)
def _difference(before: Bundle, after: Bundle) -> tuple[list[type[Component]], list[Component]]:
    dropped = [type(part) for part in before.components if type(part) not in after]
    return dropped, [part for part in after.components if part not in before.components]


def entity_at(world: World, layer: str, cell: Cell) -> Entity | None:
    slot = world._index.slots[layer].get(cell)
    return None if slot is None else cast("Entity", slot[0])


def has_none(world: World, kinds: Iterable[type[Component]]) -> bool:
    """Whether the board has none of these components. It is one quick test, however many they are."""
    return world._index.having.keys().isdisjoint(kinds)


def has_reported(world: World, kinds: tuple[type[Event], ...]) -> bool:
    """Whether this beat has any event of these types."""
    if EVENT_BASES.isdisjoint(kinds):
        return not world._beat_log.keys().isdisjoint(kinds)
    return any(map(world.events, kinds))


def occupied(world: World, layers: Iterable[str]) -> list[str]:
    """Those of the layers that hold anything."""
    return [*filter(world._index.having.__contains__, layers)]


def stacked(world: World, kind: type[Component], layer: str, height: int) -> int:
    """The masks of `world.split` in one integer, each `height` bits beyond the last."""
    return world._index.stacked(kind, layer, height)


def corners_of(world: World, layer: str, cells: Iterable[Cell]) -> tuple[Cell, ...]:
    """The same cells, except that those of one large piece are replaced by its top left cell."""
    return tuple(dict.fromkeys(world._index.corner(layer, cell) for cell in cells))


def forget_answers(world: World) -> None:
    """Drop the answers that `remembered` queries have kept, as is needed when the level itself changes."""
    world._answers.clear()


def attach_meter(world: World, meter: Callable[..., Any]) -> None:
    """`meter(function, *arguments)` will make each `metered` call in this world, though not in its copies."""
    world._meter = meter


def metered(world: World, function: Callable[..., T], *arguments: object) -> T:
    """Call a declaration's function from within a system, so that a profiler can tell their times apart."""
    if world._meter is None:
        return function(world, *arguments)
    answer: T = world._meter(function, world, *arguments)
    return answer


@lru_cache(maxsize=256)
def _check_key(key: object) -> None:
    if not (isinstance(key, _EXACT) or (isinstance(key, type) and issubclass(key, Component))):
        raise TypeError(f"query takes components, their types and layers, not {key!r}")
    if type(key) is Place:
        raise TypeError("query takes the type Place; for one place, use world.at")


def _column(key: Any, entities: list[int]) -> Sequence[Any]:
    if key is Entity:
        return entities
    if key is Bundle:
        held: Iterable[tuple[Any, ...]] = map(esper.components_for_entity, entities)
        return [_bundle(parts[0].layer, *parts[1:]) for parts in held]  # `spawn` puts the place first
    if isinstance(key, _EXACT):
        return [key] * len(entities)
    return [esper.component_for_entity(entity, key) for entity in entities]


def remembered(query: Callable[[World], T]) -> Callable[[World], T]:
    """Cache a query's answer until the board next changes.

    The query may read no resource that changes in play. Snapshots share the answer, so it may name no entity.
    """

    @wraps(query)
    def ask(world: World) -> T:
        answers = world._answers
        if query not in answers:
            answers[query] = query(world)
        answer: T = answers[query]
        return answer

    return ask
