"""The Controls page."""

from dataclasses import replace
from functools import partial

from greenhouse.language.words import all_words, words
from greenhouse.ui import theme
from greenhouse.ui.bindings import DEFAULTS, FIXED, GROUPS, bindable, rebound
from greenhouse.ui.key_labels import key_label, keys_label
from greenhouse.ui.ledger_page import LedgerPage, group
from greenhouse.ui.widgets import Button, Column, Label, Row, Widget
from greenhouse.ui.widgets.entries import NAME, Keycap

_NOTE = replace(theme.SMALL, colour=theme.PAGE_INK)
_BUTTON = replace(theme.STRONG, colour=theme.PAGE_INK)


class HelpScreen(LedgerPage):
    """Lists the keys as they are now bound, and lets the player rebind them."""

    _rebinding: str | None = None
    """The action that the next key will be bound to."""

    def title(self) -> str:
        return words("help.title")

    def pages(self) -> tuple[list[Widget], list[Widget]]:
        pad = [
            Row(Label(words(f"action.{action}"), NAME, 0), Label(key_label(key), _BUTTON, 1))
            for action, keys in FIXED.items()
            for key in keys
            if f"pad.{key[4:]}" in all_words()
        ]
        controller = group(
            words("help.controller"), Column(Label(words("help.stick"), _NOTE, 0), *pad, gap=6)
        )
        groups = [group(words(f"help.{name}"), *map(self._keycap, GROUPS[name])) for name in GROUPS]
        return [Label(words("help.about"), _NOTE, 0), *groups[:2]], [*groups[2:], controller]

    def _keycap(self, action: str) -> Keycap:
        waiting = action == self._rebinding
        keys = words("help.press") if waiting else keys_label(action, self.services.settings.keys)
        return Keycap(words(f"action.{action}"), keys, partial(self._listen, action), waiting)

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
