"""The Statistics page: totals and bests over all finished games, for each game."""

from greenhouse.language.words import all_words, number_text, translate, words
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.presenter import title_of
from greenhouse.ui.widgets import Column, Divider, Label, Panel, Row, Title, Widget


class Statistics(Dialog):
    def body(self) -> list[Widget | None]:
        sections: list[Widget | None] = [Title(words("statistics.title")), Divider()]
        for mode in self.services.catalog.modes.values():
            totals = self.services.profile.totals(mode.name)
            lines = []
            # The text file says which figures a mode shows: "total_cleared" is a sum, "best_cascade" a greatest.
            for key in all_words():
                if key.startswith(f"statistics_{'plain' if mode.from_mod else mode.name}."):
                    kind, _, figure = key.partition(".")[2].partition("_")
                    value = totals.get(figure, (0, 0))[kind == "best"]
                    lines.append(
                        Row(
                            Label(words(key), align=0),
                            Label(number_text(value), theme.STRONG, align=1),
                            weights=(2, 1),
                        )
                    )
            if not lines:
                continue
            sections += (
                Label(translate(mode.title) or title_of(mode.name), theme.HEADING),
                Panel(Column(*lines, gap=4), 14, theme.WELL),
            )
        return sections
