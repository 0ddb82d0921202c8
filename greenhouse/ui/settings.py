"""The player's settings: a TOML file that a person may edit."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from typing import Any, Final

from greenhouse.files.folders import settings_file
from greenhouse.files.shipped import shipped_table
from greenhouse.files.table import BadKeyError, Table
from greenhouse.files.text import FileError
from greenhouse.language.catalogs import CODE, code_of
from greenhouse.language.pseudo import PSEUDO
from greenhouse.language.words import words
from greenhouse.storage.settings import FORMAT, read_settings
from greenhouse.ui.bindings import DEFAULTS, Bindings, bindable

AUTO: Final = "auto"


@dataclass(frozen=True)
class Settings:
    effects: int = 80
    music: int = 60
    ambient: int = 60
    muted: bool = False
    idle_hints: int = 8
    text_size: int = 100
    high_contrast: bool = False
    reduced_motion: bool = False
    animation_speed: int = 100
    grid_coordinates: bool = False
    full_screen: bool = False
    rumble: bool = True
    quality: str = "auto"
    palette: str = "prism"
    language: str = AUTO
    keys: Bindings = field(default_factory=lambda: DEFAULTS)


RANGES: Final = {
    "effects": range(0, 101, 10),
    "music": range(0, 101, 10),
    "ambient": range(0, 101, 10),
    "idle_hints": range(0, 31, 2),
    "text_size": range(100, 201, 25),
    "animation_speed": range(50, 301, 25),
}
"""The limits of each number, with the step that the settings screen takes."""


CHOICES: Final = {"quality": ("auto", "high", "low"), "palette": tuple(shipped_table("palettes"))}


def chosen_language() -> str:
    """Read only the language. It is needed first, to report mistakes in the other settings."""
    try:
        return code_of(Table(read_settings()).text("language", AUTO))
    except (FileError, OSError):
        return AUTO


def load_settings(
    tell: Callable[[str], None], prefers_reduced_motion: Callable[[], bool] = lambda: False
) -> Settings:
    """Read the settings file. A bad value falls back to its default, and `tell` is given a message."""
    settings, path = Settings(), settings_file()
    try:
        file = Table(read_settings(lambda doubt: tell(words("settings.doubt", file=path.name, doubt=doubt))))
    except (FileError, OSError) as error:
        tell(words("settings.unreadable", file=path, cause=error))
        return settings
    if "reduced_motion" not in file:
        settings = replace(settings, reduced_motion=prefers_reduced_motion())

    def complain(error: BadKeyError) -> None:
        tell(words("settings.bad_value", file=path.name, cause=error))

    for name in (setting.name for setting in fields(settings)):
        try:
            value: Any = (
                _read_keys(file, complain) if name == "keys" else _read(file, name, getattr(settings, name))
            )
            settings = replace(settings, **{name: value})
        except BadKeyError as error:
            complain(error)
    if "music" not in file:
        # Before there was music, `ambient` was the volume of all that played beneath the effects.
        settings = replace(settings, music=settings.ambient)
    try:
        if file.integer("format", default=FORMAT) > FORMAT:
            tell(words("settings.newer", file=path.name))
        else:
            file.value("mods", None)
            file.finish()
    except BadKeyError as error:
        tell(words("settings.unknown", file=path.name, cause=error))
    return settings


def _read(file: Table, name: str, default: Any) -> Any:
    if name in RANGES:
        return file.integer(name, RANGES[name][0], RANGES[name][-1], default)
    if name == "language":
        if not re.fullmatch(f"{AUTO}|{PSEUDO}|{CODE}", code := code_of(file.text(name, default))):
            raise file.error(name, 'must be "auto" or the code of a language, such as "de"')
        return code
    if name in CHOICES:
        return file.choice(name, CHOICES[name], default)
    return file.flag(name, default)


def _read_keys(file: Table, complain: Callable[[BadKeyError], None]) -> Bindings:
    section, chosen = file.table("keys", {}), {}
    for action in [action for action in DEFAULTS if action in section]:
        written = section.value(action)
        keys = tuple(
            str(key).replace(" ", "").lower() for key in (written if isinstance(written, list) else [written])
        )
        if all(map(bindable, keys)):
            chosen[action] = keys
        else:
            complain(
                section.error(
                    action,
                    'must list keys such as ["h", "ctrl+h"], other than the arrows, enter, escape, tab or a modifier alone',
                )
            )
    try:
        section.finish()
    except BadKeyError as error:
        complain(error)
    taken = {key for keys in chosen.values() for key in keys}
    return {
        action: chosen.get(action, tuple(key for key in keys if key not in taken))
        for action, keys in DEFAULTS.items()
    }
