"""The Statistics page: totals and bests over all finished games, for each game."""

from greenhouse.language.words import all_words, number_text, translate, words
from greenhouse.model import FullMode
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.presenter import title_of
from greenhouse.ui.widgets import Column, Divider, Label, Panel, Row, Title, Widget


class Statistics(Dialog):
    def body(self) -> list[Widget | None]:
        sections: list[Widget | None] = [Title(words("statistics.title")), Divider()]
        for mode in self.services.catalog.modes.values():
            if rows := self._rows(mode):
                sections.append(Label(translate(mode.title) or title_of(mode.name), theme.HEADING))
                sections.append(Panel(Column(*rows, gap=4), 14, theme.WELL))
        return sections

    def _rows(self, mode: FullMode) -> list[Widget]:
        """The text file says which figures a game shows: "total_cleared" is a sum, and "best_cascade" a record."""
        totals, rows = self.services.profile.totals(mode.name), list[Widget]()
        section = f"statistics_{'plain' if mode.from_mod else mode.name}."
        for key in all_words():
            if key.startswith(section):
                kind, _, figure = key.removeprefix(section).partition("_")
                total, best = totals.get(figure, (0, 0))
                value = Label(number_text(best if kind == "best" else total), theme.STRONG, align=1)
                rows.append(Row(Label(words(key), align=0), value, weights=(2, 1)))
        return rows
