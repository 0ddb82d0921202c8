"""The list of achievements."""

from greenhouse.app import look
from greenhouse.app.dialog import Dialog
from greenhouse.app.widgets.base import Widget
from greenhouse.app.widgets.boxes import Column, Panel, Row
from greenhouse.app.widgets.ornaments import Captioned
from greenhouse.app.widgets.readouts import Meter
from greenhouse.app.widgets.text import Label, Title
from greenhouse.art import icons
from greenhouse.files.shipped import shipped_table
from greenhouse.files.words import words
from greenhouse.modes import MODES
from greenhouse.storage.achievements import Achievement, Trophies, achievements, earned


def _reward(goal: Achievement) -> str:
    title = shipped_table("palettes")[goal.palette]["title"] if goal.palette else ""
    return words("achievements.palette", palette=title) if title else ""


def announcement(goal: Achievement) -> str:
    return words("achievements.earned", title=goal.title, text=f"{goal.text} {_reward(goal)}")


class Achievements(Dialog):
    width = 860

    def body(self) -> list[Widget | None]:
        profile = self.shell.profile
        trophies = Trophies(profile)
        done = [name for name in achievements() if earned(profile, name)]
        sections: list[Widget | None] = [
            Title(words("achievements.title")),
            Label(words("achievements.tally", done=len(done), total=len(achievements())), look.SMALL),
        ]
        for mode in MODES:
            entries = [
                self._entry(goal, goal.target if name in done else min(goal.target, trophies.progress(goal)))
                for name, goal in achievements().items()
                if goal.mode == mode
            ]
            if entries:
                sections += Label(words(f"menu.{mode}"), look.HEADING), Row(*entries, least=340, gap=6)
        return sections

    def _entry(self, goal: Achievement, progress: int) -> Widget:
        count = Label(
            words("achievements.progress", progress=progress, target=goal.target), look.SMALL, align=1
        )
        lines = Column(
            Row(Label(goal.title, look.STRONG, align=0), count, weights=(4, 3), gap=4),
            Label(f"{goal.text} {_reward(goal)}", look.SMALL, align=0),
            Meter(lambda: progress / goal.target),
            gap=4,
        )
        return Panel(
            Captioned(icons.STAR if progress == goal.target else icons.NO_STAR, lines, 38), 10, look.WELL
        )
