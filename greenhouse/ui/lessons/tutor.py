"""Tracks the progress of a level's lesson."""

from contextlib import suppress

from greenhouse.board.queries.moves import moves_of
from greenhouse.components.events import Cleared, Converted, Damaged, Delivered, Fired, Formed, Matched, Moved
from greenhouse.components.moves import Boost, Move
from greenhouse.components.traits import PIECES, Deliverable, Kind
from greenhouse.ecs import Bundle, Mask, Value, footprint, mask_of
from greenhouse.files.text import FileError
from greenhouse.formats.replays import move_of
from greenhouse.game import Engine
from greenhouse.levels.lesson import LessonStep, lesson_key, lesson_on
from greenhouse.model import FAULTS
from greenhouse.play.controller import Controller
from greenhouse.storage.profile import Profile

BEATS_SHOWN = 3
"""The swap, its clear and its fall. Later beats depend on the refill."""


class Involved(Value):
    """The cells and the kinds of piece that a move matches, hits, makes or brings down."""

    cells: Mask
    kinds: frozenset[str]


def involved_in(game: Engine, move: Move) -> Involved:
    trial, cells = game.fork(), mask_of(*move.cells)
    pieces: list[Bundle | None] = [game.world.at(PIECES, cell) for cell in move.cells]
    # A mod's fault is for the real move to report.
    with suppress(*FAULTS):
        trial.submit(move)
        events = [event for _ in range(BEATS_SHOWN) if (beat := trial.step()) for event in beat.events]
        # Gems that become specials are the point. Where they all then fire would light the whole bed.
        converted = [number for number, event in enumerate(events) if isinstance(event, Converted)]
        for event in events[: converted[-1] + 1] if converted else events:
            match event:
                case Matched(group=group):
                    cells |= group.mask
                case Fired(area=area):
                    cells |= area
                case Formed() | Converted() | Damaged() | Cleared() | Delivered():
                    cells |= footprint(event.cell, event.piece)
                    pieces.append(event.piece)
                case Moved(moves=moves):
                    cells |= mask_of(*(start for start, _ in moves)) & game.world.where(Deliverable)
    return Involved(cells, frozenset(piece[Kind].name for piece in pieces if piece))


def _is_legal(game: Engine, move: Move) -> bool:
    return bool(game.legal_moves()) and moves_of(game.level).allow(game.world, move)


class Tutor:
    """Knows which step of the lesson is due, and which moves it allows.

    It goes by the game's own history, so undo and saved games need no state of its own. In the editor's
    trial, which has no saver, the lesson always shows and is never recorded as seen.
    """

    def __init__(self, controller: Controller, profile: Profile, teach: bool) -> None:
        self._controller, self._profile = controller, profile
        self._game, self._session = controller.game, controller.session
        level = self._game.level
        self.steps = lesson_on(level, self._session.saved.setup.seed)
        self.active = bool(self.steps) and (
            controller.saver is None or (teach and not profile.has_seen(lesson_key(level)))
        )
        self._kinds_shown: set[str] = set()
        self._checked: int | None = None
        self.update()

    @property
    def done(self) -> int:
        return self._session.saved.position

    @property
    def _mid_turn(self) -> bool:
        return self._game.beat_due is not None or self._controller.turn_ended

    @property
    def step(self) -> LessonStep | None:
        """The step that is waiting for its move, if any."""
        return (
            self.steps[self.done]
            if self.active and self._checked == self.done and not self._mid_turn
            else None
        )

    def update(self) -> None:
        if not self.active or self._mid_turn or self._checked == self.done:
            return
        self._checked = self.done
        if not self._followed():
            self.active = False
        elif self.done < len(self.steps) and _is_legal(self._game, move := self.steps[self.done].move):
            self._kinds_shown |= involved_in(self._game, move).kinds
        elif self.done:
            self._end(*(f"piece.{name}" for name in sorted(self._kinds_shown)))
        else:
            self.active = False

    def _followed(self) -> bool:
        if self.done > len(self.steps):
            return False
        try:
            made = [
                move_of(step.line, self._game.level) for step in self._session.saved.steps[1 : self.done + 1]
            ]
        except FileError:
            return False
        return all(step.asks_for(move) for move, step in zip(made, self.steps, strict=False))

    def allows(self, move: Move) -> bool:
        """A move made while pieces fall is judged by the next step. Boosters are always allowed."""
        self.update()
        due = self.done + self._mid_turn
        if not self.active or due >= len(self.steps) or isinstance(move, Boost):
            return True
        return self.steps[due].asks_for(move)

    def kinds_ahead(self) -> set[str]:
        """The pieces that the rest of the lesson will demonstrate, which then need no card of their own."""
        kinds: set[str] = set()
        if self.active:
            trial = self._game.fork()
            with suppress(*FAULTS):
                for step in self.steps[self.done :]:
                    involved = involved_in(trial, step.move)
                    trial.play(step.move)
                    kinds |= involved.kinds
        return kinds

    def skip(self) -> None:
        self._controller.hints.example = None
        self._end()

    def _end(self, *also_seen: str) -> None:
        self.active = False
        if self._controller.saver is not None:
            for name in (lesson_key(self._game.level), *also_seen):
                self._profile.first_time(name)

    @property
    def can_begin(self) -> bool:
        return (
            bool(self.steps)
            and not self.active
            and not self.done
            and _is_legal(self._game, self.steps[0].move)
        )

    def begin(self) -> None:
        self._controller.hints.forget()
        self.active, self._checked = True, None
        self.update()
