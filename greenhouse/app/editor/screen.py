"""The editor's main screen."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from greenhouse.app import look
from greenhouse.app.editor.easel import Easel, Swatch, brush_name
from greenhouse.app.editor.forms import Details, Goals
from greenhouse.app.screen import Screen
from greenhouse.app.screens.play import PlayScreen
from greenhouse.app.screens.prompt import Question
from greenhouse.app.screens.settings import keys_label
from greenhouse.app.screens.share_card import show_code
from greenhouse.app.widgets.base import Widget
from greenhouse.app.widgets.boxes import Column, Panel, Row, Scroll
from greenhouse.app.widgets.controls import Button
from greenhouse.app.widgets.focus import DIRECTIONS
from greenhouse.app.widgets.options import Option
from greenhouse.app.widgets.readouts import Meter
from greenhouse.app.widgets.text import Caption, LiveLabel
from greenhouse.art import icons
from greenhouse.art.canvas import Canvas
from greenhouse.bots.report import Advice
from greenhouse.components.level import Level
from greenhouse.ecs.cells import Cell
from greenhouse.files.words import words
from greenhouse.levels.tokens import counter_of
from greenhouse.storage.session import Session
from greenhouse.workshop.appraisal import Appraisal
from greenhouse.workshop.brushes import MIRRORS, Brush, brushes, is_painted, loaded, painted
from greenhouse.workshop.desk import ChangedOnDiskError, Desk
from greenhouse.workshop.draft import Draft

if TYPE_CHECKING:
    from greenhouse.app.shell import Shell

REST_BEFORE_RATING = 0.7
ACROSS = 6


class Trial(PlayScreen):
    """Playing a draft. Nothing of it reaches the profile."""

    def _keep(self) -> None:
        self._enable_buttons()

    def restart(self) -> None:
        self.leave()
        self.shell.push(trial_of(self.shell, self.level))

    def act(self, action: str) -> None:
        if action == "try_out":
            self.leave()
        else:
            super().act(action)


def trial_of(shell: Shell, level: Level) -> Trial:
    return Trial(shell, Session.start(level, None, shell.profile.now(), ranked=False), None)


class Editor(Screen):
    def __init__(self, shell: Shell, desk: Desk) -> None:
        super().__init__(shell)
        self.desk, self.appraisal = desk, Appraisal()
        self._brushes = brushes(desk.catalog)
        self._chosen, self._colour, self._number, self._mirror = 1, 0, 0, 0
        self.cursor: Cell = (0, 0)
        self._pointed_at: Cell | None = None
        self._stroke: tuple[Cell, bool, bool] | None = None
        """Its last cell, whether it lifts, and whether it has changed anything."""
        self._rested: float | None = 0
        self._told_of_trouble = False
        if desk.recovered:
            shell.tell(words("editor.recovered"))

    def _brush(self, place: int) -> Brush:
        colour = (None, *self.desk.catalog.colours)[self._colour]
        return loaded(self._brushes[place], self.desk.catalog, colour, self._number or None)

    def build(self) -> Widget:
        style, (width, height) = self.shell.look, self.shell.size
        gap, across = style.gap, min(width * 0.46, style.px(350) * (0.5 + 0.5 * style.text_scale))
        self.scroll = Scroll(Column(self._toolbar(), self._palette(), self._bed_controls(), gap=10))
        self.scroll.limit = height - 2 * gap - 2 * style.px(14)
        panel = Panel(self.scroll, padding=14)
        panel.layout(style, gap, gap, across)
        self._caption = Caption(style.em(54) + style.px(14))
        left, bottom = across + 2 * gap, height - gap - self._caption.layout(style, 0, 0, 0)
        self._caption.layout(style, left, bottom, width - left - gap)
        self.easel = Easel(
            self.desk, bottom - gap, lambda: self._pointed_at or (self.cursor if self.easel.focused else None)
        )
        self.easel.layout(style, left, gap, width - left - gap)
        root = Widget()
        root.children = [self.easel, panel, self._caption]
        return root

    def _toolbar(self) -> Widget:
        tools = (
            ("button.back", self.back, icons.BACK),
            ("button.undo", partial(self.act, "undo"), icons.UNDO),
            ("button.redo", partial(self.act, "redo"), icons.REDO),
            ("action.save", self.save, icons.SAVE),
            ("action.try_out", self._try_out, icons.PLAY),
        )
        title = LiveLabel(
            lambda: self.desk.draft.value("name", "")[:200] + (" *" if self.desk.changed else ""),
            look.HEADING,
        )
        return Column(
            title,
            Row(*(Button(words(name), press, icon, wordless=True) for name, press, icon in tools), gap=5),
            gap=6,
        )

    def _palette(self) -> Widget:
        catalog, brush = self.desk.catalog, self._brush(self._chosen)
        swatches = [
            Swatch(self._brush(n), catalog, n == self._chosen, partial(self._choose, n))
            for n in range(len(self._brushes))
        ]
        piece = catalog.of(brush.bundle) if brush.bundle else None

        def option(name: str, labels: Sequence[str]) -> Option:
            def turn(by: int) -> None:
                setattr(self, f"_{name}", (getattr(self, f"_{name}") + (by or 1)) % len(labels))
                self.rebuild()

            return Option(
                words(f"editor.{name}_option"), labels[min(getattr(self, f"_{name}"), len(labels) - 1)], turn
            )

        rows = [
            Row(
                *swatches[start : start + ACROSS],
                *(Widget() for _ in range(start + ACROSS - len(swatches))),
                gap=3,
            )
            for start in range(0, len(swatches), ACROSS)
        ]
        return Column(
            *rows,
            option("mirror", [words(f"editor.mirror_{way}") for way in MIRRORS]),
            option("colour", [words("editor.dealt"), *catalog.colours]) if piece and piece.coloured else None,
            option("number", [words("editor.usual"), *map(str, range(1, min(piece.most, 99) + 1))])
            if piece and counter_of(piece)
            else None,
            gap=3,
        )

    def _bed_controls(self) -> Widget:
        forms = Row(
            Button(words("editor.details"), lambda: self.shell.push(Details(self))),
            Button(words("editor.goals"), lambda: self.shell.push(Goals(self))),
            Button(words("beds.share"), self._share),
            least=84,
            gap=5,
        )
        rating = LiveLabel(self._rating, look.SMALL, "\n" * 400)
        return Column(
            forms,
            rating,
            Meter(lambda: self.appraisal.share_done * bool(self.appraisal.report)),
            Button(words("editor.take_advice"), self._take_advice),
            gap=8,
        )

    def _rating(self) -> str:
        if not (rated := self.appraisal.report):
            return self.appraisal.trouble or words(
                "editor.rating" if self.desk.level else "editor.not_rating"
            )
        line = words(
            "editor.wins",
            rates=", ".join(f"{bot} {figures.win_rate:.0%}" for bot, figures in rated.bots.items()),
        )
        if advice := self._advice():
            stars = " / ".join(f"{score:,}" for score in advice.stars or ()) or "?"
            line += "\n" + words(
                "editor.advice", difficulty=advice.difficulty.capitalize(), moves=advice.moves, stars=stars
            )
        return line

    def _advice(self) -> Advice | None:
        return self.appraisal.report.advice if self.appraisal.report and not self.appraisal.busy else None

    def _take_advice(self) -> None:
        if advice := self._advice():
            self.change(
                self.desk.draft.with_keys(
                    moves=advice.moves, **({"stars": list(advice.stars)} if advice.stars else {})
                )
            )
        else:
            self.shell.tell(words("editor.no_advice"))

    def _choose(self, place: int) -> None:
        self._chosen, self._number = place % len(self._brushes), 0
        self.rebuild()

    def change(self, draft: Draft) -> None:
        self.desk.change(draft)
        self._changed()

    def _changed(self) -> None:
        self._rested, self.shell.dirty = 0, True
        self.cursor = (
            min(self.cursor[0], self.desk.draft.rows - 1),
            min(self.cursor[1], self.desk.draft.cols - 1),
        )
        try:
            self.desk.keep_safe()
        except OSError as error:
            if not self._told_of_trouble:
                self.shell.tell(words("editor.not_safe", cause=error.strerror))
            self._told_of_trouble = True

    def save(self, then: Callable[[], object] = lambda: None, **how: bool) -> None:
        try:
            self.shell.tell(words("replay.exported", file=self.desk.save(**how)))
        except ChangedOnDiskError:
            answers = {
                words("editor.overwrite"): partial(self.save, then, overwrite=True),
                words("editor.save_copy"): partial(self.save, then, as_copy=True),
            }
            self.shell.push(
                Question(self.shell, words("editor.changed_on_disk", file=self.desk.path), answers)
            )
        except OSError as error:
            self.shell.alert(words("editor.not_saved", cause=error.strerror))
        else:
            then()

    def _playable(self) -> Level | None:
        if self.desk.level is None:
            self.shell.alert(str(self.desk.problems[0]))
        return self.desk.level

    def _try_out(self) -> None:
        if level := self._playable():
            self.shell.push(trial_of(self.shell, level))

    def _share(self) -> None:
        if level := self._playable():
            show_code(self.shell, level)

    def back(self) -> None:
        def leave() -> None:
            self.desk.discard()
            self.shell.close_down_to(self)

        answers: dict[str, Callable[[], object]] = {
            words("editor.discard"): leave,
            words("action.save"): partial(self.save, leave),
        }
        if self.desk.changed:
            self.shell.push(Question(self.shell, words("editor.unsaved"), answers))
        else:
            leave()

    def covered(self) -> None:
        super().covered()
        self._end_stroke()

    def closed(self) -> None:
        self._end_stroke()
        self.appraisal.close()

    def update(self, dt: float) -> None:
        if self._rested is not None and not self._stroke:
            self._rested += dt
            if self._rested >= REST_BEFORE_RATING:
                self._rested, self.shell.dirty = None, True
                self.appraisal.rate(self.desk.level)
        self.shell.dirty |= self.appraisal.update()

    def draw(self, canvas: Canvas) -> None:
        self._caption.text = self._remark()
        super().draw(canvas)

    def _remark(self) -> str:
        """The control that is pointed at; else the problem of the cell, or the first; else the brush."""
        if control := next(
            (c for c in self.controls() if c.hovered and isinstance(c, Swatch | Button)), None
        ):
            return control.name
        cell, problems = self._pointed_at or self.cursor, self.desk.problems
        if problems:
            return str(next((problem for problem in problems if problem.cell == cell), problems[0]))
        keys = {
            name: keys_label(name, self.shell.settings.keys)
            for name in ("try_out", "next_brush", "previous_brush")
        }
        return words("editor.help", brush=brush_name(self._brush(self._chosen), self.desk.catalog), **keys)

    def move_focus(self, direction: str) -> None:
        before = self.focus
        if before is not self.easel:
            super().move_focus(direction)
            if direction == "right" and self.focus is before:
                self.set_focus(self.easel)
        elif direction == "left" and not self.cursor[1]:
            self.set_focus(
                [control for control in self.controls() if isinstance(control, Swatch)][self._chosen]
            )
        else:
            (down, right), draft = DIRECTIONS[direction], self.desk.draft
            self._pointed_at = None
            self.cursor = (
                max(0, min(self.cursor[0] + down, draft.rows - 1)),
                max(0, min(self.cursor[1] + right, draft.cols - 1)),
            )

    def act(self, action: str) -> None:
        self._end_stroke()
        if action in ("undo", "redo"):
            (self.desk.undo if action == "undo" else self.desk.redo)()
            self._changed()
        elif action in ("next_brush", "previous_brush"):
            self._choose(self._chosen + (1 if action == "next_brush" else -1))
        elif action == "save":
            self.save()
        elif action == "try_out":
            self._try_out()
        elif action == "confirm" and self.easel.focused:
            self._begin_stroke(self.cursor)
            self._end_stroke()
        else:
            super().act(action)

    def _begin_stroke(self, cell: Cell) -> None:
        self._stroke = (
            cell,
            is_painted(self.desk.draft, self._brush(self._chosen), cell, self.desk.catalog),
            False,
        )
        self._paint_to(cell)

    def _paint_to(self, cell: Cell) -> None:
        """Every cell on the way, however fast the pointer went."""
        if self._stroke is None:
            return
        (last, lifting, marked), draft = self._stroke, self.desk.draft
        steps = max(1, abs(cell[0] - last[0]), abs(cell[1] - last[1]))
        for step in range(1, steps + 1):
            row, col = (round(old + (new - old) * step / steps) for old, new in zip(last, cell, strict=True))
            draft = painted(
                draft,
                self._brush(self._chosen),
                (row, col),
                self.desk.catalog,
                MIRRORS[self._mirror],
                lifting,
            )
        self.cursor, self._stroke = (
            cell,
            (cell, lifting, self.desk.change(draft, same_stroke=marked) or marked),
        )

    def _end_stroke(self) -> None:
        stroke, self._stroke = self._stroke, None
        if stroke:
            self._changed()

    def point(self, x: float, y: float) -> None:
        super().point(x, y)
        cell = self.easel.cell_at(x, y)
        self.shell.dirty |= cell != self._pointed_at
        self._pointed_at = cell

    def press(self, x: float, y: float) -> None:
        self._end_stroke()
        if cell := self.easel.cell_at(x, y):
            self.set_focus(self.easel)
            self._begin_stroke(cell)
        else:
            super().press(x, y)

    def drag(self, x: float, y: float) -> None:
        super().drag(x, y)
        if cell := self.easel.cell_at(x, y):
            self._paint_to(cell)

    def release(self, x: float, y: float) -> None:
        self._end_stroke()
        super().release(x, y)
