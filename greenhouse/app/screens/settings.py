"""The settings page. Each change applies at once and is saved."""

from collections.abc import Sequence
from dataclasses import fields
from functools import partial

from greenhouse.art.canvas import Rect
from greenhouse.files.shipped import shipped_table
from greenhouse.language.language import name_of
from greenhouse.language.words import translate, words
from greenhouse.progress.achievements import open_palettes
from greenhouse.sound.effects import TICK
from greenhouse.ui.ledger_page import LedgerPage, group
from greenhouse.ui.settings import AUTO, CHOICES, RANGES, Settings
from greenhouse.ui.widgets import Button, Widget
from greenhouse.ui.widgets.entries import Choice, Entry, Slider, Switch

GROUPS = {
    "sound": ("music", "effects", "ambient", "muted"),
    "play": ("idle_hints", "grid_coordinates", "rumble"),
    "picture": ("full_screen", "quality", "palette"),
    "comfort": ("language", "text_size", "high_contrast", "reduced_motion", "animation_speed"),
}


def grouped(names: Sequence[str]) -> dict[str, list[str]]:
    """The settings under each heading. One that no group names goes under Play, so that none is left off the page."""
    groups = {title: [name for name in members if name in names] for title, members in GROUPS.items()}
    groups["play"] += [name for name in names if not any(name in members for members in GROUPS.values())]
    return groups


class SettingsScreen(LedgerPage):
    _held: tuple[str, Rect] | None = None
    """The slider being dragged, and where its track was at the start, since a new text size moves the track."""

    def title(self) -> str:
        return words("settings.title")

    def pages(self) -> tuple[list[Widget], list[Widget]]:
        names = [setting.name for setting in fields(Settings) if setting.name != "keys"]
        self._entries = {name: self._entry(name) for name in names}
        groups = [
            group(words(f"settings.{title}"), *(self._entries[name] for name in members))
            for title, members in grouped(names).items()
        ]
        return groups[:2], groups[2:]

    def _entry(self, name: str) -> Entry:
        title, value = words(f"setting.{name}"), getattr(self.services.settings, name)
        if isinstance(value, bool):
            shown = words("settings.on" if value else "settings.off")
            return Switch(title, shown, lambda step: self._set(name, step > 0 if step else not value), value)
        if steps := RANGES.get(name):
            unit = "settings.seconds" if name == "idle_hints" else "settings.percent"
            shown = words(unit if value else "settings.off", number=value)
            return Slider(
                title, shown, partial(self._step, name), (value - steps[0]) / (steps[-1] - steps[0])
            )
        if name == "language":
            shown = words("settings.as_the_system") if value == AUTO else name_of(value)
            return Choice(title, shown, partial(self._turn, name, [AUTO, *self.services.languages]))
        if name == "palette":
            palettes = open_palettes(self.services.profile)
            return Choice(
                title,
                translate(shipped_table("palettes")[value]["title"]),
                partial(self._turn, name, palettes),
            )
        return Choice(title, words(f"settings.{value}"), partial(self._turn, name, CHOICES[name]))

    def _set(self, name: str, value: object) -> None:
        if value != getattr(self.services.settings, name):
            self.services.change_settings(**{name: value})

    def _turn(self, name: str, choices: Sequence[str], step: int) -> None:
        value = getattr(self.services.settings, name)
        place = choices.index(value) if value in choices else 0
        self._set(name, choices[(place + (step or 1)) % len(choices)])

    def _step(self, name: str, step: int) -> None:
        """Move a slider by one step. An arrow stops at the ends, and a press wraps round."""
        steps = RANGES[name]
        value = getattr(self.services.settings, name)
        if step < 0:
            wanted = max((number for number in steps if number < value), default=value)
        else:
            wanted = min((number for number in steps if number > value), default=value if step else steps[0])
        self._set(name, wanted)

    def press(self, x: float, y: float) -> None:
        under, self._held = self.root.at(x, y), None
        if isinstance(under, Slider) and under.track.inset(-under.metrics.icon(12)).holds(x, y):
            self._held = next(name for name, entry in self._entries.items() if entry is under), under.track
            self.set_focus(under, reveal=False)
            self.drag(x, y)
        else:
            super().press(x, y)

    def drag(self, x: float, y: float) -> None:
        if self._held is None:
            super().drag(x, y)
            return
        (name, track), before = self._held, self.services.settings
        steps = RANGES[name]
        self._set(name, steps[round(min(1, max(0, (x - track.x) / track.width)) * (len(steps) - 1))])
        if self.services.settings != before:
            self.services.feedback.play(TICK)

    def release(self, x: float, y: float) -> None:
        self._held = None
        super().release(x, y)

    def covered(self) -> None:
        self._held = None
        super().covered()

    def buttons(self) -> list[Button | None]:
        return [Button(words("help.title"), self.screens.to("help")), *super().buttons()]
