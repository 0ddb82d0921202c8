"""Trying moves out on a scratch copy that knows only what the player can see."""

from collections.abc import Callable
from typing import TypeVar

from greenhouse.components.moves import Move
from greenhouse.components.resources import Verdict
from greenhouse.ecs import Event, Snapshot, World
from greenhouse.game import Engine
from greenhouse.model import Thinking
from greenhouse.systems.rules.refill import refill

T = TypeVar("T")


_TRIAL_WORK = 20
"""What setting up a trial costs, counted in events."""


def conclude(thinking: Thinking[T]) -> T:
    """Run a search to its end without pausing, and return its answer."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result


class Trials:
    """A scratch copy of a game, on which moves are tried over guessed refills. Each trial starts afresh."""

    def __init__(self, game: Engine) -> None:
        self.game = game.fork(seed=0)
        self.world = self.game.world
        self._start = Snapshot(self.world)
        # Guesses differ from move to move, yet depend on nothing that is hidden.
        self._salt = game.score * 31 + (game.moves_left or 0)
        self.work = 0
        """Effort so far, counted in events. It never depends on the clock."""

    def _guess(self, sample: int, start: Snapshot | None = None) -> None:
        seed = (self._salt + sample * 7919) * 2654435761 & 0xFFFFFFFF
        self.game.rewind_for_trial(start or self._start, seed)

    def play(self, move: Move, sample: int = 0) -> list[Event]:
        """Play a turn over one guess at the refills, and leave `game` at its end. A finale is not played."""
        with self.world:
            self._guess(sample)
            events = self.game.play_until(move, self._is_won)
        self.work += _TRIAL_WORK + len(events)
        return events

    def _is_won(self, beat: str, due: str | None) -> bool:
        return self.world[Verdict].outcome == "won"

    def without_refills(self, move: Move) -> list[Event]:
        """Play among the pieces that are on the board, leaving the gaps empty, and stop before the verdict."""
        self._guess(0)
        self.game.submit(move)
        events: list[Event] = []
        while self.game.beat_due != "judge" and (beat := self.game.step_with(_unless_refill)):
            events += beat.events
        return events

    def glimpse(self, move: Move, start: Snapshot | None = None) -> None:
        """Play a move up to the end of its first fall, which no refill can change. `start` is a later position."""
        with self.world:
            self._guess(0, start)
            self.work += _TRIAL_WORK // 2 + len(self.game.play_until(move, _has_fallen))


def _has_fallen(beat: str, due: str | None) -> bool:
    return beat == "fall" and due != "fall"


def _unless_refill(system: Callable[[World], None], world: World) -> None:
    if system is not refill:
        system(world)
