"""One game being played: the move that waits, undo, hints and saving. It needs no window and no stage."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

from greenhouse.board.queries.cover import pieces_in
from greenhouse.components.events import Waited
from greenhouse.components.moves import IllegalMove, Move, Wait
from greenhouse.components.resources import TimeLeft
from greenhouse.ecs import Entity, Event
from greenhouse.ecs.schedule import RunawayTurnError
from greenhouse.model import FAULTS
from greenhouse.play.hint_search import HintSearch
from greenhouse.play.session import Session

TICK = 1000
"""The milliseconds after which time is played as a move, if the player has made none."""


class Saver(Protocol):
    """Where a controller keeps its game."""

    def save(self) -> None:
        """Save the game in progress or, if it is over, its result."""

    def finish(self) -> None:
        """Keep its result, though it is not over."""

    def give_up(self) -> None:
        """The player is starting again."""


def _pass_on(error: BaseException, undone: bool) -> None:
    raise error


class Controller:
    """Takes moves, records each in the session once its turn has ended, and has it saved.

    With no saver, nothing is kept. `on_fault` is told of an error in the rules, and whether it cost a move.
    """

    def __init__(
        self,
        session: Session,
        saver: Saver | None = None,
        on_fault: Callable[[BaseException, bool], None] = _pass_on,
    ) -> None:
        self.session, self.game, self.saver = session, session.game, saver
        self.hints = HintSearch(self.game)
        self.hints_assist = False
        """A hint marks this game as assisted."""
        self.on_move: Callable[[], None] = lambda: None
        self.on_first_hint: Callable[[], None] = lambda: None
        self.clock_stands_at = 0
        """The position at which the player takes the game in hand."""
        self.queued: Move | None = None
        self._queued_pieces: list[Entity | None] = []
        self._under_way: Move | None = None
        self._on_fault = on_fault
        self._ended = False
        self._unplayed = 0.0
        """The milliseconds that have passed since time was last played."""

    @property
    def time_left(self) -> float | None:
        """In seconds, as the player should see it. None where there is no clock."""
        clock = self.game.world.get(TimeLeft)
        return None if clock is None else max(0, clock.milliseconds - self._unplayed) / 1000

    def let_pass(self, seconds: float) -> None:
        """Count time in which the player could have moved. The clock starts with the first move, and after an undo with the next."""
        started = self.session.saved.position != self.clock_stands_at and not self.session.can_redo
        if self.time_left is not None and started and self.game.outcome == "playing":
            self._unplayed += 1000 * seconds
            if (self._unplayed >= TICK or not self.time_left) and self._under_way is None:
                self._play_time()

    def _play_time(self) -> None:
        """Play the time that has passed as a `Wait` move. One that only runs the clock down leaves a hint standing."""
        move, self._unplayed = Wait(max(1, round(self._unplayed))), 0
        with self.taking_back_faults():
            trial = self.game.fork()
            eventful = [type(event) for event in trial.play(move)] != [Waited]
            self.game.submit(move)
            self._under_way = move
            if eventful or trial.layers() != self.game.layers():
                self.hints.forget()
            else:
                self.finish_turn()

    def queue(self, move: Move) -> None:
        """A move may be made while pieces are falling. It waits, and is dropped if its own pieces go."""
        self.queued, self._queued_pieces = move, pieces_in(self.game.world, move.cells)

    def start_queued(self) -> None:
        """Begin the queued move's turn. The last turn must be over. Raises `IllegalMove`."""
        if self._unplayed >= 1 and self.game.outcome == "playing":
            self._play_time()
            if self._under_way:
                return
        move, self.queued = self.queued, None
        game = self.game
        if not move or game.outcome != "playing" or self._queued_pieces != pieces_in(game.world, move.cells):
            return
        with self.taking_back_faults():
            # A turn that never ends is found at once here, and not after a thousand animated beats.
            game.fork().play(move)
            game.submit(move)
            self._under_way = move
            self.hints.forget()
            self.on_move()

    @property
    def at_stake(self) -> bool:
        """There are moves that starting again would lose."""
        has_moves = len(self.session.saved.steps) > 1 or self._under_way is not None
        return has_moves and self.game.outcome == "playing" and not self._ended

    @property
    def turn_ended(self) -> bool:
        """A turn has run to its end, and has not been recorded yet."""
        return self._under_way is not None and self.game.beat_due is None

    def finish_turn(self) -> None:
        """Run what is left of the turn, record it and save it. Only a whole move is ever saved."""
        with self.taking_back_faults():
            while self.game.step():
                pass
            move, self._under_way = self._under_way, None
            if move:
                self.session.record(move, self.game.world.turn_events(Event))
                self._save()

    def play(self, move: Move) -> None:
        """A whole move at once. Raises `IllegalMove`."""
        self.finish_turn()
        self.queue(move)
        self.start_queued()
        self.finish_turn()

    @contextmanager
    def taking_back_faults(self) -> Iterator[None]:
        """If the rules raise an error in here, go back to the last whole move and tell `on_fault`."""
        try:
            yield
        except FAULTS as error:
            if isinstance(error, IllegalMove) and self._under_way is None:
                raise
            self._under_way = None
            self.session.restore()
            self._on_fault(error, True)

    def undo(self) -> bool:
        """Say whether there was anything to undo. Raises `FileError` if that step of a saved game is damaged."""
        return self._travel(self.session.undo)

    def redo(self) -> bool:
        return self._travel(self.session.redo)

    def _travel(self, go: Callable[[], None]) -> bool:
        self.finish_turn()
        before = self.session.saved.position
        go()
        if self.session.saved.position == before:
            return False
        self.queued, self._ended, self._unplayed = None, False, 0
        self.hints.forget()
        self._save()
        return True

    def think(self) -> None:
        """Work on the hint that was asked for. If the search fails, any legal move will do."""
        try:
            self.hints.update()
        except FAULTS as error:
            self.hints.forget()
            with suppress(*FAULTS):
                self.hints.move = self.game.legal_moves()[0]
            if not isinstance(error, RunawayTurnError) or self.game.level.catalog.mods:
                self._on_fault(error, False)
            return
        if self.hints.move and self.hints_assist and not self.session.saved.assisted:
            self.session.assist(gold=True)
            if self.session.saved.position:
                self._save()
            self.on_first_hint()

    def end(self) -> None:
        """Store the game's result, though it is not over."""
        self.finish_turn()
        self._ended = True
        if self.saver is not None:
            self.saver.finish()

    def give_up(self) -> None:
        if self.saver is not None and self.at_stake:
            self.saver.give_up()

    def _save(self) -> None:
        if self.saver is not None:
            self.saver.save()
