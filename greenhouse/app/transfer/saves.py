"""The Saves page, for exporting or importing a profile and for opening a replay."""

from collections.abc import Callable
from functools import partial

from greenhouse.app.transfer.chooser import choose
from greenhouse.app.transfer.exporting import export
from greenhouse.art import icons, tool_icons
from greenhouse.art.pictures import Picture
from greenhouse.language.words import words
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.widgets import Button, Column, Divider, Label, Panel, Row, Title, Widget


def _way(name: str, about: str, icon: Picture, go: Callable[[], None]) -> Widget:
    row = Row(Label(words(about), align=0), Button(words(name), go, icon), weights=(3, 2), least=230, gap=16)
    return Panel(row, 14, theme.WELL)


class SavesCard(Dialog):
    width = 720
    starts_at_the_top = True

    def body(self) -> list[Widget | None]:
        services = self.services
        ways = Column(
            _way("saves.export", "saves.about_export", icons.SAVE, partial(export, services)),
            _way(
                "saves.choose_profile",
                "saves.about_import",
                tool_icons.FOLDER,
                partial(choose, services, "profile"),
            ),
            _way(
                "saves.choose_replay", "saves.about_replay", icons.PLAY, partial(choose, services, "replay")
            ),
            gap=8,
        )
        return [Title(words("saves.heading")), Divider(), ways, Label(words("saves.or_drop"), theme.SMALL)]
