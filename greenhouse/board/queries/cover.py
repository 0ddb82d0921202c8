"""Which pieces are free, unsealed or hidden."""

from collections.abc import Iterable

from greenhouse.components.traits import PIECES, Colour, Heavy, Hides, Pins, Seals
from greenhouse.ecs import Cell, Entity, Key, Mask, Place, World, remembered


def free(world: World, key: Key = PIECES) -> Mask:
    """The pieces that nothing pins; with a component, only those that have it."""
    return world.where(key, PIECES) & ~world.where(Pins)


def unsealed(world: World, key: Key = PIECES) -> Mask:
    """The pieces that can match and be hit; with a component, only those that have it."""
    return world.where(key, PIECES) & ~world.where(Seals)


def hidden(world: World) -> Mask:
    """The pieces that the player cannot see. A heavy one shows through its cover."""
    return world.where(Hides) & world.where(PIECES) & ~world.where(Heavy)


def colour_masks(world: World) -> dict[Colour, Mask]:
    """The unsealed pieces of each colour on the board, in no fixed order."""
    masks = world.split(Colour, PIECES)
    if sealed := world.where(Seals):
        return {colour: mask & ~sealed for colour, mask in masks.items()}
    return masks


def pieces_in(world: World, cells: Iterable[Cell]) -> list[Entity | None]:
    """Which pieces are in these cells, so as to notice later that they have moved."""
    return list(map(_pieces(world).get, cells))


@remembered
def _pieces(world: World) -> dict[Cell, Entity]:
    return {place.cell: entity for entity, place, _ in world.query(Entity, Place, PIECES)}
