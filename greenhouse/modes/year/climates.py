"""The shipped years, called climates: which are unlocked, and the code by which a seed is shared."""

import re
from itertools import pairwise
from typing import Final

from greenhouse.board.writes.stream import MAX_SEED
from greenhouse.storage.profile import Profile

CLIMATES: Final = ("garden/year", *(f"garden/year{number}" for number in range(2, 7)))


def is_open(profile: Profile, climate: str) -> bool:
    place = CLIMATES.index(climate)
    return place == 0 or profile.record(CLIMATES[place - 1]).stars > 0


def climate_after(level: str) -> str | None:
    return dict(pairwise(CLIMATES)).get(level)


def seed_code(level: str, seed: int) -> str:
    """A code such as "Y2-1234". A player's own level gets the bare seed, for `greenhouse play --seed`."""
    return f"Y{CLIMATES.index(level) + 1}-{seed}" if level in CLIMATES else str(seed)


def read_seed_code(text: str) -> tuple[str, int] | None:
    """The climate and the seed of a code anywhere in pasted text. A number alone is a seed of the first climate."""
    found = re.search(r"(?i)\bY([0-9])\s*[-\u2010-\u2015]\s*([0-9]{1,10})\b", text)
    number, seed = found.groups() if found else ("1", text.strip())
    if re.fullmatch("[0-9]{1,10}", seed) and 1 <= int(number) <= len(CLIMATES) and int(seed) <= MAX_SEED:
        return CLIMATES[int(number) - 1], int(seed)
    return None
