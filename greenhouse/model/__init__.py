"""What a level, a piece, a mode and a catalog are, and their validation."""

from greenhouse.model.catalog import Catalog
from greenhouse.model.declarations import (
    ANY_GEM,
    DEFAULT_MODE,
    Booster,
    Demo,
    Goal,
    GoalType,
    Pair,
    Piece,
    Readout,
    Special,
    component_types,
    looks_of,
)
from greenhouse.model.faults import FAULTS, belongs_to, blame, describe_fault, is_unexplained
from greenhouse.model.level import Level, mode_of
from greenhouse.model.mod import Installed, Mod, all_pieces
from greenhouse.model.mode import Figures, FullMode, Mode, Player, Thinking
from greenhouse.model.move_types import Cells, MoveRules, MoveType
from greenhouse.model.names import near_miss
from greenhouse.model.problems import LevelError, Problem
from greenhouse.model.worlds import (
    audit,
    empty_world,
    schedule_for,
    schedule_of,
    spare_mods,
    used_mods,
    world_for,
)

__all__ = [
    "ANY_GEM", "DEFAULT_MODE", "FAULTS", "Booster", "Catalog", "Cells", "Demo", "Figures", "FullMode", "Goal",
    "GoalType", "Installed", "Level", "LevelError", "Mod", "Mode", "MoveRules", "MoveType", "Pair", "Piece",
    "Player", "Problem", "Readout", "Special", "Thinking", "all_pieces", "audit", "belongs_to", "blame",
    "component_types", "describe_fault", "empty_world", "is_unexplained", "looks_of", "mode_of", "near_miss",
    "schedule_for", "schedule_of", "spare_mods", "used_mods", "world_for",
]  # fmt: skip
