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
from greenhouse.model.grafts import Deed, Graft
from greenhouse.model.level import Level, as_written, grafts_of, mode_of, with_grafts
from greenhouse.model.mod import Installed, Mod, all_pieces
from greenhouse.model.mode import Figures, FullMode, Mode, Player, Reviewing, Thinking, declared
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
    "ANY_GEM", "DEFAULT_MODE", "FAULTS", "Booster", "Catalog", "Cells", "Deed", "Demo", "Figures", "FullMode", "Goal",
    "GoalType", "Graft", "Installed", "Level", "LevelError", "Mod", "Mode", "MoveRules", "MoveType", "Pair", "Piece",
    "Player", "Problem", "Readout", "Reviewing", "Special", "Thinking", "all_pieces", "as_written", "audit", "belongs_to", "blame",
    "component_types", "declared", "describe_fault", "empty_world", "grafts_of", "is_unexplained", "looks_of", "mode_of", "near_miss",
    "schedule_for", "schedule_of", "spare_mods", "used_mods", "with_grafts", "world_for",
]  # fmt: skip
