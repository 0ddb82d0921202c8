"""Reading a Numberweave level file."""

from dataclasses import replace

from greenhouse.ecs import MAX_SIDE
from greenhouse.files.table import Table
from greenhouse.levels.board import read_size
from greenhouse.model import Level
from greenhouse.modes.weave.components import WeaveRules

MOST_LEVELS = 100


def read_weave(file: Table, level: Level) -> Level:
    level = read_size(file.table("board"), level)
    rules = WeaveRules(
        weaves_a_level=file.integer("weaves_a_level"),
        rise_every=file.integers("rise_every", 1, 1000, MOST_LEVELS),
        highest_dealt=file.integers("highest_dealt", 1, 100, MOST_LEVELS),
        gain_from=file.integers("gain_from", 2, MAX_SIDE**2, MAX_SIDE),
        points=file.integer("points"),
        opening_rises=file.integer("opening_rises", 1, level.rows),
        fewest_tiles=file.integer("fewest_tiles", 0, level.rows * level.cols),
        drifts=file.flag("drifts", False),
    )
    return replace(level, rules=rules)
