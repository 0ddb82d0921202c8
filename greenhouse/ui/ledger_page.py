"""A dialog that looks like an open book, for the settings and the controls."""

from greenhouse.ui.dialog import Dialog
from greenhouse.ui.widgets import DIRECTIONS, Column, Scroll, Title, Widget
from greenhouse.ui.widgets.ledger import Book, FacingPages, Heading


def group(heading: str, *lines: Widget) -> Widget:
    return Column(Heading(heading), Column(*lines, gap=0), gap=4)


class LedgerPage(Dialog):
    starts_at_the_top = True
    width = 1000

    def title(self) -> str:
        raise NotImplementedError

    def pages(self) -> tuple[list[Widget], list[Widget]]:
        """The groups of entries on the left page and on the right page."""
        raise NotImplementedError

    def body(self) -> list[Widget | None]:
        self._spread = FacingPages(*(Column(*page, gap=18) for page in self.pages()))
        return [self._spread]

    def frame(self, body: Scroll, buttons: Widget | None) -> Widget:
        return Book(Title(self.title()), body, self._spread, buttons or Widget())

    def move_focus(self, direction: str) -> None:
        """Up and down follow the order of reading, from the foot of the left page to the head of the right."""
        lines, down = [line for line in self._spread.walk() if line.focusable], DIRECTIONS[direction][0]
        if not (self._spread.open and down and self.scroll and self.focus in lines):
            super().move_focus(direction)
            return
        place = lines.index(self.focus) + down
        # Text beyond the first and last lines has to be readable by keyboard too.
        scrolled = not 0 <= place < len(lines) and self.scroll.scroll(down * self.scroll.rect.height / 3)
        if place >= 0 and not scrolled:
            self.step_focus(self.controls()[place])
