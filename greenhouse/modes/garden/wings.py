"""The campaign's four wings and their repairs, read from data/wings.toml."""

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
    """Something in a wing that stars can buy. `at` is the place of its tag in the scene."""

    name: str
    title: str
    text: str
    cost: int
    at: tuple[float, float]
    styles: tuple[RepairStyle, ...] = ()
    after: str = ""
    """The name of a repair that must be made first."""
    earned: int = 0
    """For an ornament, which is an optional extra: the stars that the beds of its own wing must have."""

    @property
    def ornament(self) -> bool:
        return self.earned > 0


class Wing(Value):
    """Twelve beds of the campaign, with their scene, the colours of their floor and pots, and their repairs."""

    name: str
    scene: str
    floor: tuple[str, str]
    pots: str
    hard: tuple[int, ...]
    repairs: tuple[Repair, ...]

    @property
    def beds(self) -> range:
        """The numbers of its beds, counting from 1 through the whole campaign."""
        first = wings().index(self) * BEDS_A_WING + 1
        return range(first, first + BEDS_A_WING)

    @property
    def essentials(self) -> list[Repair]:
        return [repair for repair in self.repairs if not repair.ornament]

    def key(self, repair: Repair) -> str:
        """The name under which the profile stores a repair."""
        return f"{self.scene}/{repair.name}"


@cache
def wings() -> list[Wing]:
    return msgspec.convert(shipped_table("wings")["wings"], list[Wing])


def wing_of(bed: int | None) -> Wing:
    """The wing of the bed with this number. A bed outside the campaign is shown in the first."""
    return wings()[((bed or 1) - 1) // BEDS_A_WING]
