"""What an entity on the board is, and what it can do. Systems branch on these, never on a name."""

from typing import Final, Literal

from msgspec.structs import force_setattr

from greenhouse.checks import check_choice
from greenhouse.ecs import Cell, Component

GROUND: Final = "ground"
PIECES: Final = "pieces"
BLOCKERS: Final = "blockers"

Way = Literal["up", "down", "left", "right"]
STEPS: Final[dict[Way, Cell]] = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


class Kind(Component):
    """The name of the entity's declaration in the catalog."""

    name: str


class Colour(Component):
    """Matches with other pieces of this colour."""

    name: str


class Health(Component):
    """Hits left. A piece without it goes in one hit; anything else without it cannot be hurt."""

    points: int = 1


class Plain(Component):
    """An ordinary gem: it can be dealt, covered and turned into a special."""


class Fires(Component):
    """A special: any swap of it is legal, and it goes off when it is reached."""


class Falls(Component):
    """Slides down into gaps."""


class Swappable(Component):
    """The player may move it."""


class Heavy(Component):
    """May be pushed down without a match, and keeps its place in a reshuffle."""


class Shields(Component):
    """Stops a hit from reaching the layers beneath. Without `Health` it is never hurt itself."""


class Deliverable(Component):
    """Leaves the board when it rests on an exit."""


class Exit(Component):
    """Takes a deliverable piece off the board."""


class Pins(Component):
    """The piece in this cell neither swaps nor falls, and nothing falls through."""


class Seals(Component):
    """The piece in this cell does not match or fire, and hits stop here."""


class Solid(Component):
    """Leaves no room for a piece in its cell."""


class Hides(Component):
    """The player cannot see the piece in this cell, so neither can hints or bots."""


class HurtByNeighbours(Component):
    """A match beside it is a hit."""


class Immune(Component):
    """No match or blast hurts it. A system still can."""


class Choosy(Component):
    """Only a match or a blast of its own `Colour` hurts it."""


class Countdown(Component):
    """It must be cleared within so many moves. Bots and seekers make it their first care."""

    moves: int = 9


class Brittle(Component):
    """Goes in one hit, whatever its health."""


class Spreads(Component):
    """More of it may appear, so a goal may ask for more than the board starts with."""


class FallsTo(Component):
    """Alters the fall map: what leaves this cell arrives there, not in the cell below."""

    cell: Cell


class Rank(Component):
    """A tile's number."""

    number: int = 1


class CarriesTo(Component):
    """A system takes what rests in this cell on to that one. Level checks and hints follow it."""

    cell: Cell


class Pulls(Component):
    """What is in this cell falls that way."""

    way: Way

    def __post_init__(self) -> None:
        check_choice("way", self.way, STEPS)

    @property
    def turn(self) -> int:
        """The degrees by which a pen must turn for its down to be this way."""
        return {"down": 0, "left": 90, "up": 180, "right": 270}[self.way]


class Wall(Component):
    """Nothing is swapped, and nothing falls, across these sides of its cell."""

    sides: tuple[Way, ...]
    swaps: bool = True
    falls: bool = True

    def __post_init__(self) -> None:
        written: object = self.sides
        force_setattr(self, "sides", (written,) if isinstance(written, str) else tuple(self.sides))  # type: ignore[arg-type]
        for side in self.sides:
            check_choice("side", side, STEPS)


class StopsBlasts(Component):
    """A blast that hits it spares what lies straight behind it."""


class Unbreakable(Component):
    """A hit is reported, and takes nothing from it."""
