"""The grid index: which entity is where, and which cells have a component. It knows no rules."""

from collections import defaultdict
from collections.abc import Iterable

from greenhouse.ecs.cells import BIT, EVERYWHERE, Cell, Mask, cells_of
from greenhouse.ecs.values import Bundle, C, Component, footprint

Key = type[Component] | Component | str
"""What to look for: a type of component, one exact component, or anything on the layer of that name."""

Slot = tuple[int, Bundle]


class GridIndex:
    def __init__(self) -> None:
        self.slots: defaultdict[str, dict[Cell, Slot]] = defaultdict(dict)
        self.corners: dict[tuple[str, Cell], Cell] = {}
        """For each cell that a large piece covers: the top left one, which alone has a slot."""
        # A write touches two masks, its bundle's and its layer's. Masks by component are put together on demand.
        self._masks: dict[Bundle, Mask] = {}
        self._layers: dict[str, Mask] = {}
        self._having: dict[Key, list[Bundle]] = {}
        self.has_none = self._having.keys().isdisjoint

    def add(self, cell: Cell, entity: int, bundle: Bundle) -> None:
        layer, bit = bundle.layer, BIT[cell]
        if bundle._extent:
            bit = footprint(cell, bundle)
            self.corners.update({(layer, part): cell for part in cells_of(bit)})
        self.slots[layer][cell] = entity, bundle
        self._layers[layer] = self._layers.get(layer, 0) | bit
        if bundle in self._masks:
            self._masks[bundle] |= bit
            return
        self._masks[bundle] = bit
        for key in bundle._keys:
            self._having.setdefault(key, []).append(bundle)

    def remove(self, layer: str, cell: Cell) -> Slot:
        slot = self.slots[layer].pop(cell)
        bundle, bit = slot[1], BIT[cell]
        if bundle._extent:
            bit = footprint(cell, bundle)
            for part in cells_of(bit):
                del self.corners[layer, part]
        self._layers[layer] ^= bit
        left = self._masks[bundle] = self._masks[bundle] ^ bit
        if not left:
            # Most questions are about traits that nothing has, and those should cost next to nothing.
            del self._masks[bundle]
            for key in bundle._keys:
                self._having[key].remove(bundle)
                if not self._having[key]:
                    del self._having[key]
        return slot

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

    def _move_large(self, layer: str, moves: tuple[tuple[Cell, Cell], ...]) -> dict[Cell, Slot]:
        slots = self.slots[layer]
        leaving = {source: slots[source][1] for source, _ in moves if source in slots}
        vacated = sum(footprint(*placed) for placed in leaving.items())
        if len(leaving) != len(moves) or not self.fits(((to, leaving[at]) for at, to in moves), vacated):
            raise ValueError(
                f"each move on the {layer} layer must take something, by its top left cell, to where it has room"
            )
        landed = {target: self.remove(layer, source) for source, target in moves}
        for target, slot in landed.items():
            self.add(target, *slot)
        return landed

    def move(self, layer: str, moves: Iterable[tuple[Cell, Cell]]) -> dict[Cell, Slot]:
        """Lift every piece before setting any down. Returns what moved, by its new cell."""
        slots = self.slots[layer]
        masks = self._masks
        bits = BIT
        moves = tuple(moves)
        if self.corners and any((layer, source) in self.corners for source, _ in moves):
            return self._move_large(layer, moves)
        occupied = self._layers.get(layer, 0)
        left = entered = 0
        for source, target in moves:
            left |= bits[source]
            entered |= bits.get(target, 0)
        if (occupied ^ left) & (left | entered) or not left.bit_count() == entered.bit_count() == len(moves):
            raise ValueError(
                f"each move on the {layer} layer must take something to an empty cell of its own"
            )
        landed = {}
        for source, target in moves:
            slot = landed[target] = slots.pop(source)
            masks[slot[1]] ^= bits[source] ^ bits[target]
        slots.update(landed)
        self._layers[layer] = occupied ^ left | entered
        return landed

    def where(self, key: Key, layer: str | None = None) -> Mask:
        bundles = self._having.get(key)
        if bundles is None:
            return self._layers.get(key, 0) if layer is None or layer == key else 0  # type: ignore[arg-type]
        mask, masks = 0, self._masks
        for bundle in bundles:
            if layer is None or bundle.layer == layer:
                mask |= masks[bundle]
        return mask

    def has(self, key: Key) -> bool:
        return key in self._having or bool(self._layers.get(key))  # type: ignore[arg-type]

    def occupied(self, layers: Iterable[str]) -> list[str]:
        return [*filter(self._layers.get, layers)]

    def entities(self, key: Component | str) -> set[int]:
        if isinstance(key, str):
            return {entity for entity, _ in self.slots[key].values()}
        return {
            self.slots[bundle.layer][self.corner(bundle.layer, cell)][0]
            for bundle in self._having.get(key, ())
            for cell in cells_of(self._masks[bundle])
        }

    def split(self, kind: type[C], layer: str) -> dict[C, Mask]:
        found: dict[C, Mask] = {}
        for bundle in self._having.get(kind, ()):
            if bundle.layer == layer:
                value = bundle._by_type[kind]
                found[value] = found.get(value, 0) | self._masks[bundle]
        return found

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GridIndex) and self._contents() == other._contents()

    def _contents(self) -> tuple[object, ...]:
        return (
            {layer: slots for layer, slots in self.slots.items() if slots},
            {layer: mask for layer, mask in self._layers.items() if mask},
            self._masks,
            self.corners,
        )
