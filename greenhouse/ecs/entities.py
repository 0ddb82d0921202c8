"""One esper context as an object, so that games, forks and tests can coexist."""

import weakref
from contextlib import suppress
from itertools import count
from typing import Any, Protocol, TypeVar, cast

import esper

T = TypeVar("T")

_numbers = count(1)
_dropped: set[str] = set()


class _Getter(Protocol):
    def __call__(self, kind: type[T], /) -> T | None: ...


class Entities:
    """Entities and resources. Not for threads: esper's current context is a module global."""

    def __init__(self) -> None:
        self._context = f"greenhouse-{next(_numbers)}"
        self._resources: dict[type, Any] = {}
        self.get = cast("_Getter", self._resources.get)
        """The resource of that type, or None."""
        self._enter()
        while _dropped:
            with suppress(KeyError):
                esper.delete_world(_dropped.pop())

    def __del__(self) -> None:
        self._drop()

    def _drop(self) -> None:
        # A finaliser can run in the middle of another world's system, so deleting has to wait.
        _dropped.add(self._context)

    def _enter(self) -> None:
        if esper.current_world is not self._context:
            esper.switch_world(self._context)

    def __getitem__(self, kind: type[T]) -> T:
        """The resource of that type."""
        try:
            resource: T = self._resources[kind]
        except KeyError:
            raise KeyError(f"this world has no {kind.__name__}; put one in, or ask with world.get") from None
        return resource

    def put(self, resource: object) -> None:
        """Add a resource, or replace the one of its type."""
        self._resources[type(resource)] = resource

    def take(self, kind: type[T]) -> T | None:
        """Remove a resource and return it."""
        resource: T | None = self._resources.pop(kind, None)
        return resource


class LooseEntities(Entities):
    """Entities that stand on no grid and may change freely: the stage's."""

    def last_as_long_as(self, owner: object) -> None:
        """A component may refer back to this world, and esper's hold on that component would keep both for ever."""
        weakref.finalize(owner, self._drop)

    def put_as(self, kind: type[T], resource: T) -> None:
        """A resource that is asked for by its base class."""
        self._resources[kind] = resource

    def create(self, *components: object) -> int:
        self._enter()
        return esper.create_entity(*components)

    def delete(self, entity: int) -> None:
        self._enter()
        esper.delete_entity(entity, immediate=True)

    def component(self, entity: int, kind: type[T]) -> T | None:
        self._enter()
        return esper.try_component(entity, kind)

    def each(self, kind: type[T]) -> list[tuple[int, T]]:
        """Every entity with such a component, in no fixed order."""
        self._enter()
        return esper.get_component(kind)
