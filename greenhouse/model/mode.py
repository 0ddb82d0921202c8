"""How a game is declared: one record, which is all that shared code knows of it."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from greenhouse.components.moves import Move, Swap
from greenhouse.ecs import Cell, Component, Event, Phases, World
from greenhouse.files.table import Table
from greenhouse.model.declarations import AnyLevel, Booster, GoalType, Piece
from greenhouse.references import Reference

T = TypeVar("T")
Thinking = Generator[None, None, T]
"""A search that pauses after each move that it tries, so that the window can spread it over frames."""
AnyGame = Any
"""An `Engine`, which is built on this module."""
Player = Callable[[AnyGame, Random], Move]


class Figures(dict[str, int]):
    """What one game adds to the player's statistics."""

    def add(self, *names: str, count: int = 1) -> None:
        for name in names if count else ():
            self[name] = self.get(name, 0) + count

    def best(self, name: str, value: int) -> None:
        self[name] = max(self.get(name, 0), value)


def _class_word(move: Move) -> str:
    return type(move).__name__.lower()


def _first_legal(game: AnyGame) -> Thinking[Move]:
    yield
    first: Move = game.legal_moves()[0]
    return first


def swap_from(word: str, cells: tuple[Cell, ...]) -> Move | None:
    return Swap(*cells) if word == "swap" and len(cells) == 2 else None


@dataclass(frozen=True, kw_only=True, eq=False)
class Mode:
    """What `greenhouse/modes/NAME/__init__.py` calls MODE."""

    name: str
    systems: Phases
    turn: Callable[[World], Iterator[str]]
    """Names the beats of one turn, one at a time."""
    open: Callable[[World], None]
    """Fills an empty world with the opening board."""
    status: Callable[[World], dict[str, Any]] = lambda world: {}

    read: Callable[[Table, AnyLevel], AnyLevel]
    """Reads its keys from a level file."""
    usual_level: str | None = None
    """It leads its game's levels in the menu, and lends its keys to a board written as text. Otherwise the first does."""
    pieces: tuple[Piece, ...] = ()
    goals: tuple[GoalType, ...] = ()
    boosters: tuple[Booster, ...] = ()
    starts_with: tuple[Component, ...] = ()
    """Resources of its own, which are saved."""

    legal_moves: Callable[[World], Sequence[Move]]
    checked: Callable[[World, Move], Move]
    """Returns a legal move in its plain form, and raises `IllegalMove` for any other."""
    move_word: Callable[[Move], str] = _class_word
    """What stands before a move's cells in a replay."""
    move_from: Callable[[str, tuple[Cell, ...]], Move | None] = swap_from

    count: Callable[[Figures, Event], None] = lambda figures, event: None
    """Adds an event of its own to the statistics."""
    hint: Callable[[AnyGame], Thinking[Move]] = _first_legal
    players: Mapping[str, Player] = field(default_factory=dict)
    """The bots that `greenhouse rate` uses unless it is told otherwise. "random" and "hint" can always be asked for."""

    presenter: str | None = None
    """A class in its folder's presenter.py, which only a window imports. With none, it is shown plainly."""
    campaign: bool = False
    """Its shipped levels open one after another."""
    daily: str | None = None
    """The level that is dealt from each day's seed."""
    generate: Callable[[int, Any], Thinking[str]] | None = None
    """The text of a new level, from a seed and a catalog. With this, the daily level has no file."""
    fresh_seeds: bool = False
    """The window deals each game from a new seed, not from the level's."""
    keeps_best: bool = True
    for_score: bool = False
    """It cannot be won, so every run counts, even one that is given up."""

    @property
    def reference(self) -> Reference:
        return Reference(f"greenhouse.modes.{self.name}", "MODE")
