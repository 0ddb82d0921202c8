"""The screen that plays back a finished game."""

from itertools import accumulate

from greenhouse.app.screens.board import BoardScreen
from greenhouse.art import icons
from greenhouse.components.moves import Move, Wait
from greenhouse.ecs import Snapshot
from greenhouse.files.folders import replays_folder
from greenhouse.files.writing import unused_path
from greenhouse.formats.replays import Difference, Replay, move_of, opening, write_replay
from greenhouse.language.words import words
from greenhouse.ui.screen import Pace
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Column, Row, Widget

SPEEDS = (1.0, 2.0, 4.0, 0.5)
PAUSE_BEFORE_A_MOVE = 0.55


class ReplayScreen(BoardScreen):
    """If today's rules give a `difference` from the recording, it stops at the last move that agrees."""

    def __init__(self, services: Services, replay: Replay, difference: Difference | None) -> None:
        super().__init__(services, opening(replay, services.catalog), replay.setup.seed)
        self._replay = replay
        self._start = Snapshot(self.game.world)
        self._moves = [
            move_of(line, self.level)
            for line in replay.moves[: difference.faithful_moves if difference else None]
        ]
        self._made = [*accumulate((not isinstance(move, Wait) for move in self._moves), initial=0)]
        """For each position in `_moves`, how many of the moves before it are the player's and not a `Wait`."""
        self._differs = difference is not None
        self.done = 0
        self.playing = True
        self.speed = SPEEDS[0]
        self._waited = 0.0

    def controls_row(self) -> Widget:
        pause = Button(
            words("button.pause"),
            self._toggle,
            icons.PAUSE if self.playing else icons.PLAY,
            wordless=True,
            shortcut="pause",
        )
        pause.tip = words("button.pause" if self.playing else "button.play")
        step = Button(words("button.step"), self._step, icons.STEP, wordless=True)
        speed = Button(words("replay.speed", times=f"{self.speed:g}"), self._next_speed)
        back = Button(words("button.back"), self.back, icons.BACK, wordless=True)
        return Column(
            Row(pause, step, speed, gap=6),
            Row(back, Button(words("button.export"), self._export), weights=(1, 2.1), gap=6),
            gap=6,
        )

    def first_focus(self) -> Widget | None:
        return self.controls()[0]

    def _toggle(self) -> None:
        if not self.playing and self.done == len(self._moves):
            self.board.rewind(self._start)
            self.done = 0
        self.playing = not self.playing
        self.rebuild()

    def _step(self) -> None:
        self.board.hurry()
        self.playing = False
        self._make_next_move()
        self.rebuild()

    def _next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
        self.rebuild()

    def _export(self) -> None:
        path = unused_path(replays_folder(), f"{self.level.name[:28]} {self._replay.score}", ".json")
        try:
            write_replay(self._replay, path)
        except OSError as error:
            self.services.alert(words("replay.not_exported", cause=error.strerror))
        else:
            self.services.tell(words("files.saved", file=path))

    def _make_next_move(self) -> None:
        self._waited = 0
        if self.done < len(self._moves):
            self.game.submit(self._moves[self.done])
            self.done += 1

    def pace(self) -> Pace:
        return Pace.BUSY if self.playing else super().pace()

    def update(self, dt: float) -> None:
        super().update(dt * self.speed)
        total = len(self._moves)
        settled = self.board.settled
        self.board.marks.hinted = self._moves[self.done].cells if settled and self.done < total else ()
        ended = "replay.differs" if self._differs else "replay.ended"
        line = ended if self.done == total and settled else "replay.progress"
        self.caption.text = words(line, done=self._made[self.done], total=self._made[-1])
        if self.playing and settled:
            self._waited += dt * self.speed
            if self.done == total:
                self.playing = False
                self.rebuild()
            elif (over := self._waited - self._pause_before(self._moves[self.done])) >= 0:
                self._make_next_move()
                self._waited = over

    def _pause_before(self, move: Move) -> float:
        """A timed game is shown at the pace at which it was played."""
        if isinstance(move, Wait):
            return move.milliseconds / 1000
        return 0 if self.done and "time_limit" in self.level.options else PAUSE_BEFORE_A_MOVE

    def act(self, action: str) -> None:
        if action == "pause":
            self._toggle()
        else:
            super().act(action)
