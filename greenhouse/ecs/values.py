"""The frozen records that a world holds: components, events and bundles of components."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, dataclass_transform
from weakref import WeakValueDictionary

import msgspec

from greenhouse.ecs.cells import BIT, MAX_SIDE, Cell, Mask, block
from greenhouse.references import Reference

if TYPE_CHECKING:

    @dataclass_transform(frozen_default=True)
    class Value: ...

else:

    class Value(msgspec.Struct, frozen=True, cache_hash=True):
        """Declared like a frozen dataclass, but made and hashed in C, which a cascade does constantly."""


class Component(Value):
    """One fact about an entity or, as a resource, about the whole game."""

    version: ClassVar[int] = 1
    saved_as: ClassVar[str] = ""
    """Its name in saved games, if that is not the class's name. Set it when renaming the class."""

    @classmethod
    def upgrade(cls, fields: dict[str, Any], version: int) -> dict[str, Any]:
        """Turn the fields that an older `version` saved into today's."""
        return fields

    def __reduce__(self) -> tuple[object, ...]:
        return _component, (Reference.to_class(type(self)), msgspec.structs.asdict(self))  # type: ignore[arg-type]

    def __deepcopy__(self, memo: object) -> Self:
        return self


def _component(kind: type[Component], fields: dict[str, Any]) -> Component:
    return kind(**fields)


EVENT_BASES: set[type] = set()
"""The types of event that have subclasses. Asking each type would cost 3% of a move."""


class Event(Value):
    """Something that happened."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        EVENT_BASES.update(cls.__mro__[1:])


class Place(Component):
    """Where an entity stands. Every entity of a rules world has one."""

    layer: str
    cell: Cell


class Size(Component):
    """It covers so many cells, of which its `Place` is the top left one."""

    rows: int
    cols: int

    def __post_init__(self) -> None:
        if not all(type(side) is int and 1 <= side <= MAX_SIDE for side in (self.rows, self.cols)):
            raise ValueError(f"a Size is rows and columns, each a whole number from 1 to {MAX_SIDE}")


C = TypeVar("C", bound=Component)


class Bundle:
    """All the components of an entity except its `Place`, with its layer, as one frozen value.

    Equal bundles are the same object, so the index keeps one mask for all ruby gems and compares by identity.
    """

    __slots__ = ("__weakref__", "_by_type", "_extent", "_keys", "components", "layer")
    _interned: ClassVar[WeakValueDictionary[tuple[str, frozenset[Component]], Bundle]] = WeakValueDictionary()

    layer: str
    components: tuple[Component, ...]
    _keys: tuple[str | Component | type[Component], ...]
    """What the index files it under."""
    _by_type: dict[type, Any]
    _extent: Mask
    """What it would cover in the board's top left corner, if it has a `Size`."""

    def __new__(cls, layer: str, *components: Component) -> Bundle:
        """Of two components of one type, the later is kept."""
        by_type: dict[type, Any] = {type(component): component for component in components}
        key = layer, frozenset(by_type.values())
        if (bundle := cls._interned.get(key)) is None:
            bundle = cls._interned[key] = super().__new__(cls)
            bundle.layer, bundle._by_type = layer, by_type
            bundle.components = tuple(sorted(by_type.values(), key=lambda part: type(part).__name__))
            bundle._keys = (layer, *bundle.components, *by_type)
            size = by_type.get(Size)
            bundle._extent = block(range(size.rows), range(size.cols)) if size else 0
        return bundle

    def __contains__(self, kind: type[Component]) -> bool:
        return kind in self._by_type

    def __getitem__(self, kind: type[C]) -> C:
        try:
            component: C = self._by_type[kind]
        except KeyError:
            name = getattr(kind, "__name__", kind)
            raise KeyError(f"{self!r} has no {name}; .get({name}) allows for that") from None
        return component

    def get(self, kind: type[C]) -> C | None:
        return self._by_type.get(kind)

    def changed(self, *components: Component, without: tuple[type[Component], ...] = ()) -> Bundle:
        kept = (component for component in self.components if type(component) not in without)
        return Bundle(self.layer, *kept, *components)

    def __reduce__(self) -> tuple[type[Bundle], tuple[object, ...]]:
        return Bundle, (self.layer, *self.components)

    def __repr__(self) -> str:
        return f"Bundle({self.layer!r}, {', '.join(map(repr, self.components))})"


_ONE_CELL = Size(1, 1)


def size_of(bundle: Bundle) -> Size:
    return bundle.get(Size) or _ONE_CELL


def footprint(cell: Cell, bundle: Bundle) -> Mask:
    """The cells that a piece covers when its top left is in this cell. They may run off the board."""
    return BIT[cell] * (bundle._extent or 1)
