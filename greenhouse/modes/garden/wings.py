"""How each wing of the campaign looks."""

from functools import cache

import msgspec

from greenhouse.art.backdrop import Light
from greenhouse.ecs import Value
from greenhouse.files.shipped import shipped_table

BEDS_A_WING = 12


class Wing(Value):
    name: str
    floor: tuple[str, str]
    trellis: str
    light: Light


@cache
def wings() -> list[Wing]:
    return msgspec.convert(shipped_table("wings")["wings"], list[Wing])


def wing_number(bed: int | None) -> int:
    """From 0. A bed outside the campaign is shown in the first."""
    return ((bed or 1) - 1) // BEDS_A_WING
