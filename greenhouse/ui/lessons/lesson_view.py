"""Shows a level's lesson over the board."""

from collections.abc import Callable, Sequence

from greenhouse.art.canvas import Canvas, Rect
from greenhouse.components.moves import Move
from greenhouse.ecs import Mask, cells_of, mask_of
from greenhouse.effects.cursor import draw_cursor
from greenhouse.effects.refusal import refuse
from greenhouse.language.words import level_words, words
from greenhouse.levels.lesson import LessonStep
from greenhouse.play.controller import Controller
from greenhouse.ui.gestures.gesture import Gesture
from greenhouse.ui.guide import Guide
from greenhouse.ui.key_labels import keys_label
from greenhouse.ui.lessons.bubble import Bubble, SkipButton, StepDots
from greenhouse.ui.lessons.glove import LAMPLIGHT, draw_gesture, glove_reach
from greenhouse.ui.lessons.tutor import Tutor, involved_in
from greenhouse.ui.placing import overlaps
from greenhouse.ui.services import Services
from greenhouse.ui.spotlight import draw_spotlight
from greenhouse.ui.widgets import Button

FADE_SECONDS = 0.25
DEAF_FOR = 0.4
"""Seconds before a step can be skipped. The same key skips an animation, and an extra press must not do both."""


class LessonView(Guide):
    """Draws the `Tutor`'s current step: a spotlight on its cells, a glove that shows the move, and a speech bubble."""

    def __init__(
        self,
        services: Services,
        controller: Controller,
        gesture: Gesture,
        teach: bool,
        aside: Callable[[], bool],
    ) -> None:
        """The lesson is hidden while `aside` returns True, as when a booster is being aimed."""
        self._services, self._hints, self._gesture = services, controller.hints, gesture
        self._board, self._aside = gesture.board, aside
        self.tutor = Tutor(controller, services.profile, teach)
        self.step: LessonStep | None = None
        """The step that is on screen."""
        self.lit: Mask = 0
        self.bubble: Bubble | None = None
        self._hud: Sequence[Rect] = ()
        self._caption = Rect(0, 0, 0, 0)
        self._shown = 0
        self._age = self._shade = self._gesture_began = 0.0
        self._strayed = False

    @property
    def teaching(self) -> bool:
        return self.tutor.active

    @property
    def moving(self) -> bool:
        gesturing = self._shade and self._services.ambient_motion.seconds_left
        return 0 < self._shade < 1 or bool(gesturing and not self._board.clock.calm)

    @property
    def skippable(self) -> bool:
        return self.step is not None and self._age >= DEAF_FOR

    def pieces_taught(self) -> set[str]:
        return self.tutor.kinds_ahead()

    def update(self, dt: float) -> None:
        self.tutor.update()
        step, board = None if self._aside() else self.tutor.step, self._board
        if self.step and (step is None or self._shown != self.tutor.done):
            self._hide()
        if step and not self.step and board.settled and not board.scene.changed:
            self._show(step)
        self._age += dt
        change = 1 if board.clock.calm else dt / FADE_SECONDS
        self._shade = min(1, self._shade + change) if self.step else max(0, self._shade - 2 * change)

    def _show(self, step: LessonStep) -> None:
        self.step, self._shown, self._strayed = step, self.tutor.done, False
        self._age = self._gesture_began = 0
        self.lit = involved_in(self._board.game, step.move).cells | step.light & self._board.game.level.cells
        self._hints.example = step.move
        self._gesture.cancel()
        self._gesture.cursor = step.move.cells[0]
        self._board.marks.cursor = step.move.cells[0] if self._services.by_keys else None
        self._place_bubble()

    def _hide(self) -> None:
        self.step = self.bubble = self._hints.example = None
        self.children = []

    def lay_out_among(self, hud: Sequence[Rect], caption: Rect) -> None:
        self._hud, self._caption = hud, caption
        self._place_bubble()

    def _place_bubble(self) -> None:
        if (step := self.step) is None:
            return
        services, view = self._services, self._board.view
        skip = SkipButton(words("lesson.skip", keys=keys_label("next", services.settings.keys)), self.skip)
        line = level_words(step.line, self._board.game.level.origin)
        self.bubble = Bubble(line, StepDots(self._shown, len(self.tutor.steps)), skip)
        self.children = [self.bubble]
        (top, left), (bottom, right) = min(step.move.cells), max(step.move.cells)
        swapped = Rect(*view.pixel(left, top), (right - left + 1) * view.cell, (bottom - top + 1) * view.cell)
        window = Rect(0, 0, services.board_width, services.size[1])
        # Where most of the bed is lit, the bubble would be driven onto the HUD or shrink to nothing.
        crowded = 2 * self.lit.bit_count() > self._board.game.level.cells.bit_count()
        clear = mask_of(*step.move.cells) | step.light & self.lit if crowded else self.lit
        lit = [*self.areas_of(clear), *glove_reach(view, step.move)]
        self.bubble.place(services.metrics, window, lit, self._hud, self._caption, swapped)

    def areas_of(self, cells: Mask) -> list[Rect]:
        """The cells as rectangles on screen, one for each run along a row."""
        view = self._board.view
        starts, ends = cells_of(cells & ~(cells << 1)), cells_of(cells & ~(cells >> 1))
        return [
            Rect(*view.pixel(first, row), (last - first + 1) * view.cell, view.cell)
            for (row, first), (_, last) in zip(starts, ends, strict=True)
        ]

    def draw_over(self, canvas: Canvas) -> None:
        board = self._board
        if self._shade:
            draw_spotlight(canvas, board.view, board.game.level, self.lit, LAMPLIGHT, self._shade)
            draw_cursor(canvas, board.view, board.marks)
        if self.step and self.bubble:
            time = self._age - self._gesture_began
            draw_gesture(canvas, board.view, self.step.move, time, board.clock.liveliness)
            self.bubble.draw(canvas)

    def caption(self) -> str:
        if self.bubble is None or overlaps(self.bubble.rect, self._caption):
            return ""
        if self._strayed:
            return words("lesson.strayed")
        keys = keys_label("confirm", self._services.settings.keys)
        tap = "tap_" if self.step and len(self.step.move.cells) == 1 else ""
        return words(f"lesson.{tap}by_{'keys' if self._services.by_keys else 'pointer'}", keys=keys)

    def refuses(self, move: Move) -> bool:
        if self.tutor.allows(move):
            return False
        if self.step:
            self._strayed, self._gesture_began = True, self._age
            if self._board.settled:
                refuse(self._board.stage, move)
        return True

    def act(self, action: str) -> bool:
        """During a lesson the hint key shows the move again, and does not count as a hint."""
        if action == "hint" and self.tutor.active:
            self._gesture_began = self._age
            return True
        if action == "next" and self.skippable:
            self.skip()
            return True
        return False

    def skip(self) -> None:
        self.tutor.skip()
        self._hide()

    def menu_entries(self) -> list[Button]:
        def from_menu() -> None:
            self._services.screens.pop()
            (self.skip if self.tutor.active else self.tutor.begin)()

        if not (self.tutor.active or self.tutor.can_begin):
            return []
        return [Button(words("lesson.skip_it" if self.tutor.active else "lesson.again"), from_menu)]
