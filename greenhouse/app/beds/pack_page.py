"""One of the player's packs: its title and author, the order of its levels, and how hard bots find them."""

from functools import partial
from pathlib import Path
from textwrap import shorten

from greenhouse.app.beds.bed_list import BedList, trouble
from greenhouse.app.beds.choice_list import ChoiceList
from greenhouse.app.beds.curve import Curve
from greenhouse.app.beds.level_preview import preview_of
from greenhouse.art import icons, tool_icons
from greenhouse.language.words import level_words, words
from greenhouse.levels.packs import MOST_BEDS, folder_pack, loose_levels, pack_title
from greenhouse.levels.shelf import Listing
from greenhouse.model import mode_of
from greenhouse.ui import theme
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Column, Label, LiveLabel, Option, Row, Title, Widget
from greenhouse.ui.widgets.options import toggle
from greenhouse.workshop.background_rating import BackgroundRating
from greenhouse.workshop.own_files import reorder
from greenhouse.workshop.report import BotFigures

GAMES = {"hint": 20}


class PackPage(BedList):
    def __init__(self, services: Services, folder: Path) -> None:
        super().__init__(services)
        self._folder = folder
        self.rating = BackgroundRating(lambda level: GAMES)
        self._rated: list[Listing] = []

    def body(self) -> list[Widget | None]:
        self.pack = pack = folder_pack(self._folder, self.services.catalog)
        page = self.page([(bed.level, partial(self._entry, place)) for place, bed in enumerate(pack.beds)])
        return [
            Title(pack_title(pack)),
            self._fields(),
            *(trouble(words("pack.mistake", cause=problem), problem) for problem in pack.problems[:3]),
            self._curve() if self._rated else None,
            page if pack.beds else Label(words("pack.empty")),
        ]

    def _fields(self) -> Widget:
        pack, files = self.pack, self.files

        def ask_author(_: int) -> None:
            files.ask(
                "pack.ask_author",
                pack.author,
                lambda name: files.change(pack, author=name or None),
                needed=False,
            )

        switch = partial(files.change, pack, unlock_in_turn=not pack.in_turn)
        return Row(
            Button(words("pack.retitle"), partial(files.retitle, pack)),
            Option(
                words("pack.author"),
                shorten(pack.author, 40, placeholder=" …") or "-",
                ask_author,
                arrows=False,
            ),
            toggle(words("pack.in_turn"), pack.in_turn, switch),
            weights=(1, 2.4, 2.2),
            least=190,
            gap=6,
        )

    def _entry(self, place: int) -> Widget:
        bed, last = self.pack.beds[place], len(self.pack.beds) - 1
        about = LiveLabel(partial(self._rate_of, bed), theme.SMALL, align=0) if bed in self._rated else None
        return self.level_entry(
            bed,
            f"{place + 1}. {level_words(bed.name, bed.level)}",
            about,
            Button(
                words("pack.earlier"),
                partial(self._shift, place, -1),
                tool_icons.UP,
                wordless=True,
                enabled=place > 0,
            ),
            Button(
                words("pack.later"),
                partial(self._shift, place, 1),
                tool_icons.DOWN,
                wordless=True,
                enabled=place < last,
            ),
        )

    def _shift(self, place: int, by: int) -> None:
        beds = [bed.level for bed in self.pack.beds]
        beds.insert(place + by, moved := beds.pop(place))
        self.show(Path(moved))
        self.files.attempt(self.pack.title, partial(reorder, self.pack, beds))

    def _add(self) -> None:
        loose = loose_levels(self.services.catalog)[:MOST_BEDS]
        new = words("pack.paint_new"), self._paint_new
        moves = ((bed.name, partial(self.files.move, bed, self._folder)) for bed in loose)
        self.screens.push(ChoiceList(self.services, words("pack.add_which"), new, *moves))

    def _paint_new(self) -> None:
        """With the others' order written down, it comes last whatever it is called."""
        self.files.attempt(
            self.pack.title, partial(reorder, self.pack, [bed.level for bed in self.pack.beds])
        )
        if self.screens.top is self:
            self.files.edit(None, folder=self._folder)

    def _rate(self) -> None:
        """A level that is played for score is neither won nor lost."""
        levels = {bed: preview_of(bed, self.services.catalog).level for bed in self.pack.beds}
        rated = {bed: level for bed, level in levels.items() if level and not mode_of(level).for_score}
        self._rated = [*rated]
        self.rating.rate(*rated.values())
        self.rebuild()
        if not rated:
            self.services.tell(words("pack.nothing_to_rate"))
        elif self.scroll:
            self.scroll.scroll(-self.scroll.offset)

    def _figures(self, bed: Listing) -> BotFigures | None:
        """None also for a level that has been changed since."""
        reports = dict(zip(self._rated, self.rating.reports, strict=False))
        return next(iter(report.bots.values()), None) if (report := reports.get(bed)) else None

    def _rate_of(self, bed: Listing) -> str:
        figures = self._figures(bed)
        return (
            words("pack.wins", wins=round(figures.win_rate * figures.games), games=figures.games)
            if figures
            else "…"
        )

    def _curve(self) -> Widget:
        def losses() -> list[float | None]:
            return [
                1 - figures.win_rate if (figures := self._figures(bed)) else None for bed in self.pack.beds
            ]

        def heading() -> str:
            if self.rating.busy:
                return words("pack.rating", done=self.rating.share_done)
            return self.rating.trouble or words("pack.curve", games=sum(GAMES.values()))

        return Column(LiveLabel(heading, theme.SMALL, words("pack.curve", games=99)), Curve(losses), gap=4)

    def update(self, dt: float) -> None:
        self.screens.dirty |= self.rating.update()

    def closed(self) -> None:
        self.rating.close()

    def buttons(self) -> list[Button | None]:
        pack, to, any_ = self.pack, self.screens.to, bool(self.pack.beds)
        return [
            Button(words("button.back"), self.back),
            self.pager.numbered_button(),
            Button(words("pack.rate"), self._rate, icons.GRAPH, enabled=any_),
            Button(words("beds.share"), to("share_code", pack), enabled=any_),
            Button(words("pack.shelf"), to("shelf", pack), enabled=any_),
            Button(words("pack.add"), self._add, primary=True, enabled=len(pack.beds) < MOST_BEDS),
        ]
