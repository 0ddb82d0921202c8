"""Worlds over esper, the grid index and the schedule. Knows no game."""

from greenhouse.ecs.cells import (
    BIT,
    EVERYWHERE,
    MAX_SIDE,
    STRIDE,
    Cell,
    Mask,
    around,
    beside,
    block,
    cells_of,
    column_of,
    mask_of,
    neighbours,
    row_of,
)
from greenhouse.ecs.entities import Entity
from greenhouse.ecs.index import Key
from greenhouse.ecs.schedule import (
    Beat,
    Phases,
    RuleSystem,
    Runner,
    Schedule,
    System,
    Turn,
    begin_beat,
    begin_turn,
)
from greenhouse.ecs.snapshots import Snapshot
from greenhouse.ecs.stage import Stage
from greenhouse.ecs.values import Bundle, Component, Event, Place, Value
from greenhouse.ecs.world import World, remembered

__all__ = [
    "BIT", "EVERYWHERE", "MAX_SIDE", "STRIDE", "Beat", "Bundle", "Cell", "Component", "Entity", "Event",
    "Key", "Mask", "Phases", "Place", "RuleSystem", "Runner", "Schedule", "Snapshot", "Stage", "System",
    "Turn", "Value", "World", "around", "begin_beat", "begin_turn", "beside", "block", "cells_of",
    "column_of", "mask_of", "neighbours", "remembered", "row_of",
]  # fmt: skip
