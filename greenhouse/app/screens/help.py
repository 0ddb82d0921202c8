"""The real keys, and rebinding them."""

from functools import partial

from greenhouse.files.words import all_words, words
from greenhouse.ui import theme
from greenhouse.ui.bindings import DEFAULTS, FIXED, GROUPS, bindable, rebound
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.key_labels import key_label, keys_label
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Column, Divider, Label, Option, Panel, Row, Title, Widget


class HelpScreen(Dialog):
    """Lists the real keys, and rebinds them."""

    starts_at_the_top = True
    width = 600

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._rebinding: str | None = None

    def body(self) -> list[Widget | None]:
        buttons = [
            (action, key) for action, keys in FIXED.items() for key in keys if f"pad.{key[4:]}" in all_words()
        ]
        pad = [
            Row(Label(words(f"action.{action}"), align=0), Label(key_label(key), theme.STRONG, 1))
            for action, key in buttons
        ]
        return [
            Title(words("help.title")),
            Divider(),
            Label(words("help.about"), theme.SMALL),
            *map(self._group, GROUPS),
            Label(words("help.controller"), theme.HEADING),
            Panel(Column(Label(words("help.stick"), align=0), *pad, gap=4), 14, theme.WELL),
        ]

    def _group(self, name: str) -> Widget:
        options = (
            Option(
                words(f"action.{action}"),
                words("help.press")
                if action == self._rebinding
                else keys_label(action, self.services.settings.keys),
                partial(self._listen, action),
                arrows=False,
                lit=action == self._rebinding,
            )
            for action in GROUPS[name]
        )
        return Column(Label(words(f"help.{name}"), theme.HEADING), *options, gap=5)

    def buttons(self) -> list[Button | None]:
        return [
            Button(words("help.reset"), lambda: self.services.change_settings(keys=DEFAULTS)),
            *super().buttons(),
        ]

    def _listen(self, action: str, _: int) -> None:
        self._rebinding = action
        self.rebuild()

    def take_key(self, key: str) -> bool:
        action, self._rebinding = self._rebinding, None
        if action and bindable(key):
            self.services.change_settings(keys=rebound(self.services.settings.keys, action, key))
        elif action:
            self.rebuild()
        return action is not None
