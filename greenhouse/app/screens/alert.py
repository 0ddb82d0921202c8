"""Dialogs that give a warning or ask a question."""

from collections.abc import Callable, Mapping
from functools import partial

from greenhouse.art import icons
from greenhouse.language.words import words
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Figure, Label, Widget


class Alert(Dialog):
    """A warning. With `discard`, it also offers to delete the saved game that it is about."""

    width = 560

    def __init__(self, services: Services, text: str, discard: Callable[[], None] | None = None) -> None:
        super().__init__(services)
        self._text, self._discard = text, discard

    def body(self) -> list[Widget | None]:
        return [Figure(icons.WARNING, 40, theme.ACCENT), Label(self._text)]

    def buttons(self) -> list[Button | None]:
        return [
            Button(words("button.discard"), self._give_up) if self._discard else None,
            Button(words("button.ok"), self.back, primary=True),
        ]

    def _give_up(self) -> None:
        self.back()
        if self._discard:
            self.screens.push(
                Confirmation(self.services, words("confirm.discard"), words("button.discard"), self._discard)
            )


class Question(Dialog):
    """A question with a Cancel button, and a button for each answer, which calls that answer's function.

    `default` is the index of the primary button, counting Cancel as 0.
    """

    width = 580

    def __init__(
        self, services: Services, text: str, answers: Mapping[str, Callable[[], object]], default: int = -1
    ) -> None:
        super().__init__(services)
        self._text, self._answers, self._default = text, answers, default

    def body(self) -> list[Widget | None]:
        return [Label(self._text)]

    def buttons(self) -> list[Button | None]:
        answers = (Button(name, partial(self._answer, then)) for name, then in self._answers.items())
        buttons = [Button(words("button.cancel"), self.back), *answers]
        buttons[self._default].primary = True
        return [*buttons]

    def _answer(self, then: Callable[[], object]) -> None:
        self.back()
        then()
        self.screens.refresh()


class Confirmation(Question):
    """Asks before something that cannot be undone. The focus starts on Cancel, so a stray press is harmless."""

    def __init__(self, services: Services, text: str, answer: str, then: Callable[[], object]) -> None:
        super().__init__(services, text, {answer: then}, default=0)


class QuitUnsaved(Confirmation):
    def __init__(self, services: Services) -> None:
        text = words("confirm.quit_unsaved", cause=services.profile.store.cause)
        super().__init__(services, text, words("menu.quit"), services.quit)


def ask_to_quit(services: Services) -> None:
    """Quit, but ask first if the profile could not be saved. Closing the window a second time counts as yes."""
    if services.profile.store.secure() or isinstance(services.screens.top, QuitUnsaved):
        services.quit()
    else:
        services.screens.push(QuitUnsaved(services))
