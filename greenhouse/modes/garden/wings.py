"""The campaign's wings and their repairs, as data/wings.toml has them."""

from functools import cache

import msgspec

from greenhouse.ecs import Value
from greenhouse.files.shipped import shipped_table

BEDS_A_WING = 12


class RepairStyle(Value):
    """One of the styles in which a repair can be made."""

    name: str
    title: str
    colour: str


class Repair(Value):
    name: str
    title: str
    text: str
    cost: int
    at: tuple[float, float]
    styles: tuple[RepairStyle, ...] = ()
    after: str = ""
    """A repair without which this one would make no sense."""
    earned: int = 0
    """For an ornament: the stars that its own wing's beds must have."""

    @property
    def ornament(self) -> bool:
        return self.earned > 0


class Wing(Value):
    name: str
    scene: str
    floor: tuple[str, str]
    pots: str
    hard: tuple[int, ...]
    repairs: tuple[Repair, ...]

    @property
    def beds(self) -> range:
        """Their numbers, from 1."""
        first = wings().index(self) * BEDS_A_WING + 1
        return range(first, first + BEDS_A_WING)

    @property
    def essentials(self) -> list[Repair]:
        return [repair for repair in self.repairs if not repair.ornament]

    def key(self, repair: Repair) -> str:
        """What a profile stores it as."""
        return f"{self.scene}/{repair.name}"


@cache
def wings() -> list[Wing]:
    return msgspec.convert(shipped_table("wings")["wings"], list[Wing])


def wing_of(bed: int | None) -> Wing:
    """A bed outside the campaign is shown in the first."""
    return wings()[((bed or 1) - 1) // BEDS_A_WING]
