"""A level's share code, copied and also shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from greenhouse.files.words import words
from greenhouse.model.level import Level
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.boxes import Panel
from greenhouse.ui.widgets.controls import Button
from greenhouse.ui.widgets.text import Label
from greenhouse.workshop.sharing import share_code

if TYPE_CHECKING:
    from greenhouse.app.shell import Shell

LONGEST_SHOWN = 1500


def show_code(shell: Shell, level: Level) -> None:
    shell.clipboard.copy(code := share_code(level))
    shell.push(ShareCard(shell, code))


class ShareCard(Dialog):
    width = 620

    def __init__(self, shell: Shell, code: str) -> None:
        super().__init__(shell)
        self._code = code

    def body(self) -> list[Widget | None]:
        code = (
            Label(self._code, theme.Style("mono", 15), align=0) if len(self._code) <= LONGEST_SHOWN else None
        )
        return [Label(words("beds.copied")), Panel(code, 14, theme.WELL) if code else None]

    def buttons(self) -> list[Button | None]:
        return [Button(words("button.ok"), self.back, primary=True)]
