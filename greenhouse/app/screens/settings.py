"""The settings, and the keys. Each change applies at once and is saved."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import fields
from functools import partial
from typing import TYPE_CHECKING

from greenhouse.app import look
from greenhouse.app.screen import Dialog
from greenhouse.app.widgets.base import Widget
from greenhouse.app.widgets.boxes import Column, Panel, Row
from greenhouse.app.widgets.controls import Button
from greenhouse.app.widgets.options import Option
from greenhouse.app.widgets.text import Label, Rule, Title
from greenhouse.files.shipped import shipped_table
from greenhouse.files.words import all_words, words
from greenhouse.storage.achievements import open_palettes
from greenhouse.storage.keys import DEFAULTS, FIXED, Bindings, bindable, rebound
from greenhouse.storage.settings import CHOICES, RANGES, Settings

if TYPE_CHECKING:
    from greenhouse.app.shell import Shell


def key_label(key: str) -> str:
    parts = key.removeprefix("pad:").split("+")
    section = "pad" if key.startswith("pad:") else "key"
    return "+".join(all_words().get(f"{section}.{part}", part.replace("_", " ").title()) for part in parts)


def keys_label(action: str, bindings: Bindings) -> str:
    """The keys that really do this now."""
    keys = [key for key in (*FIXED.get(action, ()), *bindings.get(action, ())) if not key.startswith("pad:")]
    return ", ".join(map(key_label, keys)) or words("key.none")


class SettingsScreen(Dialog):
    width = 540

    def body(self) -> list[Widget | None]:
        options = (self._option(setting.name) for setting in fields(Settings))
        return [Title(words("settings.title")), Rule(), Column(*options, gap=5)]

    def _option(self, name: str) -> Option | None:
        title = all_words().get(f"setting.{name}", "")
        value = getattr(self.shell.settings, name)
        if isinstance(value, bool):
            shown = words("settings.on" if value else "settings.off")
            return Option(
                title,
                shown,
                lambda _: self.shell.change_settings(**{name: not value}),
                arrows=False,
                lit=value,
            )
        if name in RANGES:
            unit = "settings.seconds" if name == "idle_hints" else "settings.percent"
            return Option(
                title, words(unit if value else "settings.off", number=value), partial(self._step, name)
            )
        if name == "quality":
            return Option(title, words(f"settings.{value}"), partial(self._turn, name, CHOICES[name]))
        if name == "palette":
            palettes = open_palettes(self.shell.profile)
            return Option(
                title, shipped_table("palettes")[value]["title"], partial(self._turn, name, palettes)
            )
        return None

    def _turn(self, name: str, choices: Sequence[str], step: int) -> None:
        value = getattr(self.shell.settings, name)
        place = choices.index(value) if value in choices else 0
        self.shell.change_settings(**{name: choices[(place + (step or 1)) % len(choices)]})

    def _step(self, name: str, step: int) -> None:
        """An arrow stops at the ends, and a press goes round."""
        steps = RANGES[name]
        value = getattr(self.shell.settings, name)
        if step < 0:
            wanted = max((number for number in steps if number < value), default=value)
        else:
            wanted = min((number for number in steps if number > value), default=value if step else steps[0])
        self.shell.change_settings(**{name: wanted})

    def buttons(self) -> list[Button | None]:
        return [
            Button(words("help.title"), lambda: self.shell.push(HelpScreen(self.shell))),
            Button(words("button.back"), self.back, primary=True),
        ]

    def first_focus(self) -> Widget | None:
        return self.controls()[0]


class HelpScreen(Dialog):
    """Lists the real keys, and rebinds them."""

    width = 600

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._rebinding: str | None = None

    def body(self) -> list[Widget | None]:
        bindings = self.shell.settings.keys
        options = [
            Option(
                words(f"action.{action}"),
                words("help.press") if action == self._rebinding else keys_label(action, bindings),
                partial(self._listen, action),
                arrows=False,
                lit=action == self._rebinding,
            )
            for action in DEFAULTS
        ]
        buttons = [
            (action, key) for action, keys in FIXED.items() for key in keys if f"pad.{key[4:]}" in all_words()
        ]
        pad = [
            Row(Label(words(f"action.{action}"), align=0), Label(key_label(key), look.STRONG, 1))
            for action, key in buttons
        ]
        return [
            Title(words("help.title")),
            Rule(),
            Label(words("help.about"), look.SMALL),
            Column(*options, gap=5),
            Label(words("help.controller"), look.HEADING),
            Panel(Column(Label(words("help.stick"), align=0), *pad, gap=4), 14, look.WELL),
        ]

    def buttons(self) -> list[Button | None]:
        return [
            Button(words("help.reset"), lambda: self.shell.change_settings(keys=DEFAULTS)),
            Button(words("button.back"), self.back, primary=True),
        ]

    def first_focus(self) -> Widget | None:
        return self.controls()[0]

    def _listen(self, action: str, _: int) -> None:
        self._rebinding = action
        self.rebuild()

    def take_key(self, key: str) -> bool:
        action, self._rebinding = self._rebinding, None
        if action and bindable(key):
            self.shell.change_settings(keys=rebound(self.shell.settings.keys, action, key))
        elif action:
            self.rebuild()
        return action is not None
