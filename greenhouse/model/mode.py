"""How a game is declared: one record, which is all that shared code knows of it."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import lru_cache
from random import Random
from typing import Any, Final, TypeVar

from greenhouse.checks import WrongAnswerError, check_function, check_kind, freeze, tuple_of
from greenhouse.components.moves import Move, Pick, Wait
from greenhouse.components.resources import MovesLeft, Request, TimeLeft, Verdict
from greenhouse.ecs import Component, Event, Phases, System, World
from greenhouse.files.table import Table
from greenhouse.model.declarations import AnyLevel, Booster, GoalType, Piece, Readout
from greenhouse.model.grafts import Graft
from greenhouse.model.move_types import MoveRules, MoveType
from greenhouse.model.problems import Problem
from greenhouse.references import Reference

T = TypeVar("T")
Thinking = Generator[None, None, T]
"""A search that pauses after each move that it tries, so that the window can spread it over frames."""
AnyGame = Any
"""An `Engine`, which is built on this module."""
Player = Callable[[AnyGame, Random], Move]
AS_USUAL: Final[Any] = None
"""Stands for the default game's, until a mod's game joins a catalog."""


class Figures(dict[str, int]):
    """What one game adds to the player's statistics."""

    def add(self, *names: str, count: int = 1) -> None:
        for name in names if count else ():
            self[name] = self.get(name, 0) + count

    def best(self, name: str, value: int) -> None:
        self[name] = max(self.get(name, 0), value)


@dataclass(frozen=True, kw_only=True, eq=False)
class Mode:
    """A game. Whatever a mod's game leaves unsaid is as in the default one."""

    name: str
    title: str = ""
    rule: str = ""
    """How it is played, in a line or two for the card before a game."""
    moves: tuple[MoveType | MoveRules | str, ...] = ("swap",)
    """Its own types of move, and the names of any others."""
    matching: bool = True
    """Whether pieces of one colour in a line are a match."""
    beats: Phases = field(default_factory=dict)
    systems: tuple[System, ...] = ()
    turn: Callable[[World], Iterator[str]] = AS_USUAL
    """Names the beats of one turn, one at a time."""
    open: Callable[[World], None] = AS_USUAL
    """Fills an empty world with the opening board."""
    configure: Callable[[Table, AnyLevel], AnyLevel] | None = None
    """Reads its own keys from a level file."""
    pieces: tuple[Piece, ...] = ()
    goals: tuple[GoalType, ...] = ()
    starts_with: tuple[Component, ...] = ()
    """Resources of its own, which are saved."""
    readouts: tuple[Readout, ...] = ()
    worth: Callable[[World], float] | None = None
    """What a position promises, in points. The plain bot adds it to the score."""
    fresh_seeds: bool = False
    """The window deals each game from a new seed, not from the level's."""
    for_score: bool = False
    """It cannot be won, so every run counts, even one that is given up."""
    grafts: tuple[Graft, ...] = ()
    """The grafts that its systems may put in force."""

    def __post_init__(self) -> None:
        name = self.name
        freeze(self, name, systems=System, pieces=Piece, goals=GoalType, starts_with=Component)
        freeze(self, name, readouts=Readout, moves=object, grafts=Graft)
        for move in self.moves:
            if not isinstance(move, str | MoveRules):
                check_kind(f"the moves of {name}", move, MoveType)
        if not self.moves:
            raise ValueError(f"{name} needs at least one type of move")
        for part in ("title", "rule"):
            check_kind(f"the {part} of {name}", getattr(self, part), str)
        for part in ("turn", "open", "worth"):
            if (function := getattr(self, part)) is not None:
                check_function(f"`{part}` of {name}", function, "world")
        for beat, phases in self.beats.items():
            if not isinstance(phases, Mapping):
                raise TypeError(f'the beat "{beat}" must be a dict of phases, such as {{"act": [system]}}')
            for phase, systems in phases.items():
                for system in tuple_of(f'the phase "{phase}"', systems, object):
                    check_function(f'each system of the phase "{phase}"', system, "world")


def declared(mode: Mode) -> dict[str, Any]:
    return {part.name: getattr(mode, part.name) for part in fields(mode)}


@dataclass(frozen=True, kw_only=True)
class Reviewing:
    """How a game's moves are judged afterwards."""

    appraiser: Callable[[World], Callable[[World], float]]
    """Given the position before a move: what any position after it is worth."""
    unit: str
    """What that is counted in, such as "points"."""
    candidates: Callable[[AnyGame], Thinking[Sequence[Move]]] | None = None
    """The moves to compare, if they are not just the legal ones."""
    coached: Callable[[AnyGame, int], Move | None] = lambda game, moves_made: None
    """The move that the game shows to a newcomer, which is not held against them."""


@dataclass(frozen=True, kw_only=True, eq=False)
class FullMode(Mode):
    """A game as a catalog holds it, and what `greenhouse/modes/NAME/__init__.py` calls MODE.

    What it adds leans on the game's insides, and so is not promised to mods.
    """

    read: Callable[[Table, AnyLevel], AnyLevel] = AS_USUAL
    """Reads its board and its other keys from a level file. With none, it is filled in as a mod's game is."""
    status: Callable[[World], dict[str, Any]] = lambda world: {}
    wording: Callable[[AnyLevel], Iterable[tuple[str, str]]] = lambda level: ()
    """The lines for a player that its own level keys hold, each after the name of its key."""
    borrows: bool = False
    """It had no `read`, so `filled_in` has given it the default game's pieces, beats and level keys."""
    from_mod: bool = False
    usual_level: str | None = None
    """The level that comes first in the menu, and lends its keys to a board written as text. By default, the first."""
    boosters: tuple[Booster, ...] = ()
    other_moves: tuple[MoveType, ...] = ()
    """Types of move that a level may ask for besides the usual ones."""
    latecomers: tuple[Piece, ...] = ()
    """Its pieces that are newer than the mod API. Each gives way to a mod that has taken its name or glyph."""

    graft_systems: tuple[System, ...] = ()
    """The systems that call grafts' hooks. They are added to any game that has grafts."""
    count: Callable[[Figures, Event], None] = lambda figures, event: None
    """Adds an event of its own to the statistics."""
    hint: Callable[[AnyGame], Thinking[Move]] | None = None
    """With none, the plain bot gives hints."""
    players: Mapping[str, Player] = field(default_factory=dict)
    """The bots that `greenhouse rate` uses unless it is told otherwise. "random" and "hint" can always be asked for."""

    remedies: Mapping[str, Problem] = field(default_factory=dict)
    """What an author should change if the hint keeps losing, by the reason. With any, `check` plays the level."""

    showcase: Callable[[Graft], str] | None = None
    """The text of a level on which a mod's graft is soon in force, for `mods test`."""
    rated_moves: int = 1000
    """A bot stops after this many moves, since some games never end."""
    reviewing: Reviewing | None = None
    """How its moves are judged afterwards. With none, a review goes by the score."""
    presenter: str | None = None
    """A class in its folder's presenter.py, which only a window imports. With none, it is shown plainly."""
    campaign: bool = False
    """Its shipped levels open one after another."""
    daily: str | None = None
    """The level that is dealt from each day's seed."""
    generate: Callable[[int, Any], Thinking[str]] | None = None
    """The text of a new level, from a seed and a catalog. With this, the daily level has no file."""
    keeps_best: bool = True

    @property
    def reference(self) -> Reference:
        return Reference(f"greenhouse.modes.{self.name}", "MODE")

    @property
    def move_names(self) -> tuple[str, ...]:
        return tuple(move if isinstance(move, str) else move.name for move in self.moves)


def _has_run_out(world: World) -> bool:
    moves, time = world.get(MovesLeft), world.get(TimeLeft)
    return bool((moves and moves.count <= 0) or (time and time.milliseconds <= 0))


@lru_cache(maxsize=64)
def filled_in(mode: Mode, usual: FullMode) -> FullMode:
    """A game with the default game's reader and with its beats, turn and opening where it has none."""
    beats = {**usual.beats, "run_out": {"verdict": usual.beats["judge"]["verdict"]}, **mode.beats}

    def turn(world: World) -> Iterator[str]:
        its_own = mode.turn is not AS_USUAL and not isinstance(world[Request].move, Wait | Pick)
        script = mode.turn if its_own else usual.turn
        for beat in script(world):
            if beat not in beats:
                raise WrongAnswerError(script, beat, f"names of beats ({', '.join(beats)})")
            yield beat
        if world[Verdict].outcome == "playing" and _has_run_out(world):
            yield "run_out"

    def status(world: World) -> dict[str, Any]:
        return usual.status(world) | (mode.status(world) if isinstance(mode, FullMode) else {})

    said = declared(mode)
    said |= {
        "read": usual.read,
        "status": status,
        "borrows": True,
        "from_mod": not isinstance(mode, FullMode),
    }
    said |= {"beats": beats, "turn": turn, "open": usual.open if mode.open is AS_USUAL else mode.open}
    return FullMode(**said)
