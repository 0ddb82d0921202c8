"""The editor's panel for a bed's move limit and goals, and the dialog in which a goal is picked."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from greenhouse.app.editor.fields import Fields
from greenhouse.app.editor.swatch import Tool
from greenhouse.art import icons, tool_icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pictures import Picture
from greenhouse.art.pieces import emblem_picture
from greenhouse.language.words import translate, words, words_or
from greenhouse.levels.beds import MOST_GOALS
from greenhouse.model import Catalog, Piece
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.widgets import Button, Column, Label, Panel, Pressable, Row, Title, Widget
from greenhouse.ui.widgets.boxes import rows_of
from greenhouse.ui.widgets.options import Stepper
from greenhouse.ui.widgets.text import Fitted, draw_lines, fitted_lines
from greenhouse.workshop.goal_choices import goal_choices, on_the_bed, subject_of

GoalKeys = dict[str, Any]


def _picture(piece: Piece | None, catalog: Catalog) -> Picture:
    return emblem_picture(piece.make(), catalog, any_colour=False) if piece else icons.STAR


def _name(goal: Mapping[str, Any], catalog: Catalog) -> str:
    kind, piece = str(goal.get("type", "")).lower()[:40], subject_of(goal, catalog)
    title = translate(piece.title) if piece else "?"
    return words_or(f"goal_choice.{kind}", kind.replace("_", " ").capitalize(), title=title)


class GoalTile(Pressable):
    """A goal's picture, with its name beneath unless it is `bare`."""

    def __init__(
        self, goal: GoalKeys, catalog: Catalog, press: Callable[[], object], bare: bool = False
    ) -> None:
        super().__init__(_name(goal, catalog), press)
        self._picture, self._bare = _picture(subject_of(goal, catalog), catalog), bare
        self.tip = words("editor.change_goal") if bare else ""

    def arrange(self, x: float, y: float, width: float) -> float:
        return min(width, self.metrics.px(44)) if self._bare else self.metrics.px(64) + self.metrics.em(58)

    def draw(self, canvas: Canvas) -> None:
        rect, px = self.rect, self.metrics.px
        canvas.box(rect, theme.BUTTON_HOVER if self.hovered else theme.BUTTON, px(10))
        self.draw_focus(canvas)
        side = rect.height if self._bare else px(64)
        canvas.picture(self._picture, round(rect.centre[0]), round(rect.y + side / 2), side * 0.8)
        if not self._bare:
            room = Rect(rect.x + px(4), rect.y + side - px(4), rect.width - px(8), rect.height - side)
            lines, size = fitted_lines(self.name, "sans", self.metrics.em(15), room)
            draw_lines(canvas, lines, room, theme.BODY, size)


class GoalPicker(Dialog):
    width = 720
    starts_at_the_top = True

    def __init__(self, fields: Fields, then: Callable[[GoalKeys], None]) -> None:
        super().__init__(fields.services)
        self._document, self._then = fields.document, then

    def body(self) -> list[Widget | None]:
        draft, catalog = self._document.draft, self._document.catalog
        choices = goal_choices(draft, catalog)
        ready = on_the_bed(choices, draft, catalog)
        unpainted = [goal for goal in choices if goal not in ready]
        return [
            Title(words("editor.pick_goal")),
            self._tiles(ready),
            Label(words("editor.unpainted_goals"), theme.SMALL, align=0) if unpainted else None,
            self._tiles(unpainted),
        ]

    def _tiles(self, goals: list[GoalKeys]) -> Widget:
        across = max(2, min(6, int(self.services.size[0] // self.services.metrics.em(118))))
        tiles = [GoalTile(goal, self._document.catalog, partial(self._pick, goal)) for goal in goals]
        return Column(*rows_of(tiles, across, gap=6), gap=6)

    def _pick(self, goal: GoalKeys) -> None:
        self.back()
        self._then(goal)

    def buttons(self) -> list[Button | None]:
        return [Button(words("button.cancel"), self.back)]


class Goals:
    def __init__(self, fields: Fields, remark: Callable[[int], str]) -> None:
        """`remark` is given a goal's index, and may return a line to show in place of its name."""
        self._fields, self._document, self._remark = fields, fields.document, remark

    def build(self) -> Widget:
        document, goals = self._document, self._fields.sections("goals", MOST_GOALS)
        optional = document.catalog.modes[document.draft.mode].borrows
        name, moves, change = self._fields.number_at("moves", None, optional)
        trial = document.draft.with_keys(goals=[{"type": "score", "target": 1}])
        has_none = optional and document.level and not document.level_of(trial)
        add = Button(
            words("editor.add_goal"),
            partial(self._pick, len(goals)),
            tool_icons.PLUS,
            enabled=len(goals) < MOST_GOALS,
        )
        return Column(
            Row(
                Label(name, theme.STRONG, align=0, most_lines=1),
                Stepper(name, moves, change),
                weights=(2, 3),
                gap=4,
            ),
            *(self._entry(place, goal) for place, goal in enumerate(goals)),
            None if has_none else add,
            gap=6,
        )

    def _put(self, place: int, *goal: GoalKeys) -> None:
        self._fields.put_section("goals", MOST_GOALS, place, *goal)

    def _pick(self, place: int) -> None:
        self._fields.services.screens.push(GoalPicker(self._fields, partial(self._put, place)))

    def _entry(self, place: int, goal: GoalKeys) -> Widget:
        catalog, kind = self._document.catalog, str(goal.get("type")).lower()
        name = words("editor.goal", number=place + 1, name=_name(goal, catalog))
        every, written = words("editor.all"), goal.get("target", 1)
        target = self._fields.stepper(
            words("editor.target"),
            every if written == "all" else written,
            lambda target: self._put(place, goal | {"target": "all" if target == every else target}),
            500 if kind == "score" else 1,
            "" if kind in ("score", "collect") else every,
        )
        controls = Row(
            GoalTile(goal, catalog, partial(self._pick, place), bare=True),
            Stepper(*target),
            Tool(words("editor.remove"), partial(self._put, place), tool_icons.BIN),
            weights=(1.3, 3.4, 1),
            gap=4,
        )
        heading = Fitted(lambda: self._remark(place) or name, 1, theme.SMALL)
        return Panel(Column(heading, controls, gap=3), 6, theme.WELL)
