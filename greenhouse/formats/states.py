"""Saving a rules world as bytes, and loading it again. Each component is stored by name, with a version."""

import zlib
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import msgspec

from greenhouse.components import resources, traits
from greenhouse.ecs import Bundle, Cell, Component, Place, Size, Snapshot, World, footprint, mask_of
from greenhouse.files.text import FileError, shown
from greenhouse.formats.packing import pack, unpack
from greenhouse.game import Game
from greenhouse.levels.tokens import counter_of
from greenhouse.model import Catalog, Level, component_types, empty_world, looks_of, with_grafts

SavedComponent = tuple[str, int, dict[str, Any]]
"""A component's name, version and fields."""


class _Things(msgspec.Struct, array_like=True):
    """All the cells of one layer whose pieces have the same components."""

    layer: str
    components: list[SavedComponent]
    cells: list[Cell]


class _State(msgspec.Struct):
    resources: list[SavedComponent]
    things: list[_Things]


def checksum(game: Game) -> str:
    """Eight hex digits that identify the board, for a replay's lines."""
    return f"{zlib.crc32(msgspec.json.encode(game.layers())):08x}"


def save_state(world: World) -> bytes:
    names = _names_of(world[Level].catalog, world[Level].mode)
    cells: dict[Bundle, list[Cell]] = {}
    for place, bundle in world.query(Place, Bundle):
        cells.setdefault(bundle, []).append(place.cell)
    resources = Snapshot(world).resources.values()
    kept = [_saved(resource, names) for resource in resources if isinstance(resource, Component)]
    things = [_Things(bundle.layer, _saved_bundle(bundle, names), at) for bundle, at in cells.items()]
    return pack(_State(kept, things))


def load_state(packed: bytes, level: Level) -> Snapshot:
    """The inverse of `save_state`. Raises `FileError` for a state that this level could not have reached."""
    state, world, names = unpack(packed, _State), empty_world(level, 0), _names_of(level.catalog, level.mode)
    for saved in state.resources:
        world.put(resource := _loaded(saved, names))
        if unknown := [name for name in _grafts_named_by(resource) if name not in level.catalog.grafts]:
            raise FileError(f"holds an unknown graft, {shown(unknown[0])}")
    if grafted := world.get(resources.Grafted):
        world.put(with_grafts(level, grafted.names))
    for things in state.things:
        bundle = Bundle(things.layer, *(_loaded(component, names) for component in things.components))
        kind = bundle.get(traits.Kind)
        room = world[Level].cells & ~world.where(things.layer)
        if kind is None or kind.name not in level.catalog or level.catalog[kind.name].layer != things.layer:
            raise FileError(f"holds an unknown piece, {shown(kind.name if kind else '')}")
        if not _makes_sense(bundle, level):
            raise FileError(f"holds a {kind.name} that is damaged")
        for cell in things.cells:
            if not mask_of(cell) or footprint(cell, bundle) & ~room:
                raise FileError("holds a piece that is off the board")
            room &= ~footprint(cell, bundle)
        world.spawn(*((cell, bundle) for cell in things.cells))
    if len(world[resources.Progress].counts) != len(level.goals):
        raise FileError("has other goals than its level")
    return Snapshot(world)


def _grafts_named_by(resource: Component) -> tuple[str, ...]:
    """A game's own resource that keeps names of grafts for later lists them in `graft_names`."""
    return resource.names if isinstance(resource, resources.Grafted) else getattr(resource, "graft_names", ())


def _makes_sense(bundle: Bundle, level: Level) -> bool:
    """Whether a loaded piece has the components that its declaration and the systems rely on."""
    catalog = level.catalog
    colour = bundle.get(traits.Colour)
    piece = catalog.of(bundle)
    counter = counter_of(piece)
    looks = looks_of(piece)
    return (
        (counter is None or counter in bundle)
        and (not looks or any(type(look) in bundle for look in looks))
        and (colour.name in catalog.colours if colour else not (piece.coloured or traits.Plain in bundle))
        and (piece.special is not None or traits.Fires not in bundle)
        and (bundle.get(traits.Health) or traits.Health()).points > 0
    )


def _named(catalog: Catalog, mode: str) -> Iterator[tuple[str, type[Component]]]:
    """Each component type with its saved name. That of a mod or a piece has its owner's name in front."""
    shared = [value for module in (traits, resources) for value in vars(module).values()]
    shared += [
        Size,
        *(type(own) for own in catalog.modes[mode].starts_with if not catalog.modes[mode].from_mod),
    ]
    engine = [
        kind
        for kind in shared
        if isinstance(kind, type) and issubclass(kind, Component) and kind is not Component
    ]
    yield from ((kind.saved_as or kind.__name__, kind) for kind in engine)
    for installed in catalog.mods:
        yield from (
            (f"{installed.mod.name}:{kind.saved_as or kind.__name__}", kind) for kind in installed.components
        )
    for piece in catalog.pieces:
        for kind in component_types(piece):
            if kind not in engine:
                yield f"{piece.name}.{kind.saved_as or kind.__name__}", kind


class _Names:
    def __init__(self, catalog: Catalog, mode: str) -> None:
        self.by_name = dict(_named(catalog, mode))
        self.by_kind = {kind: name for name, kind in reversed(self.by_name.items())}


_names_of = lru_cache(maxsize=16)(_Names)


@lru_cache(maxsize=1024)
def _saved_bundle(bundle: Bundle, names: _Names) -> list[SavedComponent]:
    return [_saved(component, names) for component in bundle.components]


def _saved(component: Component, names: _Names) -> SavedComponent:
    if (name := names.by_kind.get(type(component))) is None:
        raise FileError(
            f"holds a {type(component).__name__}, which is not defined at the top level of any mod in use"
        )
    return name, component.version, msgspec.to_builtins(component)


def _loaded(saved: SavedComponent, names: _Names) -> Component:
    name, version, fields = saved
    if (kind := names.by_name.get(name)) is None:
        raise FileError(f"holds an unknown component, {shown(name)}")
    if version > kind.version:
        raise FileError(f"holds a newer version of {shown(name)} than this one")
    try:
        return msgspec.convert(kind.upgrade(fields, version) if version < kind.version else fields, kind)
    except Exception as error:  # `upgrade` may be a mod's
        raise FileError(f"holds a {shown(name)} that cannot be read ({shown(str(error), 100)})") from None
