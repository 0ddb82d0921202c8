"""The grid index: which entity is where, and which cells have a component. It knows no rules."""

from collections import defaultdict
from collections.abc import Iterable

from greenhouse.ecs.cells import BIT, Cell, Mask
from greenhouse.ecs.values import Bundle, C, Component

Key = type[Component] | Component | str
"""What to look for: a type of component, one exact component, or anything on the layer of that name."""

Slot = tuple[int, Bundle]


class GridIndex:
    def __init__(self) -> None:
        self.slots: defaultdict[str, dict[Cell, Slot]] = defaultdict(dict)
        # A write touches one mask, its bundle's. Masks by component are put together when asked for.
        self._masks: dict[Bundle, Mask] = {}
        self._having: dict[Key, list[Bundle]] = {}

    def add(self, cell: Cell, entity: int, bundle: Bundle) -> None:
        self.slots[bundle.layer][cell] = entity, bundle
        try:
            self._masks[bundle] |= BIT[cell]
        except KeyError:
            self._masks[bundle] = BIT[cell]
            keys: list[Key] = [bundle.layer, *bundle.components, *(type(part) for part in bundle.components)]
            for key in keys:
                self._having.setdefault(key, []).append(bundle)

    def remove(self, layer: str, cell: Cell) -> Slot:
        slot = self.slots[layer].pop(cell)
        self._masks[slot[1]] ^= BIT[cell]
        return slot

    def move(self, layer: str, moves: Iterable[tuple[Cell, Cell]]) -> list[tuple[int, Cell]]:
        """Lift every piece before setting any down. Returns each entity with its new cell."""
        slots, masks = self.slots[layer], self._masks
        lifted = [(slots[source], source, target) for source, target in moves]
        for _, source, _ in lifted:
            del slots[source]
        targets = {target for _, _, target in lifted}
        if len(targets) < len(lifted) or not slots.keys().isdisjoint(targets) or not targets <= BIT.keys():
            slots.update((source, slot) for slot, source, _ in lifted)
            raise ValueError(f"each move on the {layer} layer must end in an empty cell of its own")
        moved = []
        for slot, source, target in lifted:
            slots[target] = slot
            masks[slot[1]] ^= BIT[source] ^ BIT[target]
            moved.append((slot[0], target))
        return moved

    def where(self, key: Key, layer: str | None = None) -> Mask:
        mask, masks = 0, self._masks
        for bundle in self._having.get(key, ()):
            if layer is None or bundle.layer == layer:
                mask |= masks[bundle]
        return mask

    def split(self, kind: type[C], layer: str) -> dict[C, Mask]:
        found: dict[C, Mask] = {}
        for bundle in self._having.get(kind, ()):
            if (mask := self._masks[bundle]) and bundle.layer == layer:
                value = bundle[kind]
                found[value] = found.get(value, 0) | mask
        return found

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GridIndex) and self._contents() == other._contents()

    def _contents(self) -> tuple[object, object]:
        return (
            {layer: slots for layer, slots in self.slots.items() if slots},
            {bundle: mask for bundle, mask in self._masks.items() if mask},
        )
