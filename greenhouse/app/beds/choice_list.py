"""A dialog that offers a list of choices."""

from collections.abc import Callable
from functools import partial

from greenhouse.language.words import words
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Column, Label, Widget


class ChoiceList(Dialog):
    """Each choice is a label, and a function that is called once the dialog has closed."""

    width = 440
    deaf_for = 0.15
    starts_at_the_top = True

    def __init__(self, services: Services, title: str, *choices: tuple[str, Callable[[], object]]) -> None:
        super().__init__(services)
        self._title, self._choices = title, choices

    def body(self) -> list[Widget | None]:
        buttons = (Button(name, partial(self._choose, then)) for name, then in self._choices)
        return [Label(self._title, theme.HEADING, most_lines=3), Column(*buttons, gap=7)]

    def buttons(self) -> list[Button | None]:
        return [Button(words("button.cancel"), self.back, quiet=True)]

    def _choose(self, then: Callable[[], object]) -> None:
        self.back()
        then()
