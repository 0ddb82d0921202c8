"""The player's settings: a TOML file that a person may edit."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Any, Final

from greenhouse.files.folders import settings_file
from greenhouse.files.table import BadKeyError, Table, canonical
from greenhouse.files.text import KIB, FileError, parse_toml, read_text
from greenhouse.files.words import words
from greenhouse.files.writing import unused_path, write_atomically

FORMAT: Final = 1
LARGEST_FILE: Final = 64 * KIB


@dataclass(frozen=True)
class Settings:
    text_size: int = 100
    animation_speed: int = 100
    full_screen: bool = False


RANGES: Final = {"text_size": range(100, 201, 25), "animation_speed": range(50, 301, 25)}
"""The limits of each number, with the step that the settings screen takes."""


def load_settings(tell: Callable[[str], None], defaults: Settings | None = None) -> Settings:
    """A bad value falls back to its default, with a message."""
    settings, path = defaults or Settings(), settings_file()
    try:
        values = parse_toml(read_text(path, LARGEST_FILE)) if path.is_file() else {}
    except (FileError, OSError) as error:
        tell(words("settings.unreadable", file=path, cause=error))
        return settings
    file = Table({canonical(key): value for key, value in values.items()})
    for setting in fields(settings):
        try:
            settings = replace(
                settings, **{setting.name: _read(file, setting.name, getattr(settings, setting.name))}
            )
        except BadKeyError as error:
            tell(words("settings.bad_value", file=path.name, cause=error))
    try:
        if file.integer("format", default=FORMAT) > FORMAT:
            tell(words("settings.newer", file=path.name))
        else:
            file.finish()
    except BadKeyError as error:
        tell(words("settings.unknown", file=path.name, cause=error))
    return settings


def _read(file: Table, name: str, default: Any) -> Any:
    if name in RANGES:
        return file.integer(name, RANGES[name][0], RANGES[name][-1], default)
    return file.flag(name, default)


def save_settings(changes: dict[str, Any]) -> None:
    """Write only these values, and leave the rest of the file as it is. Raises `OSError`."""
    import tomlkit

    path = settings_file()
    try:
        text = (
            read_text(path, LARGEST_FILE)
            if path.exists()
            else f"{words('settings.heading')}\nformat = {FORMAT}\n"
        )
        parse_toml(text)
        document = tomlkit.parse(text)
    except (FileError, tomlkit.exceptions.TOMLKitError):
        path.rename(unused_path(path.parent, "settings-unreadable", ".toml"))
        save_settings(changes)
        return
    for name, value in changes.items():
        spellings = [key for key in document if canonical(key) == name]
        document[spellings[-1] if spellings else name] = value
    write_atomically(path, tomlkit.dumps(document).encode())
