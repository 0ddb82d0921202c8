"""The editor's main screen."""

from collections.abc import Callable
from functools import partial

from greenhouse.app.editor.draft_view import DraftView
from greenhouse.app.editor.forms import Details, Goals
from greenhouse.app.editor.palette import Palette
from greenhouse.app.editor.swatch import Swatch, brush_name
from greenhouse.app.screens.alert import Question
from greenhouse.art import icons
from greenhouse.art.canvas import Canvas
from greenhouse.ecs import Cell
from greenhouse.files.words import words
from greenhouse.levels.draft import Draft
from greenhouse.levels.runaway import refuse_runaway
from greenhouse.model import Level, LevelError, mode_of
from greenhouse.ui import theme
from greenhouse.ui.key_labels import keys_label
from greenhouse.ui.screen import Screen
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import (
    DIRECTIONS,
    Button,
    Caption,
    Column,
    LiveLabel,
    Panel,
    ProgressBar,
    Row,
    Scroll,
    Widget,
)
from greenhouse.workshop.background_rating import BackgroundRating
from greenhouse.workshop.brushes import Brush
from greenhouse.workshop.document import ChangedOnDiskError, Document
from greenhouse.workshop.rating import ENDLESS_CASCADE
from greenhouse.workshop.stroke import Stroke

REST_BEFORE_RATING = 0.7


def rating_text(rating: BackgroundRating, document: Document) -> str:
    if not (rated := rating.report):
        return rating.trouble or words("editor.rating" if document.level else "editor.not_rating")
    if document.level and mode_of(document.level).for_score:
        scores = (f"{bot} {figures.score.median:,}" for bot, figures in rated.bots.items())
        return words("editor.scores", scores="; ".join(scores))
    if any(ENDLESS_CASCADE in figures.losses for figures in rated.bots.values()):
        return words("editor.endless")
    line = words(
        "editor.wins", rates=", ".join(f"{bot} {figures.win_rate:.0%}" for bot, figures in rated.bots.items())
    )
    if advice := rating.advice:
        stars = " / ".join(f"{score:,}" for score in advice.stars or ()) or "?"
        line += "\n" + words(
            "editor.advice", difficulty=advice.difficulty.capitalize(), moves=advice.moves, stars=stars
        )
    return line


class Editor(Screen):
    def __init__(self, services: Services, document: Document) -> None:
        super().__init__(services)
        self.document = document
        self.rating = BackgroundRating()
        self.palette = Palette(document.catalog, self.rebuild)
        self.cursor: Cell = (0, 0)
        self._pointed_at: Cell | None = None
        self._stroke: Stroke | None = None
        self._rested: float | None = 0
        self._told_of_trouble = False
        if document.recovered:
            services.tell(words("editor.recovered"))
        for doubt in document.doubts:
            services.warn(words("editor.doubt", doubt=doubt))

    @property
    def _tall(self) -> bool:
        """The panel goes above the bed, not beside it."""
        width, height = self.services.size
        return height > 1.2 * width

    def build(self) -> Widget:
        metrics, (width, height) = self.services.metrics, self.services.size
        gap = metrics.gap
        tall = self._tall
        across = width - 2 * gap if tall else min(width * 0.46, metrics.px(175) * (1 + metrics.text_scale))
        palette = self.palette.build(across=14 if tall else 7)
        self.scroll = Scroll(Column(self._toolbar(), palette, self._bed_controls(), gap=10))
        self.scroll.limit = height * (0.46 if tall else 1) - 2 * gap - 2 * metrics.px(14)
        panel = Panel(self.scroll, padding=14)
        panel.layout(metrics, gap, gap, across)
        self._caption = Caption(metrics.em(54) + metrics.px(14))
        left, top = (gap, panel.rect.bottom + gap) if tall else (across + 2 * gap, gap)
        bottom = height - gap - self._caption.layout(metrics, 0, 0, 0)
        self._caption.layout(metrics, left, bottom, width - left - gap)
        self.draft_view = DraftView(
            self.document,
            bottom - top,
            lambda: self._pointed_at or (self.cursor if self.draft_view.focused else None),
        )
        self.draft_view.layout(metrics, left, top, width - left - gap)
        root = Widget()
        root.children = [self.draft_view, panel, self._caption]
        return root

    def _toolbar(self) -> Widget:
        tools = {
            "back": icons.BACK,
            "undo": icons.UNDO,
            "redo": icons.REDO,
            "save": icons.SAVE,
            "try_out": icons.PLAY,
        }
        buttons = (
            Button(
                words("button.back" if action == "back" else f"action.{action}"),
                partial(self.act, action),
                icon,
                wordless=True,
                shortcut=action,
            )
            for action, icon in tools.items()
        )
        title = LiveLabel(
            lambda: self.document.draft.value("name", "")[:200] + (" *" if self.document.changed else ""),
            theme.HEADING,
        )
        return Column(title, Row(*buttons, gap=5), gap=6)

    def _bed_controls(self) -> Widget:
        forms = Row(
            Button(
                words("editor.details"),
                lambda: self.screens.push(Details(self.services, self.document, self.change)),
            ),
            Button(
                words("editor.goals"),
                lambda: self.screens.push(Goals(self.services, self.document, self.change)),
            ),
            Button(words("beds.share"), self._share),
            least=84,
            gap=5,
        )
        rating = LiveLabel(lambda: rating_text(self.rating, self.document), theme.SMALL, lines=3)
        return Column(
            forms,
            rating,
            ProgressBar(lambda: self.rating.share_done * bool(self.rating.report)),
            Button(words("editor.take_advice"), self._take_advice),
            gap=8,
        )

    def _take_advice(self) -> None:
        if advice := self.rating.advice:
            self.change(
                self.document.draft.with_keys(
                    moves=advice.moves, **({"stars": list(advice.stars)} if advice.stars else {})
                )
            )
        else:
            finished = self.rating.report and not self.rating.busy
            self.services.tell(words("editor.nothing_to_advise" if finished else "editor.no_advice"))

    def change(self, draft: Draft) -> None:
        self.document.change(draft)
        self._changed()

    def _changed(self) -> None:
        self._rested, self.screens.dirty = 0, True
        self.cursor = (
            min(self.cursor[0], self.document.draft.rows - 1),
            min(self.cursor[1], self.document.draft.cols - 1),
        )
        try:
            self.document.keep_safe()
        except OSError as error:
            if not self._told_of_trouble:
                self.services.tell(words("editor.not_safe", cause=error.strerror))
            self._told_of_trouble = True

    def save(self, then: Callable[[], object] = lambda: None, **how: bool) -> None:
        try:
            self.services.tell(words("files.saved", file=self.document.save(**how)))
        except ChangedOnDiskError:
            answers = {
                words("editor.overwrite"): partial(self.save, then, overwrite=True),
                words("editor.save_copy"): partial(self.save, then, as_copy=True),
            }
            self.screens.push(
                Question(self.services, words("editor.changed_on_disk", file=self.document.path), answers)
            )
        except OSError as error:
            self.services.alert(words("editor.not_saved", cause=error.strerror))
        else:
            then()

    def _playable(self) -> Level | None:
        if (level := self.document.level) is None:
            self.services.alert(str(self.document.problems[0]))
            return None
        try:
            refuse_runaway(level)
        except LevelError as error:
            self.services.alert(str(error.problems[0]))
            return None
        return level

    def _try_out(self) -> None:
        if level := self._playable():
            self.screens.go("trial", level)

    def _share(self) -> None:
        if level := self._playable():
            self.screens.go("share_code", level)

    def back(self) -> None:
        def leave() -> None:
            self.document.discard()
            self.screens.close(self)

        answers: dict[str, Callable[[], object]] = {
            words("editor.discard"): leave,
            words("action.save"): partial(self.save, leave),
        }
        if self.document.changed:
            self.screens.push(Question(self.services, words("editor.unsaved"), answers))
        else:
            leave()

    def covered(self) -> None:
        super().covered()
        self._end_stroke()

    def closed(self) -> None:
        self._end_stroke()
        self.rating.close()

    def update(self, dt: float) -> None:
        if self._rested is not None and not self._stroke:
            self._rested += dt
            if self._rested >= REST_BEFORE_RATING:
                self._rested, self.screens.dirty = None, True
                self.rating.rate(self.document.level)
        self.screens.dirty |= self.rating.update()

    def draw(self, canvas: Canvas) -> None:
        self._caption.text = self._remark()
        super().draw(canvas)

    def _remark(self) -> str:
        """The problem of the cell, or the first; else the brush."""
        cell = self._pointed_at or self.cursor
        problems = self.document.problems
        if problems:
            return str(next((problem for problem in problems if problem.cell == cell), problems[0]))
        keys = {
            name: keys_label(name, self.services.settings.keys)
            for name in ("try_out", "next_brush", "previous_brush")
        }
        return words("editor.help", brush=brush_name(self.palette.brush, self.document.catalog), **keys)

    def move_focus(self, direction: str) -> None:
        before = self.focus
        if before is not self.draft_view:
            super().move_focus(direction)
            if direction == "right" and self.focus is before:
                self.set_focus(self.draft_view)
        elif (direction == "left" and not self.cursor[1]) or (
            direction == "up" and not self.cursor[0] and self._tall
        ):
            self.set_focus(
                [control for control in self.controls() if isinstance(control, Swatch)][self.palette.chosen]
            )
        else:
            down, right = DIRECTIONS[direction]
            draft = self.document.draft
            self._pointed_at = None
            self.cursor = (
                max(0, min(self.cursor[0] + down, draft.rows - 1)),
                max(0, min(self.cursor[1] + right, draft.cols - 1)),
            )

    def act(self, action: str) -> None:
        self._end_stroke()
        if action in ("undo", "redo"):
            (self.document.undo if action == "undo" else self.document.redo)()
            self._changed()
        elif action in ("next_brush", "previous_brush"):
            self.palette.choose(self.palette.chosen + (1 if action == "next_brush" else -1))
        elif action == "save":
            self.save()
        elif action == "try_out":
            self._try_out()
        elif action == "confirm" and self.draft_view.focused:
            self._begin_stroke(self.cursor)
            self._end_stroke()
        else:
            super().act(action)

    def _begin_stroke(self, cell: Cell, brush: Brush | None = None) -> None:
        self.cursor = cell
        self._stroke = Stroke(self.document, brush or self.palette.brush, self.palette.mirror, cell)

    def _end_stroke(self) -> None:
        stroke, self._stroke = self._stroke, None
        if stroke:
            self._changed()

    def point(self, x: float, y: float) -> None:
        super().point(x, y)
        cell = self.draft_view.cell_at(x, y)
        self.screens.dirty |= cell != self._pointed_at
        self._pointed_at = cell

    def press(self, x: float, y: float) -> None:
        self._end_stroke()
        if cell := self.draft_view.cell_at(x, y):
            self.set_focus(self.draft_view)
            self._begin_stroke(cell)
        else:
            super().press(x, y)

    def drag(self, x: float, y: float) -> None:
        super().drag(x, y)
        self._paint_to(x, y)

    def _paint_to(self, x: float, y: float) -> None:
        if self._stroke and (cell := self.draft_view.cell_at(x, y)):
            self.cursor = cell
            self._stroke.paint_to(cell)

    def release(self, x: float, y: float) -> None:
        self._end_stroke()
        super().release(x, y)

    def right_press(self, x: float, y: float) -> None:
        self._end_stroke()
        if cell := self.draft_view.cell_at(x, y):
            self._begin_stroke(cell, Brush("erase"))

    def right_drag(self, x: float, y: float) -> None:
        self.point(x, y)
        self._paint_to(x, y)

    def right_release(self) -> None:
        self._end_stroke()
