"""The grid index: which entity is where, and which cells have a component. It knows no rules."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, Self

from greenhouse.ecs.cells import BIT, EVERYWHERE, Cell, Mask, cells_of
from greenhouse.ecs.values import Bundle, C, Component, footprint

Key = type[Component] | Component | str
"""What to look for: a type of component, one exact component, or anything on the layer of that name."""

Slot = tuple[int, Bundle]
"""An entity, with its components."""

Slots = dict[Cell, Slot | None]
"""One layer. An emptied cell keeps its key, since a dict that has lost keys is several times slower to copy."""

Pairs = tuple[tuple[Cell, Cell], ...]
"""Moves, each from a source to a target."""


class GridIndex:
    """Answers "what is in this cell?" from its slots, and "which cells have this component?" from its masks."""

    __slots__ = ("_layers", "_masks", "corners", "having", "slots")

    def __init__(self) -> None:
        self.slots: defaultdict[str, Slots] = defaultdict(dict)
        self.corners: dict[tuple[str, Cell], Cell] = {}
        """For each cell that a large piece covers: the top left one, which alone has a slot."""
        self.having: dict[Key, tuple[Bundle, ...]] = {}
        """The bundles on the board that each key finds, if any. Copies share it, so it is replaced, never edited."""
        # A write touches two masks, its bundle's and its layer's. Masks by component are put together on demand.
        self._masks: dict[Bundle, Mask] = {}
        self._layers: dict[str, Mask] = {}

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.slots = self.slots.copy()
        for layer, slots in self.slots.items():
            twin.slots[layer] = slots.copy()
        twin.copy_masks_from(self)
        return twin

    def copy_masks_from(self, other: "GridIndex") -> None:
        """For a caller that has made the slots hold the same bundles as the other's."""
        self.corners, self._masks = other.corners.copy(), other._masks.copy()
        self._layers, self.having = other._layers.copy(), other.having

    def add(self, cell: Cell, entity: int, bundle: Bundle) -> None:
        layer, bit = bundle.layer, BIT[cell]
        if bundle._extent:
            bit = footprint(cell, bundle)
            self.corners.update({(layer, part): cell for part in cells_of(bit)})
        if bundle not in self._masks:
            self._meet(bundle)
        self.slots[layer][cell] = entity, bundle
        self._layers[layer] |= bit
        self._masks[bundle] |= bit

    def remove(self, layer: str, cell: Cell) -> Slot:
        slots = self.slots[layer]
        if (slot := slots[cell]) is None:
            raise KeyError(cell)
        slots[cell], bundle, bit = None, slot[1], BIT[cell]
        if bundle._extent:
            bit = footprint(cell, bundle)
            for part in cells_of(bit):
                del self.corners[layer, part]
        self._layers[layer] ^= bit
        left = self._masks[bundle] = self._masks[bundle] ^ bit
        if not left:
            self._forget(bundle)
        return slot

    def _meet(self, bundle: Bundle) -> None:
        self._masks[bundle] = 0
        self._layers.setdefault(bundle.layer, 0)
        having = self.having = self.having.copy()
        for key in bundle._keys:
            having[key] = (*having.get(key, ()), bundle)

    def _forget(self, bundle: Bundle) -> None:
        """Most questions are about traits that nothing has, and those should cost next to nothing."""
        del self._masks[bundle]
        having = self.having = self.having.copy()
        for key in bundle._keys:
            place = (found := having[key]).index(bundle)
            having[key] = found[:place] + found[place + 1 :]
            if not having[key]:
                del having[key]

    def corner(self, layer: str, cell: Cell) -> Cell:
        return self.corners.get((layer, cell), cell)

    def fits(self, placed: Iterable[tuple[Cell, Bundle]], vacated: Mask = 0) -> bool:
        """Whether there is room on their one layer for the whole of each."""
        taken = None
        for cell, bundle in placed:
            taken = self._layers.get(bundle.layer, 0) & ~vacated | ~EVERYWHERE if taken is None else taken
            if cell not in BIT or taken & footprint(cell, bundle):
                return False
            taken |= footprint(cell, bundle)
        return True

    def move(self, layer: str, moves: Pairs) -> None:
        """Lift every piece before setting any down."""
        if self.corners and any((layer, source) in self.corners for source, _ in moves):
            self._move_large(layer, moves)
            return
        steps, left, entered, emptied = _planned(moves)
        occupied = self._layers.get(layer, 0)
        if (occupied ^ left) & (left | entered) or not left.bit_count() == entered.bit_count() == len(moves):
            raise ValueError(
                f"each move on the {layer} layer must take something to an empty cell of its own"
            )
        slots, masks = self.slots[layer], self._masks
        before = slots.copy()
        for source, target, both in steps:
            slot = slots[target] = before[source]
            masks[slot[1]] ^= both  # type: ignore[index]
        slots |= emptied
        self._layers[layer] = occupied ^ left | entered

    def _move_large(self, layer: str, moves: Pairs) -> None:
        leaving = {source: slot[1] for source, _ in moves if (slot := self.slots[layer].get(source))}
        vacated = sum(footprint(*placed) for placed in leaving.items())
        if len(leaving) != len(moves) or not self.fits(((to, leaving[at]) for at, to in moves), vacated):
            raise ValueError(
                f"each move on the {layer} layer must take something, by its top left cell, to where it has room"
            )
        for target, slot in [(target, self.remove(layer, source)) for source, target in moves]:
            self.add(target, *slot)

    def where(self, key: Key, layer: str | None = None) -> Mask:
        if key not in self.having:
            return 0
        bundles = self.having[key]
        first = bundles[0].layer
        if bundles == self.having[first]:  # as when every piece falls: the layer's own mask is the answer
            return self._layers[first] if layer is None or layer == first else 0
        mask, masks = 0, self._masks
        for bundle in bundles:
            if layer is None or bundle.layer == layer:
                mask |= masks[bundle]
        return mask

    def split(self, kind: type[C], layer: str) -> dict[C, Mask]:
        found: dict[C, Mask] = {}
        for bundle in self.having.get(kind, ()):
            if bundle.layer == layer:
                value = bundle._by_type[kind]
                found[value] = found.get(value, 0) | self._masks[bundle]
        return found

    def stacked(self, kind: type[Component], layer: str, height: int) -> int:
        """The masks of `split` in one integer, each `height` bits beyond the last."""
        bits, masks = 0, self._masks
        for bundle, shift in _shifts(self.having.get(kind, ()), kind, layer, height):  # type: ignore[arg-type]
            bits |= masks[bundle] << shift
        return bits

    def entities(self, key: Component | str) -> set[int]:
        cells = ((b.layer, cell) for b in self.having.get(key, ()) for cell in cells_of(self._masks[b]))
        return {slot[0] for layer, cell in cells if (slot := self.slots[layer].get(cell))}

    def filled(self) -> list[tuple[Cell, Slot]]:
        """Every entity, with its cell."""
        return [(cell, slot) for slots in self.slots.values() for cell, slot in slots.items() if slot]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GridIndex) and self._contents() == other._contents()

    def _contents(self) -> tuple[object, ...]:
        layers = {layer: mask for layer, mask in self._layers.items() if mask}
        having = {key: set(bundles) for key, bundles in self.having.items()}
        return set(self.filled()), layers, having, self._masks, self.corners


class _Plan(NamedTuple):
    steps: list[tuple[Cell, Cell, Mask]]
    """Each move's source, its target, and the bits that it flips."""
    left: Mask
    entered: Mask
    emptied: Slots


@lru_cache(maxsize=1024)
def _planned(moves: Pairs) -> _Plan:
    """The same swaps and falls come up again and again, so their arithmetic is kept."""
    steps, left, entered = [], 0, 0
    for source, target in moves:
        leaves, enters = BIT[source], BIT.get(target, 0)
        steps.append((source, target, leaves ^ enters))
        left, entered = left | leaves, entered | enters
    return _Plan(steps, left, entered, dict.fromkeys(cells_of(left & ~entered)))


@lru_cache(maxsize=1024)
def _shifts(
    bundles: tuple[Bundle, ...], kind: type[Component], layer: str, height: int
) -> list[tuple[Bundle, int]]:
    places: dict[Component, int] = {}
    return [(b, height * places.setdefault(b[kind], len(places))) for b in bundles if b.layer == layer]
