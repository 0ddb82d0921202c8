"""A world's entities, for those who follow one from cell to cell or check the index against them."""

import esper

from greenhouse.ecs.cells import Cell
from greenhouse.ecs.index import GridIndex
from greenhouse.ecs.values import Bundle, Component, Place
from greenhouse.ecs.world import World


def census(world: World) -> dict[int, tuple[Cell, Bundle]]:
    layers = world._index.slots.values()
    return {entity: (cell, bundle) for layer in layers for cell, (entity, bundle) in layer.items()}


def rebuilt_index(world: World) -> GridIndex:
    """A new index, made from nothing but the components in esper."""
    world._enter()
    index = GridIndex()
    for entity, place in esper.get_component(Place):
        held: tuple[Component, ...] = esper.components_for_entity(entity)
        index.add(place.cell, entity, Bundle(place.layer, *(part for part in held if part is not place)))
    return index


def index_agrees(world: World) -> bool:
    return world._index == rebuilt_index(world)
