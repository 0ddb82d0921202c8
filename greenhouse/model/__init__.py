"""What a level, a piece, a mode and a catalog are, and their validation."""

from greenhouse.model.catalog import Catalog, Installed
from greenhouse.model.declarations import (
    ANY_GEM,
    DEFAULT_MODE,
    Booster,
    Demo,
    Goal,
    GoalType,
    Mod,
    Pair,
    Piece,
    Special,
    component_types,
    looks_of,
)
from greenhouse.model.faults import FAULTS, blame, describe_fault, is_unexplained
from greenhouse.model.level import Level, mode_of
from greenhouse.model.mode import Figures, Mode, Player, Thinking, swap_from
from greenhouse.model.problems import LevelError, Problem
from greenhouse.model.worlds import empty_world, schedule_for

__all__ = [
    "ANY_GEM",
    "DEFAULT_MODE",
    "FAULTS",
    "Booster",
    "Catalog",
    "Demo",
    "Figures",
    "Goal",
    "GoalType",
    "Installed",
    "Level",
    "LevelError",
    "Mod",
    "Mode",
    "Pair",
    "Piece",
    "Player",
    "Problem",
    "Special",
    "Thinking",
    "blame",
    "component_types",
    "describe_fault",
    "empty_world",
    "is_unexplained",
    "looks_of",
    "mode_of",
    "schedule_for",
    "swap_from",
]  # fmt: skip
