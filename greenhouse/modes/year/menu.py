"""The Year's menu."""

from greenhouse.art import icons
from greenhouse.language.words import translate, words
from greenhouse.levels.library import load_level
from greenhouse.modes.year.cards import GraftAlmanac
from greenhouse.modes.year.climates import CLIMATES, is_open, read_seed_code
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.prompt import Prompt
from greenhouse.ui.widgets import Button, Column, Label, Panel, Row, Title, Widget


class YearMenu(Dialog):
    """A dialog for choosing a climate, or playing a seed that a friend has shared."""

    width = 700

    def body(self) -> list[Widget | None]:
        profile = self.services.profile
        opened = [name for name in CLIMATES if is_open(profile, name)]
        self._latest = next(
            (game.level for game in profile.in_progress() if game.level in CLIMATES), opened[-1]
        )
        return [
            Title(words("menu.year")),
            Label(words("year.pitch"), theme.FLAVOUR),
            Column(*map(self._entry, CLIMATES), gap=6),
        ]

    def _entry(self, name: str) -> Widget:
        profile, level = self.services.profile, load_level(name, self.services.catalog)
        saved = profile.saved_game(name)
        playable = is_open(profile, name) or saved is not None
        heading = Row(
            Label(translate(level.name), theme.HEADING, align=0),
            Label(self._standing(name) if playable else words("year.shut"), theme.SMALL, align=1),
            weights=(1, 1),
        )
        lines = Column(
            heading, Label(translate(level.flavour), theme.SMALL, align=0) if playable else None, gap=0
        )
        go = Button(
            words("button.continue" if saved else "button.play"),
            self.screens.to("level", name),
            None if playable else icons.LOCK,
            primary=name == self._latest,
            enabled=playable,
            wordless=not playable,
            quiet=not playable,
        )
        return Panel(Row(lines, go, weights=(4.4, 1)), 8, theme.WELL)

    def _standing(self, name: str) -> str:
        profile = self.services.profile
        if (record := profile.record(name)).stars:
            return words("year.won" if record.score is None else "year.won_with", score=record.score)
        _, most = profile.totals("year", name).get("harvests", (0, 0))
        return words("year.furthest", count=most) if record.games else ""

    def buttons(self) -> list[Button | None]:
        return [
            Button(words("button.back"), self.back),
            Button(words("year.almanac"), lambda: self.screens.push(GraftAlmanac(self.services)), icons.BOOK),
            Button(words("year.play_seed"), self._ask_for_seed),
        ]

    def _ask_for_seed(self) -> None:
        def complaint(text: str) -> str | None:
            return None if read_seed_code(text) else words("year.bad_seed")

        def play(text: str) -> None:
            if found := read_seed_code(text):
                self.screens.go("new_game", load_level(found[0], self.services.catalog), found[1])

        pasted = self.services.clipboard.paste()[:400]
        ready = " ".join(pasted.split()) if "Y" in pasted and read_seed_code(pasted) else ""
        self.screens.push(Prompt(self.services, words("year.which_seed"), ready, complaint, 400, play))
