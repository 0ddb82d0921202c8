"""What the engine needs to know to run one of its games."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from greenhouse.components.moves import Move
from greenhouse.ecs.schedule import Phases, Schedule
from greenhouse.ecs.values import Component
from greenhouse.ecs.world import World
from greenhouse.model.catalog import Catalog


@dataclass(frozen=True, kw_only=True, eq=False)
class Mode:
    name: str
    systems: Phases
    turn: Callable[[World], Iterator[str]]
    """Names the beats of one turn, one at a time."""
    open: Callable[[World], None]
    """Fills an empty world with the opening board."""
    legal_moves: Callable[[World], Sequence[Move]]
    checked: Callable[[World, Move], Move]
    """Returns a legal move in its plain form, and raises `IllegalMove` for any other."""
    status: Callable[[World], dict[str, Any]]
    starts_with: tuple[Component, ...] = ()
    """Resources of its own."""
    fresh_seeds: bool = False
    """The window deals each game from a new seed, not from the level's."""
    keeps_best: bool = True
    for_score: bool = False
    """It cannot be won, so every run counts, even one that is given up."""


@lru_cache(maxsize=32)
def schedule_for(mode: Mode, catalog: Catalog) -> Schedule:
    own = [system for piece in catalog.pieces for system in piece.systems]
    everywhere = [system for m in catalog.mods for system in m.mod.systems if mode.name == "garden"]
    return Schedule(mode.systems, own + everywhere)
