"""All that a piece may import. The built-in pieces use nothing more."""

from greenhouse.actions.pieces import convert, fire, hit, spread
from greenhouse.actions.stream import draw
from greenhouse.art.forms import Form
from greenhouse.art.pen import Pen
from greenhouse.components.catalog import ANY_GEM, Demo, GoalType, Pair, Piece, Special
from greenhouse.components.events import (
    Cleared,
    Damaged,
    Dealt,
    Delivered,
    Fired,
    Formed,
    Matched,
    Moved,
    Stuck,
)
from greenhouse.components.groups import Group, Shape
from greenhouse.components.level import Goal, Level, Problem
from greenhouse.components.resources import Cascade, Firing, Progress, Score
from greenhouse.components.sounds import Note, Sound
from greenhouse.components.traits import (
    BLOCKERS,
    GROUND,
    PIECES,
    Brittle,
    Colour,
    Deliverable,
    Exit,
    Falls,
    FallsTo,
    Fires,
    Health,
    Heavy,
    Hides,
    HurtByNeighbours,
    Kind,
    Pins,
    Plain,
    Seals,
    Shields,
    Solid,
    Spreads,
    Swappable,
)
from greenhouse.ecs.cells import EVERYWHERE, Cell, Mask, around, beside, cells_of, column_of, mask_of, row_of
from greenhouse.ecs.schedule import System
from greenhouse.ecs.values import Bundle, Component, Event
from greenhouse.ecs.world import World
from greenhouse.files.table import Table
from greenhouse.queries.board import free, unsealed
from greenhouse.queries.segments import slopes

__all__ = [
    "ANY_GEM",
    "BLOCKERS",
    "EVERYWHERE",
    "GROUND",
    "PIECES",
    "Brittle",
    "Bundle",
    "Cascade",
    "Cell",
    "Cleared",
    "Colour",
    "Component",
    "Damaged",
    "Dealt",
    "Deliverable",
    "Delivered",
    "Demo",
    "Event",
    "Exit",
    "Falls",
    "FallsTo",
    "Fired",
    "Fires",
    "Firing",
    "Form",
    "Formed",
    "Goal",
    "GoalType",
    "Group",
    "Health",
    "Heavy",
    "Hides",
    "HurtByNeighbours",
    "Kind",
    "Level",
    "Mask",
    "Matched",
    "Moved",
    "Note",
    "Pair",
    "Pen",
    "Piece",
    "Pins",
    "Plain",
    "Problem",
    "Progress",
    "Score",
    "Seals",
    "Shape",
    "Shields",
    "Solid",
    "Sound",
    "Special",
    "Spreads",
    "Stuck",
    "Swappable",
    "System",
    "Table",
    "World",
    "around",
    "beside",
    "cells_of",
    "column_of",
    "convert",
    "draw",
    "fire",
    "free",
    "hit",
    "mask_of",
    "row_of",
    "slopes",
    "spread",
    "unsealed",
]
