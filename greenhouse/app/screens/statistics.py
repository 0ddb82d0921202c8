"""The figures of every finished game, by mode."""

from __future__ import annotations

from greenhouse.app import look
from greenhouse.app.dialog import Dialog
from greenhouse.app.widgets.base import Widget
from greenhouse.app.widgets.boxes import Column, Panel, Row
from greenhouse.app.widgets.ornaments import Rule
from greenhouse.app.widgets.text import Label, Title
from greenhouse.files.words import all_words, words
from greenhouse.modes import MODES


class Statistics(Dialog):
    def body(self) -> list[Widget | None]:
        sections: list[Widget | None] = [Title(words("statistics.title")), Rule()]
        for mode in MODES:
            totals = self.shell.profile.totals(mode)
            lines = []
            # The text file says which figures a mode shows: "total_cleared" is a sum, "best_cascade" a greatest.
            for key, name in all_words().items():
                if key.startswith(f"statistics_{mode}."):
                    kind, _, figure = key.partition(".")[2].partition("_")
                    value = totals.get(figure, (0, 0))[kind == "best"]
                    lines.append(
                        Row(Label(name, align=0), Label(f"{value:,}", look.STRONG, align=1), weights=(2, 1))
                    )
            sections += (
                Label(words(f"menu.{mode}"), look.HEADING),
                Panel(Column(*lines, gap=4), 14, look.WELL),
            )
        return sections
