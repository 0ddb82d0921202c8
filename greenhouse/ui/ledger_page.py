"""A dialog that is an open book."""

from greenhouse.sound.effects import TICK
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.widgets import Column, Scroll, Title, Widget
from greenhouse.ui.widgets.ledger import Book, Heading, Spread


def group(heading: str, *lines: Widget) -> Widget:
    return Column(Heading(heading), Column(*lines, gap=0), gap=4)


class LedgerPage(Dialog):
    starts_at_the_top = True
    width = 1000

    def title(self) -> str:
        raise NotImplementedError

    def pages(self) -> tuple[list[Widget], list[Widget]]:
        """The groups on the left and on the right."""
        raise NotImplementedError

    def body(self) -> list[Widget | None]:
        self._spread = Spread(*(Column(*page, gap=18) for page in self.pages()))
        return [self._spread]

    def frame(self, body: Scroll, buttons: Widget | None) -> Widget:
        return Book(Title(self.title()), body, self._spread, buttons or Widget())

    def move_focus(self, direction: str) -> None:
        """The foot of the left page leads on to the head of the right one, as in reading."""
        left, right = ([line for line in page.walk() if line.focusable] for page in self._spread.children)
        turns = {(left[-1], "down"): right[0], (right[0], "up"): left[-1]}
        if self._spread.open and self.focus and (turned := turns.get((self.focus, direction))):
            self.services.feedback.play(TICK)
            self.set_focus(turned)
        else:
            super().move_focus(direction)
