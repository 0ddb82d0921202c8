"""The form for writing a bed's lesson. Each step has a line, and cells picked on the board as it will then stand."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from greenhouse.app.editor.form import EditorForm
from greenhouse.art import icons, tool_icons
from greenhouse.art.canvas import Canvas
from greenhouse.components.stage_resources import View
from greenhouse.ecs import Cell
from greenhouse.effects.staging import middle
from greenhouse.files.table import Table
from greenhouse.files.text import FileError
from greenhouse.game import Engine
from greenhouse.language.words import words
from greenhouse.levels.lesson import LONGEST_STEP, MOST_STEPS, lesson_of
from greenhouse.model import FAULTS
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.prompt import Prompt, accept_anything
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import DIRECTIONS, Button, Column, Label, Option, Row, Title, Widget
from greenhouse.ui.widgets.position import Miniature

Step = dict[str, Any]


class PickableBoard(Widget):
    """A board on which cells are picked. Picking more than `most` drops the earliest."""

    focusable = True
    name = "Bed"

    def __init__(self, game: Engine, most: int, height: Callable[[], float]) -> None:
        self._level, self._position, self._most, self._height = (
            game.level,
            Miniature(game.world),
            most,
            height,
        )
        self.view = View(0, 0, 1)
        self.picked: list[Cell] = []
        self._cursor: Cell = (0, 0)

    def arrange(self, x: float, y: float, width: float) -> float:
        return self._height()

    def draw(self, canvas: Canvas) -> None:
        self.view = view = self._position.draw(canvas, self.rect)
        for cell in self.picked:
            canvas.picture(icons.HALO, *view.pixel(*middle(cell)), view.cell, theme.ACCENT)
        if self.focused:
            canvas.picture(icons.BRACKETS, *view.pixel(*middle(self._cursor)), view.cell)

    def _go_to(self, row: int, col: int) -> bool:
        if on_the_bed := 0 <= row < self._level.rows and 0 <= col < self._level.cols:
            self._cursor = row, col
        return on_the_bed

    def act(self, action: str) -> bool:
        if action in DIRECTIONS:
            return self._go_to(
                self._cursor[0] + DIRECTIONS[action][0], self._cursor[1] + DIRECTIONS[action][1]
            )
        if action == "confirm":
            others = [cell for cell in self.picked if cell != self._cursor]
            self.picked = others if others != self.picked else [*others, self._cursor][-self._most :]
        return action == "confirm"

    def click(self, x: float, y: float) -> None:
        col, row = self.view.point(x, y)
        if self._go_to(int(row // 1), int(col // 1)):
            self.act("confirm")


class CellPicker(Dialog):
    starts_at_the_top = True
    width = 620

    def __init__(
        self, services: Services, line: str, cells: PickableBoard, then: Callable[[list[list[int]]], None]
    ) -> None:
        super().__init__(services)
        self._line, self.cells, self._then = line, cells, then

    def body(self) -> list[Widget | None]:
        return [Label(self._line), self.cells]

    def buttons(self) -> list[Button | None]:
        return [
            Button(words("button.cancel"), self.back),
            Button(words("button.ok"), self._finish, primary=True),
        ]

    def _finish(self) -> None:
        self.back()
        self._then([[*cell] for cell in self.cells.picked])


class LessonForm(EditorForm):
    @property
    def _steps(self) -> list[Step]:
        return self.fields.sections("lesson", MOST_STEPS)

    def body(self) -> list[Widget | None]:
        steps = (self._entry(place, step) for place, step in enumerate(self._steps))
        return [Title(words("field.lesson")), Label(words("lesson_form.about"), theme.SMALL), *steps]

    def _put(self, place: int, *step: Step) -> None:
        self.fields.put_section("lesson", MOST_STEPS, place, *step)

    def _entry(self, place: int, step: Step) -> Widget:
        def keep(key: str, value: object) -> None:
            self._put(
                place, {name: kept for name, kept in (step | {key: value}).items() if kept or name == "line"}
            )

        def cells(key: str) -> Option:
            count = len(step[key]) if isinstance(step.get(key), list) else 0
            shown = words("lesson_form.cells", count=count) if count else "-"
            return Option(
                words(f"lesson_form.{key}"),
                shown,
                lambda _: self._pick(place, key, partial(keep, key)),
                arrows=False,
            )

        name = words("lesson_form.line", number=place + 1)
        line = self.fields.text(name, str(step.get("line", "")), partial(keep, "line"), LONGEST_STEP)
        remove = Button(words("editor.remove"), partial(self._put, place), tool_icons.BIN, wordless=True)
        return Row(Column(line, cells("move"), cells("light"), gap=4), remove, weights=(8, 1), gap=6)

    def _pick(self, place: int, key: str, then: Callable[[list[list[int]]], None]) -> None:
        level = self.document.level_of(self.document.draft.with_keys(lesson=self._steps[:place] or None))
        if level is None:
            self.services.alert(words("lesson_form.not_yet"))
            return
        game = Engine(level)
        with suppress(*FAULTS):
            for step in lesson_of(level):
                game.play(step.move)
        cells = PickableBoard(
            game, 2 if key == "move" else level.rows * level.cols, lambda: self.services.size[1] * 0.5
        )
        with suppress(FileError, IndexError):
            cells.picked = Table(self._steps[place]).cells(key, level.cells, [])
        self.screens.push(CellPicker(self.services, words(f"lesson_form.pick_{key}"), cells, then))

    def _add(self) -> None:
        place = len(self._steps)

        def ask_for_its_line(move: list[list[int]]) -> None:
            def keep(line: str) -> None:
                self._put(place, {"line": line, "move": move})

            title = words("lesson_form.line", number=place + 1)
            self.screens.push(Prompt(self.services, title, "", accept_anything, LONGEST_STEP, keep))

        self._pick(place, "move", ask_for_its_line)

    def buttons(self) -> list[Button | None]:
        return [
            Button(words("lesson_form.add"), self._add, enabled=len(self._steps) < MOST_STEPS),
            *super().buttons(),
        ]
