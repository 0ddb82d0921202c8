"""A level's share code, copied and also shown."""

from greenhouse.files.words import words
from greenhouse.model import Level
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Label, Panel, Widget
from greenhouse.workshop.sharing import share_code

LONGEST_SHOWN = 1500


class ShareCard(Dialog):
    width = 620

    def __init__(self, services: Services, level: Level) -> None:
        super().__init__(services)
        self._code = share_code(level)
        services.clipboard.copy(self._code)

    def body(self) -> list[Widget | None]:
        code = (
            Label(self._code, theme.Style("mono", 15), align=0) if len(self._code) <= LONGEST_SHOWN else None
        )
        return [Label(words("beds.copied")), Panel(code, 14, theme.WELL) if code else None]

    def buttons(self) -> list[Button | None]:
        return [Button(words("button.ok"), self.back, primary=True)]
