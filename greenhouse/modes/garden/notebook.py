"""The night keeper's notebook. Each repair, apart from the ornaments, turns up one page."""

from functools import partial
from typing import NamedTuple

from greenhouse.art import icons
from greenhouse.art.pen import Pen, drawing
from greenhouse.art.pictures import Skin
from greenhouse.art.pots import potted_plant
from greenhouse.files.shipped import shipped_table
from greenhouse.language.words import translate, words
from greenhouse.modes.garden.restoration import Restoration
from greenhouse.modes.garden.wings import Wing, wings
from greenhouse.sound.effects import PAGE
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Column, Figure, Label, Panel, Title, Widget

_PAPER = Skin("#f4ead0", "#e4d2a8", 1, "#b08a45", 0.8)
_HAND = theme.Style("italic", 25, "#2c1c10")
_HEADING = theme.Style("bold", 15, "#604420")


def _book(pen: Pen) -> None:
    pen = pen.at(turn=-8)
    pen.fill(pen.box(0.06, 0.06, 0.62, 0.8, 0.08), "#f4ead0")
    pen.solid(pen.box(0, -0.02, 0.62, 0.8, 0.08), "#9c4430", bevel=0.1, gloss=0.2, grain=0.4)
    pen.fill(
        pen.box(-0.44, -0.02, 0.03, 0.8) | pen.at(0.1, -0.05, turn=25).leaf(0, 0, 0.2, 0.42), theme.ACCENT
    )


BOOK = drawing(_book)


class NotebookPage(NamedTuple):
    """One page. Its `mark` is what the profile stores once it has been read."""

    wing: Wing
    place: int
    """Its number among its wing's pages, from 0."""

    @property
    def mark(self) -> str:
        return f"page.{self.wing.scene}.{self.place}"


def found(restoration: Restoration) -> list[NotebookPage]:
    return [NotebookPage(wing, place) for wing in wings() for place in range(restoration.mended(wing))]


def unread(services: Services, restoration: Restoration) -> list[NotebookPage]:
    return [page for page in found(restoration) if not services.profile.has_seen(page.mark)]


class Notebook(Dialog):
    """A dialog that shows the pages found so far, opening at the first unread one."""

    width = 560

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        restoration = Restoration(services)
        self._pages, new = found(restoration), unread(services, restoration)
        self._open = self._pages.index(new[0]) if new else 0

    def body(self) -> list[Widget | None]:
        title = Title(words("notebook.title"))
        if not self._pages:
            return [title, Label(words("notebook.empty"))]
        page = self._pages[self._open]
        self.services.profile.first_time(page.mark)
        texts = shipped_table("notebook")[page.wing.scene]
        sheet = Column(
            Label(
                words(
                    "notebook.page", wing=translate(page.wing.name), number=page.place + 1, total=len(texts)
                ),
                _HEADING,
            ),
            Label(translate(texts[page.place]), _HAND),
            Figure(potted_plant(page.wing.beds[page.place], 2, page.wing.pots), 90),
        )
        return [title, Panel(sheet, 24, _PAPER)]

    def buttons(self) -> list[Button | None]:
        last = self._open >= len(self._pages) - 1
        return [
            Button(words("notebook.earlier"), partial(self._turn, -1), icons.BACK, enabled=self._open > 0),
            Button(words("button.back"), self.back, primary=last),
            Button(
                words("notebook.later"),
                partial(self._turn, 1),
                icons.NEXT,
                primary=not last,
                enabled=not last,
            ),
        ]

    def _turn(self, by: int) -> None:
        self._open += by
        self.services.feedback.play(PAGE)
        self.rebuild()
        wanted = words("notebook.later" if by > 0 else "notebook.earlier")
        buttons = [control for control in self.controls() if isinstance(control, Button)]
        self.set_focus(next((button for button in buttons if button.name == wanted), self.first_focus()))
