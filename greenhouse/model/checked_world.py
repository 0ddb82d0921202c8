"""The world of a level with mods. It refuses a slip at the line that makes it, which plain levels need not pay for."""

import traceback
from collections.abc import Iterable
from typing import Any

import msgspec

from greenhouse.checks import LateError
from greenhouse.components.events import Moved
from greenhouse.components.resources import Stream
from greenhouse.components.traits import Health, Kind
from greenhouse.ecs import BIT, Bundle, Cell, Component, Event, Key, Mask, Place, World, cells_of, footprint
from greenhouse.files.text import shown
from greenhouse.model.declarations import Piece
from greenhouse.model.level import Level
from greenhouse.model.names import doubt_name


class CheckedWorld(World):
    """A world that checks each call, so that a mod's mistake gets a message which names the fix."""

    def __init__(self, level: Level) -> None:
        super().__init__()
        self._level = level
        self._sound_bundles: set[Bundle] = set()
        self._odd_write: list[tuple[str, int | None]] = []
        """The calls behind the last write that must not stand, though a system may yet put it right."""
        find, catalog = self.where, level.catalog
        self._not_layers = {piece.name for piece in catalog.pieces} - catalog.depths.keys()

        def where(key: Key, layer: str | None = None) -> Mask:
            if mask := find(key, layer):
                return mask
            self._check_key(key)
            return 0

        self.where = where

    def _check_key(self, key: object) -> None:
        if key in self._not_layers or isinstance(key, Piece):
            name = key.name if isinstance(key, Piece) else key
            raise TypeError(f'"{name}" is a piece and not a layer; ask for Kind("{name}")')
        if isinstance(key, Kind | str):
            doubt_name(key, self._level.catalog)

    def at(self, layer: str, cell: Cell) -> Bundle | None:
        if not isinstance(layer, str):
            raise TypeError("the layer comes before the cell; write world.at(PIECES, cell)")
        if layer not in self._level.catalog.depths:
            doubt_name(layer, self._level.catalog)
        return super().at(layer, cell)

    def _rows(self, keys: tuple[Any, ...]) -> list[Any]:
        for key in keys:
            self._check_key(key)
        return super()._rows(keys)

    def put(self, resource: object) -> None:
        if isinstance(resource, Component) and type(resource) is not Stream:
            _check_fields(resource)
        super().put(resource)

    def spawn(self, *placed: tuple[Cell, Bundle]) -> None:
        for pair in placed:
            if not isinstance(pair, tuple | list) or len(pair) != 2 or isinstance(pair[1], int):
                raise TypeError("spawn takes pairs; write world.spawn((cell, bundle))")
            self._check_write(*pair)
        super().spawn(*placed)

    def set(self, cell: Cell, bundle: Bundle) -> None:
        self._check_write(cell, bundle)
        if self.at(bundle.layer, cell) is None:
            raise ValueError(f"nothing is on the {bundle.layer} layer at {cell} to change; use world.spawn")
        super().set(cell, bundle)

    def despawn(self, layer: str, *cells: Cell) -> list[Bundle]:
        for cell in cells:
            if not _is_cell(cell):
                raise TypeError(
                    f"despawn takes a layer and cells, not {_short(cell)}; for a mask, write *cells_of(mask)"
                )
            if self.at(layer, cell) is None:
                raise ValueError(f"nothing is on the {layer} layer at {cell} to despawn")
        return super().despawn(layer, *cells)

    def move(self, layer: str, moves: Iterable[tuple[Cell, Cell]]) -> None:
        super().move(layer, _pairs("world.move", moves))

    def emit(self, *events: Event) -> None:
        for event in events:
            if isinstance(event, type):
                raise TypeError(f"emit takes events; write {event.__name__}(...)")
            super().emit(self._checked_moves(event) if type(event) is Moved else event)

    def _checked_moves(self, event: Moved) -> Moved:
        for _, target in (moves := _pairs("Moved", event.moves)):
            if not BIT[target] & self._level.cells:
                raise ValueError(f"Moved was given {target}, which is off the board")
        return Moved(moves)

    def _check_write(self, cell: Cell, bundle: Bundle) -> None:
        if not isinstance(bundle, Bundle):
            advice = (
                "write .make() after the Piece" if isinstance(bundle, Piece) else "piece.make() gives one"
            )
            raise TypeError(f"what goes on the board is a bundle, not a {type(bundle).__name__}; {advice}")
        if not _is_cell(cell):
            raise TypeError(f"{_short(cell)} is not a cell; write (row, col)")
        if cell not in BIT:
            raise ValueError(self._off_the_board(bundle.layer, cell))
        if bundle not in self._sound_bundles:
            for component in bundle.components:
                _check_fields(component)
            if _alive(bundle):
                self._sound_bundles.add(bundle)
        if bundle not in self._sound_bundles or footprint(cell, bundle) & ~self._level.cells:
            self._odd_write = [(frame.filename, frame.lineno) for frame in traceback.extract_stack()]

    def _off_the_board(self, layer: str, cell: Cell) -> str:
        return (
            f"something on the {layer} layer was put at {cell}, which is off the board; "
            "world[Level].cells is the mask of its cells"
        )

    def audit(self) -> None:
        """Raises `LateError` if the board holds what it may not."""
        calls, self._odd_write = self._odd_write, []
        for layer in self._level.catalog.depths:
            for cell in cells_of(self._index.where(layer) & ~self._level.cells):
                raise LateError(self._off_the_board(layer, cell), calls)
        for place, kind, health in self.query(Place, Kind, Health) if calls else ():
            if health.points < 1:
                reason = f"the {kind.name} at {place.cell} has {health}; give it 1 or more, or despawn it"
                raise LateError(reason, calls)


def _alive(bundle: Bundle) -> bool:
    return Health not in bundle or bundle[Health].points > 0


def _short(value: object) -> str:
    return shown(repr(value), 60)[1:-1]


def _is_cell(cell: object) -> bool:
    return isinstance(cell, tuple) and len(cell) == 2 and all(hasattr(part, "__index__") for part in cell)


def _pairs(what: str, moves: Any) -> tuple[tuple[Cell, Cell], ...]:
    pairs = tuple(moves) if isinstance(moves, Iterable) else (moves,)
    for pair in pairs:
        if not (isinstance(pair, tuple | list) and len(pair) == 2 and all(map(_is_cell, pair))):
            raise TypeError(
                f"{what} takes (source, target) pairs of cells, such as [((0, 1), (1, 1))]; {_short(pair)} is none"
            )
        for cell in pair:
            if cell not in BIT:
                raise ValueError(f"{what} was given {cell}, which is off the board")
    return tuple((source, target) for source, target in pairs)


def _check_fields(component: Component) -> None:
    """Nothing else checks their types until a save is read, and then it is too late."""
    kind = type(component)
    try:
        msgspec.convert(msgspec.to_builtins(component), kind)
    except (msgspec.ValidationError, TypeError) as error:
        raise TypeError(f"a {kind.__name__} could not be saved: {error}") from None
