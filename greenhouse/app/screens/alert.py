"""Cards that wait for an answer."""

from collections.abc import Callable, Mapping
from functools import partial

from greenhouse.art import icons
from greenhouse.language.words import words
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Figure, Label, Widget


class Alert(Dialog):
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
    """The last answer is the usual one, and going back is always safe."""

    width = 580

    def __init__(self, services: Services, text: str, answers: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(services)
        self._text, self._answers = text, answers

    def body(self) -> list[Widget | None]:
        return [Label(self._text)]

    def buttons(self) -> list[Button | None]:
        answers = [Button(name, partial(self._answer, then)) for name, then in self._answers.items()]
        answers[-1].primary = True
        return [Button(words("button.cancel"), self.back), *answers]

    def _answer(self, then: Callable[[], object]) -> None:
        self.back()
        then()
        self.screens.refresh()


class Confirmation(Question):
    """Before something that cannot be taken back. The focus is on not doing it, so a second slip is harmless too."""

    def __init__(self, services: Services, text: str, answer: str, then: Callable[[], object]) -> None:
        super().__init__(services, text, {answer: then})

    def buttons(self) -> list[Button | None]:
        ((answer, then),) = self._answers.items()
        return [
            Button(words("button.cancel"), self.back, primary=True),
            Button(answer, partial(self._answer, then)),
        ]


class QuitUnsaved(Confirmation):
    def __init__(self, services: Services) -> None:
        text = words("confirm.quit_unsaved", cause=services.profile.store.cause)
        super().__init__(services, text, words("menu.quit"), services.quit)


def ask_to_quit(services: Services) -> None:
    """Closing the window a second time is an answer too."""
    if services.profile.store.secure() or isinstance(services.screens.top, QuitUnsaved):
        services.quit()
    else:
        services.screens.push(QuitUnsaved(services))
