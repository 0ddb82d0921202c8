"""The editor's forms: a bed's details, and its goals."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from textwrap import shorten
from typing import Any

from greenhouse.app.editor.swatch import Swatch
from greenhouse.art import icons
from greenhouse.board.queries.moves import moves_on_offer
from greenhouse.components.traits import STEPS
from greenhouse.files.words import words
from greenhouse.levels.beds import MOST_GOALS, usual_colours, usual_specials
from greenhouse.levels.draft import Draft
from greenhouse.levels.reader import LONGEST_LINE, LONGEST_NAME, shipped_balance
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.prompt import Prompt
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Captioned, Column, Label, Option, Row, Title, Widget
from greenhouse.workshop.brushes import Brush, goal_choices, resized
from greenhouse.workshop.document import Document


class EditorForm(Dialog):
    starts_at_the_top = True
    width = 640

    def __init__(self, services: Services, document: Document, change: Callable[[Draft], None]) -> None:
        super().__init__(services)
        self._document, self._change = document, change

    def _set(self, **keys: Any) -> None:
        self._change(self._document.draft.with_keys(**keys))
        self.rebuild()

    def _switch(self, key: str) -> Option:
        on = self._document.draft.value(key, False)
        state = words("settings.on" if on else "settings.off")
        return Option(words(f"editor.{key}"), state, lambda _: self._set(**{key: not on}), False, on)

    def _number(
        self, name: str, value: object, keep: Callable[[Any], None], step: int = 1, word: str = ""
    ) -> Option:
        """The arrows step it, and a press asks for it. `word` is accepted in place of a number."""

        def accept(text: str) -> str | None:
            digits = re.sub(r"[ ,_]", "", text)
            if word and text.lower() == word:
                keep(word)
            elif digits.isascii() and digits.isdigit() and len(digits) < 11:
                keep(int(digits))
            else:
                return words("editor.number_or" if word else "editor.number", word=word)
            return None

        def change(by: int) -> None:
            if by and isinstance(value, int):
                keep(max(1, value + by * step))
            else:
                self.screens.push(Prompt(self.services, name, str(value)[:20], accept, 20))

        return Option(name, f"{value:,}" if isinstance(value, int) else str(value)[:20], change)

    def _trouble(self) -> Widget | None:
        problem = next((problem for problem in self._document.problems if not problem.cell), None)
        return Captioned(icons.WARNING, Label(str(problem), align=0), 26, theme.DANGER) if problem else None


class Details(EditorForm):
    def body(self) -> list[Widget | None]:
        draft, catalog = self._document.draft, self._document.catalog
        stars = [*draft.value("stars", []), 1000, 2000, 3000][:3]
        # Only a mod's game can do without moves and stars.
        off = "off" if catalog.modes[draft.mode].borrows else ""

        def shown(key: str, value: object) -> object:
            return off if off and key not in draft.keys else value

        def set_star(place: int, score: int | str) -> None:
            self._set(stars=None if score == off else [*stars[:place], score, *stars[place + 1 :]])

        def resize(rows: int, cols: int) -> None:
            self._change(resized(draft, rows, cols, catalog))
            self.rebuild()

        options = Column(
            self._line("name", LONGEST_NAME),
            self._line("flavour", LONGEST_LINE),
            self._line("tip", LONGEST_LINE),
            self._number(words("editor.rows"), draft.rows, lambda rows: resize(rows, draft.cols)),
            self._number(words("editor.columns"), draft.cols, lambda cols: resize(draft.rows, cols)),
            self._number(
                words("hud.moves"),
                shown("moves", draft.value("moves", 20)),
                lambda moves: self._set(moves=None if moves == off else moves),
                word=off,
            ),
            *(
                self._number(
                    words("editor.star", number=n + 1), shown("stars", score), partial(set_star, n), 500, off
                )
                for n, score in enumerate(stars)
            ),
            self._number(
                words("editor.seed"), draft.value("random_seed", 1), lambda seed: self._set(random_seed=seed)
            ),
            Option(words("editor.gravity"), words(f"editor.gravity_{draft.gravity}"), self._turn_gravity),
            self._switch("diagonal_slide"),
            *map(self._move_type, moves_on_offer(draft.mode, catalog)),
            self._number(
                words("editor.time_limit"),
                draft.keys.get("time_limit", "off"),
                lambda seconds: self._set(time_limit=None if seconds in ("off", 0) else seconds),
                word="off",
            ),
            self._switch("moss_spreads"),
            self._switch("finale"),
            self._number(
                words("editor.finale_times"),
                draft.value("finale_times", shipped_balance()["finale.times"]),
                lambda times: self._set(finale_times=times),
            ),
            gap=4,
        )
        return [
            Title(words("editor.details")),
            self._trouble(),
            self._choices("colours", catalog.colours, usual_colours(catalog)),
            self._choices(
                "specials", [piece.name for piece in reversed(catalog.specials)], usual_specials(catalog)
            ),
            options,
            Button(words("editor.remove_lesson"), lambda: self._set(lesson=None))
            if "lesson" in draft.keys
            else None,
        ]

    def _turn_gravity(self, by: int) -> None:
        ways = [*STEPS]
        way = ways[(ways.index(self._document.draft.gravity) + (by or 1)) % len(ways)]
        self._set(gravity=None if way == "down" else way)

    def _move_type(self, name: str) -> Option:
        draft = self._document.draft
        usual = [*self._document.catalog.modes[draft.mode].move_names]
        chosen = [str(listed).lower() for listed in draft.value("move_types", usual)]
        toggled = [other for other in chosen if other != name] if (on := name in chosen) else [*chosen, name]
        state = words("settings.on" if on else "settings.off")
        return Option(
            words("editor.move_type", name=name.replace("_", " ")),
            state,
            lambda _: self._set(move_types=None if toggled == usual else toggled),
            False,
            on,
        )

    def _line(self, key: str, longest: int) -> Option:
        name = words(f"editor.{key}")
        text = self._document.draft.value(key, "")
        prompt = partial(
            Prompt, self.services, name, text, lambda text: self._set(**{key: text or None}), longest
        )
        return Option(
            name,
            shorten(text, 120, placeholder=" …") or "-",
            lambda _: self.screens.push(prompt()),
            arrows=False,
        )

    def _choices(self, key: str, known: Sequence[str], usual: Sequence[str]) -> Widget:
        catalog = self._document.catalog
        chosen = [str(name).lower() for name in self._document.draft.value(key, list(usual))]

        def toggle(name: str) -> None:
            self._set(
                **{key: [other for other in chosen if other != name] if name in chosen else [*chosen, name]}
            )

        swatches = (
            Swatch(
                Brush("piece", catalog[name].make()),
                catalog,
                name in chosen,
                partial(toggle, name),
                ticked=True,
            )
            for name in known
        )
        return Row(Label(words(f"editor.{key}"), align=0), Row(*swatches, least=22, gap=5), weights=(1, 2))


class Goals(EditorForm):
    def body(self) -> list[Widget | None]:
        entries = [self._entry(place, goal) for place, goal in enumerate(self._goals)]
        return [Title(words("editor.goals")), self._trouble(), Column(*entries, gap=8)]

    @property
    def _goals(self) -> list[dict[str, Any]]:
        written: list[object] = self._document.draft.value("goals", [])
        return [goal for goal in written if isinstance(goal, dict)][: MOST_GOALS + 1]

    def _entry(self, place: int, goal: dict[str, Any]) -> Widget:
        def put(*new: dict[str, Any]) -> None:
            self._set(goals=[*self._goals[:place], *new, *self._goals[place + 1 :]])

        def turn(by: int) -> None:
            choices = goal_choices(self._document.draft, self._document.catalog)
            now = next((n for n, choice in enumerate(choices) if _about(choice) == _about(goal)), -1)
            put(choices[(now + (by or 1)) % len(choices)])

        step = 500 if goal.get("type") == "score" else 1
        fields = Column(
            Option(words("editor.goal", number=place + 1), _about(goal)[:40], turn),
            self._number(
                words("editor.target"),
                goal.get("target", 1),
                lambda target: put(goal | {"target": target}),
                step,
                "all",
            ),
            gap=4,
        )
        return Row(
            fields, Button(words("editor.remove"), put, icons.ERASER, wordless=True), weights=(8, 1), gap=6
        )

    def _add(self) -> None:
        """Something that is on the board and is not asked for yet, if there is any."""
        draft = self._document.draft
        taken = [_about(goal) for goal in self._goals]
        choices = [goal for goal in goal_choices(draft, self._document.catalog) if _about(goal) not in taken]
        fitting = [goal for goal in reversed(choices) if self._document.allows(draft.with_keys(goals=[goal]))]
        self._set(goals=[*self._goals, *(fitting or choices)[:1]])

    def buttons(self) -> list[Button | None]:
        return [
            Button(words("editor.add_goal"), self._add, enabled=len(self._goals) < MOST_GOALS),
            *super().buttons(),
        ]


def _about(goal: Mapping[str, Any]) -> str:
    return " ".join(str(value).lower() for key, value in goal.items() if key != "target")
