"""The list of achievements, and the toast that announces a new one."""

from greenhouse.art import icons
from greenhouse.files.shipped import shipped_table
from greenhouse.language.words import translate, words
from greenhouse.progress.achievements import Achievement, AchievementTracker, achievements, earned
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.presenter import title_of
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Captioned, Column, Label, Panel, ProgressBar, Row, Title, Widget
from greenhouse.ui.widgets.tiles import Tiles


def _reward(goal: Achievement) -> str:
    title = shipped_table("palettes")[goal.palette]["title"] if goal.palette else ""
    return words("achievements.palette", palette=translate(title)) if title else ""


def announce(services: Services, goal: Achievement) -> None:
    services.tell(
        words(
            "achievements.earned", title=translate(goal.title), text=f"{translate(goal.text)} {_reward(goal)}"
        ),
        icons.STAR,
    )


class Achievements(Dialog):
    width = 860

    def body(self) -> list[Widget | None]:
        profile = self.services.profile
        tracker = AchievementTracker(profile, self.services.catalog)
        done = [name for name in achievements() if earned(profile, name)]
        sections: list[Widget | None] = [
            Title(words("achievements.title")),
            Label(words("achievements.tally", done=len(done), total=len(achievements())), theme.SMALL),
        ]
        for mode in self.services.catalog.modes:
            entries = [
                self._entry(goal, goal.target if name in done else min(goal.target, tracker.progress(goal)))
                for name, goal in achievements().items()
                if goal.mode == mode
            ]
            if entries:
                sections += Label(title_of(mode), theme.HEADING), Tiles(*entries, least=340, gap=6)
        return sections

    def _entry(self, goal: Achievement, progress: int) -> Widget:
        count = Label(
            words("achievements.progress", progress=progress, target=goal.target), theme.SMALL, align=1
        )
        lines = Column(
            Row(Label(translate(goal.title), theme.STRONG, align=0), count, weights=(4, 3), gap=4),
            Label(f"{translate(goal.text)} {_reward(goal)}", theme.SMALL, align=0),
            ProgressBar(lambda: progress / goal.target),
            gap=4,
        )
        return Panel(
            Captioned(icons.STAR if progress == goal.target else icons.NO_STAR, lines, 38), 10, theme.WELL
        )
