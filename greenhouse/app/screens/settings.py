"""The settings. Each change applies at once and is saved."""

from collections.abc import Sequence
from dataclasses import fields
from functools import partial

from greenhouse.files.shipped import shipped_table
from greenhouse.files.words import all_words, words
from greenhouse.progress.achievements import open_palettes
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.settings import CHOICES, RANGES, Settings
from greenhouse.ui.widgets import Button, Column, Divider, Option, Title, Widget


class SettingsScreen(Dialog):
    starts_at_the_top = True
    width = 540

    def body(self) -> list[Widget | None]:
        options = (self._option(setting.name) for setting in fields(Settings))
        return [Title(words("settings.title")), Divider(), Column(*options, gap=5)]

    def _option(self, name: str) -> Option | None:
        title = all_words().get(f"setting.{name}", "")
        value = getattr(self.services.settings, name)
        if isinstance(value, bool):
            shown = words("settings.on" if value else "settings.off")
            return Option(
                title,
                shown,
                lambda _: self.services.change_settings(**{name: not value}),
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
            palettes = open_palettes(self.services.profile)
            return Option(
                title, shipped_table("palettes")[value]["title"], partial(self._turn, name, palettes)
            )
        return None

    def _turn(self, name: str, choices: Sequence[str], step: int) -> None:
        value = getattr(self.services.settings, name)
        place = choices.index(value) if value in choices else 0
        self.services.change_settings(**{name: choices[(place + (step or 1)) % len(choices)]})

    def _step(self, name: str, step: int) -> None:
        """An arrow stops at the ends, and a press goes round."""
        steps = RANGES[name]
        value = getattr(self.services.settings, name)
        if step < 0:
            wanted = max((number for number in steps if number < value), default=value)
        else:
            wanted = min((number for number in steps if number > value), default=value if step else steps[0])
        self.services.change_settings(**{name: wanted})

    def buttons(self) -> list[Button | None]:
        return [Button(words("help.title"), self.screens.to("help")), *super().buttons()]
