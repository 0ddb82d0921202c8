"""Shows a review's turning point on the full board. The player can watch either move, or play on from there."""

from functools import partial

from greenhouse.app.screens.board import BoardScreen
from greenhouse.art import icons
from greenhouse.art.canvas import Canvas
from greenhouse.bots.review import Review, TurningPoint
from greenhouse.components.moves import Move
from greenhouse.game import Engine
from greenhouse.language.words import words
from greenhouse.ui.screen import Pace
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Column, Row, Widget
from greenhouse.ui.widgets.position import BETTER, PLAYED, draw_move, shade_the_rest

PAUSE_AFTER = 1.4


class TurningPointScreen(BoardScreen):
    def __init__(self, services: Services, review: Review, point: TurningPoint) -> None:
        super().__init__(services, Engine.at(point.before), review.replay.setup.seed)
        self._review, self._point, self._move = review, point, point.move
        self._rested: float | None = None
        """Seconds since the move that is being shown came to rest, or None if none is being shown."""
        self.board.hurry()

    def controls_row(self) -> Widget:
        play_on = self.screens.to("play_on", self._review.replay, self._move)
        return Column(
            Row(
                Button(words("review.show_best"), partial(self._show, self._move.weighed.best)),
                Button(words("review.show_played"), partial(self._show, self._move.played)),
                gap=6,
            ),
            Row(
                Button(words("button.back"), self.back, icons.BACK, wordless=True),
                Button(words("review.play_on"), play_on, primary=True),
                weights=(1, 3.4),
                gap=6,
            ),
            gap=6,
        )

    def first_focus(self) -> Widget | None:
        return next(control for control in self.controls() if isinstance(control, Button))

    def _show(self, move: Move) -> None:
        if self._rested is not None:
            self.board.rewind(self._point.before)
            self.board.hurry()
        self._rested = 0
        self.game.submit(move)

    def pace(self) -> Pace:
        return super().pace() if self._rested is None else Pace.BUSY

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._rested is not None and self.board.settled:
            self._rested += dt
            if self._rested >= PAUSE_AFTER:
                self._rested = None
                self.board.rewind(self._point.before)
        amount = self._review.amount(self._move.weighed.cost)
        line = (
            "review.showing" if self._rested is not None else "review.point_by" if amount else "review.point"
        )
        self.caption.text = words(line, number=self._move.number, amount=amount)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._rested is None and self.board.settled:
            shade_the_rest(canvas, self.board.view, self.level, self._move.played, self._move.weighed.best)
            draw_move(canvas, self.board.view, self._move.played, PLAYED, 0.06)
            draw_move(canvas, self.board.view, self._move.weighed.best, BETTER)
