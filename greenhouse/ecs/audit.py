"""Checking a world's index against its components."""

from greenhouse.ecs.entities import Entity
from greenhouse.ecs.index import GridIndex
from greenhouse.ecs.values import Bundle, Place
from greenhouse.ecs.world import World


def rebuilt_index(world: World) -> GridIndex:
    """A new index, made from nothing but the components in esper."""
    index = GridIndex()
    for entity, place, bundle in world.query(Entity, Place, Bundle):
        index.add(place.cell, entity, bundle)
    return index


def index_agrees(world: World) -> bool:
    return world._index == rebuilt_index(world)
