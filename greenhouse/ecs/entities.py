"""One esper context as an object, so that games, forks, tests and a host program's own entities can coexist."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from itertools import count
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar, cast, overload

import esper

from greenhouse.ecs.values import Component

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")
W = TypeVar("W", bound="Entities")
P = ParamSpec("P")

_numbers = count(1)


class Entity(int):
    """An entity is only a number. A query that asks for `Entity` gets it."""


class _Getter(Protocol):
    def __call__(self, kind: type[A], /) -> A | None: ...


def in_context(method: Callable[Concatenate[W, P], A]) -> Callable[Concatenate[W, P], A]:
    """Switch esper to this world while a method runs. That costs next to nothing inside `with world:`."""

    @wraps(method)
    def call(self: W, /, *arguments: P.args, **keywords: P.kwargs) -> A:
        if esper.current_world is self._context:
            return method(self, *arguments, **keywords)
        with self:
            return method(self, *arguments, **keywords)

    return call


class Entities:
    """What both kinds of world share: an esper context of their own, and resources.

    No thread may use one, since esper's current context is a module global.
    """

    def __init__(self) -> None:
        self._context = f"greenhouse-{next(_numbers)}"
        self._outer: list[str] = []
        self._resources: dict[type, Any] = {}
        self.get = cast("_Getter", self._resources.get)
        """The resource of that type, or None."""

    def __del__(self, delete: Callable[[str], None] = esper.delete_world) -> None:
        # esper makes a context when it is first entered, so there may be none. At exit, esper may go first.
        with suppress(KeyError, TypeError):
            delete(self._context)

    def __enter__(self) -> None:
        """Switch esper to this world, and afterwards back to whichever it was on."""
        self._outer.append(esper.current_world)
        if esper.current_world is not self._context:
            esper.switch_world(self._context)

    def __exit__(self, *error: object) -> None:
        if (outer := self._outer.pop()) is not esper.current_world:
            esper.switch_world(outer)

    @overload
    def query(self, a: type[A], /) -> list[tuple[A]]: ...
    @overload
    def query(self, a: type[A], b: type[B], /) -> list[tuple[A, B]]: ...
    @overload
    def query(self, a: type[A], b: type[B], c: type[C], /) -> list[tuple[A, B, C]]: ...
    @overload
    def query(self, a: type[A], b: type[B], c: type[C], d: type[D], /) -> list[tuple[A, B, C, D]]: ...
    @overload
    def query(self, a: type[A], b: Component | str, /) -> list[tuple[A, Any]]: ...
    @overload
    def query(self, a: type[A], b: type[B], c: Component | str, /) -> list[tuple[A, B, Any]]: ...
    @overload
    def query(self, a: Any, /, *more: Any) -> list[tuple[Any, ...]]: ...
    def query(self, *keys: Any) -> list[Any]:
        """A tuple of these components for each entity that has them all. The world may be changed meanwhile."""
        return self._rows(keys)

    def _rows(self, keys: tuple[Any, ...]) -> list[Any]:
        raise NotImplementedError

    def __getitem__(self, kind: type[A]) -> A:
        """The resource of that type."""
        try:
            resource: A = self._resources[kind]
        except KeyError:
            raise KeyError(f"this world has no {kind.__name__}; put one in, or ask with world.get") from None
        return resource

    def put(self, resource: object) -> None:
        """Add a resource, or replace the one of its type."""
        self._resources[type(resource)] = resource

    def take(self, kind: type[A]) -> A | None:
        """Remove a resource and return it."""
        resource: A | None = self._resources.pop(kind, None)
        return resource
