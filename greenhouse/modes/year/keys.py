"""Reading the [year] section of a level file."""

from greenhouse.modding import Level, Table
from greenhouse.modes.year.state import MONTHS, PASS, WEATHER, Climate

MOST_GRAFTS = 6
BLASTED_PIECE = 60
"""The points for a blasted piece: twice what a bed pays, or a wider blast would hardly be worth a graft."""


def configure(file: Table, level: Level) -> Level:
    if level.moves is None:
        raise file.error("moves", "is missing; give the moves of a month, such as 10")
    if file.tables("goals", []):
        raise file.error("goals", "a year has none, but harvests; set those in year.harvests")
    section, known = file.table("year"), level.catalog.grafts
    harvests = section.integers("harvests", 1, 10**15, MONTHS)
    if len(harvests) != MONTHS:
        raise section.error(
            "harvests", f"lists {len(harvests)}; it needs one for each of the {MONTHS} months"
        )
    weather = tuple(name for name, graft in known.items() if graft.family == WEATHER)
    grafts = tuple(name for name in known if name not in (*weather, PASS))
    climate = Climate(
        harvests=harvests,
        grafts=section.choices("grafts", grafts, grafts),
        weather=section.choices("weather", weather, weather),
        start_with=section.choices("start_with", grafts, ()),
        most_grafts=section.integer("most_grafts", 1, MOST_GRAFTS, MOST_GRAFTS),
        offered=section.integer("offered", 1, 3, 3),
        most_carried=section.integer("most_carried", 0, 99, 2),
        pass_moves=section.integer("pass_moves", 0, 99, 2),
        harshness=section.integer("harshness", 1, 2, 1),
    )
    if len(climate.start_with) > climate.most_grafts:
        raise section.error("start_with", f"lists more than the {climate.most_grafts} that can be held")
    section.finish()
    return level.changed(balance={"points.blasted_piece": BLASTED_PIECE}).with_option("climate", climate)
