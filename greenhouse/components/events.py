"""What the rules report. Score, goals, effects and sound each read these without the rules knowing."""

from greenhouse.components.effects import Effect, as_effect
from greenhouse.components.groups import Group
from greenhouse.components.resources import Outcome
from greenhouse.ecs import Bundle, Cell, Event, Mask, cells_of


class Swapped(Event):
    source: Cell
    target: Cell


class Boosted(Event):
    name: str


class Acted(Event):
    """A move of a declared type is being played."""

    name: str
    cells: tuple[Cell, ...]


class Waited(Event):
    milliseconds: int


class Picked(Event):
    option: str


class Triggered(Event):
    """A graft has acted on these cells. `points` is what that added to the score, by `times` or outright."""

    graft: str
    cells: Mask = 0
    points: int = 0
    times: float = 1


class Matched(Event):
    group: Group


class Formed(Event):
    """A match made a special out of the gem that `was` there."""

    cell: Cell
    piece: Bundle
    was: Bundle


class Converted(Event):
    """A piece became another by some means other than a match."""

    cell: Cell
    piece: Bundle


class Fired(Event):
    cell: Cell
    area: Mask
    effect: str | Effect
    colour: str | None = None

    @property
    def cells(self) -> list[Cell]:
        return cells_of(self.area)


class Shown(Event):
    """An effect that changes nothing."""

    cell: Cell
    effect: str | Effect

    def __post_init__(self) -> None:
        as_effect(self.effect)


class Damaged(Event):
    """Something with health took a hit. `piece` is as it was before."""

    cell: Cell
    piece: Bundle
    broke: bool


class Cleared(Event):
    """A piece left the board: in a group if `matched`, otherwise by a blast."""

    cell: Cell
    piece: Bundle
    matched: bool


class Moved(Event):
    """Pieces went from one cell to another, all at once."""

    moves: tuple[tuple[Cell, Cell], ...]


class Slid(Event):
    """The way that each piece of a `Moved` went, cell by cell, on a level where pieces slide."""

    routes: tuple[tuple[Cell, ...], ...]


class Dealt(Event):
    """New pieces dropped in."""

    cells: tuple[Cell, ...]


class Delivered(Event):
    cell: Cell
    piece: Bundle


class Produced(Event):
    """Something came out of this cell, and flies to the goal that is about it."""

    cell: Cell
    piece: Bundle


class Spread(Event):
    cell: Cell
    piece: Bundle


class Scored(Event):
    points: int
    cascade: int = 0


class GoalMet(Event):
    """The goal at this place in the level's list is complete and has paid."""

    goal: int
    points: int


class CashedIn(Event):
    """A win turned spare moves into points: all of them, or those of one wave of the finale."""

    moves: int
    points: int


class Bloomed(Event):
    """The finale is over."""


class Reshuffled(Event):
    pass


class Stuck(Event):
    """No reshuffle gives a legal swap. A system in the `rescue` phase may still save the game."""


class Ended(Event):
    outcome: Outcome
    reason: str
