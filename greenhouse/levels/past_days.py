"""Names and seeds of past daily levels.

Each past day is a level of its own, such as "garden/daily/2026-12-01", so it has its own records and does not
count towards a streak.
"""

import re
from datetime import date

from greenhouse.model import Catalog, FullMode


def seed_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def day_with_seed(seed: int) -> date | None:
    try:
        return date(seed // 10_000, seed // 100 % 100, seed % 100)
    except ValueError:
        return None


def past_day_name(daily: str, day: date) -> str:
    return f"{daily}/{day.isoformat()}"


def past_day(name: str, catalog: Catalog) -> tuple[FullMode, date] | None:
    """The game and the date that a name stands for, or None if it is not a past day's."""
    daily, _, written = name.rpartition("/")
    mode = next((mode for mode in catalog.modes.values() if mode.daily == daily), None)
    day = re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", written) and day_with_seed(
        int(written.replace("-", ""))
    )
    return (mode, day) if mode and day else None
