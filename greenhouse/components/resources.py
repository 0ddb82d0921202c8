"""Facts about a whole game, one of each to a world. Undo brings them all back."""

import re
from typing import Literal

from msgspec.structs import force_setattr

from greenhouse.checks import tuple_of
from greenhouse.components.effects import Effect, as_effect
from greenhouse.components.moves import Move
from greenhouse.ecs import Cell, Component, Mask, Value

Outcome = Literal["playing", "won", "lost"]


class Stream(Component):
    """The state of the game's one random generator."""

    state: int


class Score(Component):
    points: int = 0


class MovesLeft(Component):
    count: int


class TimeLeft(Component):
    milliseconds: int


class Offer(Component):
    """A choice that the player must make. While it stands, the only moves are a `Pick` of each option."""

    options: tuple[str, ...]

    def __post_init__(self) -> None:
        force_setattr(self, "options", tuple_of("an offer's options", self.options, str))  # type: ignore[arg-type]
        if not self.options or not all(re.fullmatch(r"[a-z0-9_.]{1,100}", word) for word in self.options):
            raise ValueError(
                "an offer needs options, each up to 100 small letters, digits, stops and underscores"
            )


class Grafted(Component):
    """The names of the grafts that are in force."""

    names: tuple[str, ...]


class Progress(Component):
    """How far each goal has come, and which have paid their bonus."""

    counts: tuple[int, ...]
    paid: tuple[int, ...] = ()


class Verdict(Component):
    """Whether the game is won, lost or still being played, and why."""

    outcome: Outcome = "playing"
    reason: str = ""
    stars: int = 0


# The rest matter only within a turn, and are never saved.


class Request(Value):
    """The move being played."""

    move: Move


class Cascade(Value):
    """The index of the clear step under way, or of the one before this fall."""

    index: int = 0


class Multiplier(Value):
    """While it is there, every step's points count so many times."""

    times: int


class Barren(Value):
    """While it is there, matches make no specials."""


class Finale(Value):
    """A win is being played out."""

    unsown: int
    """The spare moves that have yet to become specials."""


class Firing(Value):
    """A blast from `cell`. With no area, it is the own reach of the special there."""

    cell: Cell
    area: Mask | None = None
    effect: str | Effect | None = None
    """How it looks and sounds, if not like the special's own firing."""
    colour: str | None = None
    """If not the colour of the piece in `cell`."""
    origin: Cell | None = None
    """Where it spreads from, if not from `cell`."""

    def __post_init__(self) -> None:
        if not isinstance(self.area, int | None):
            raise TypeError("a firing's area must be a mask; write mask_of(*cells)")
        if self.effect is not None:
            as_effect(self.effect)


class Fuses(Value):
    """Firings that wait for the next clear step, and the specials that are spent on them."""

    firings: tuple[Firing, ...] = ()
    spent: Mask = 0
