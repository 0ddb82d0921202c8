"""Which pieces a blocker holds in place, seals or hides, and where a trait is."""

from collections.abc import Iterable
from typing import TypeVar

from greenhouse.components.traits import PIECES, Colour, Heavy, Hides, Pins, Seals
from greenhouse.ecs import Cell, Component, Entity, Key, Mask, World, entity_at
from greenhouse.model import Level

C = TypeVar("C", bound=Component)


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


def everywhere(world: World, kind: type[C]) -> list[tuple[C, Mask]]:
    """The cells for each value of a component, layer by layer."""
    layers = world[Level].catalog.depths if world.where(kind) else ()
    return [found for layer in layers for found in world.split(kind, layer).items()]


def pieces_in(world: World, cells: Iterable[Cell]) -> list[Entity | None]:
    """Which entities are in these cells, so as to notice later that they have moved."""
    return [entity_at(world, PIECES, cell) for cell in cells]
