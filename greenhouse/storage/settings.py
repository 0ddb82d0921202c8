"""Reading and writing settings.toml. The meaning of each value is left to the code that uses it."""

from contextlib import suppress
from typing import Any, Final

from greenhouse.files.editing import edited_toml
from greenhouse.files.folders import settings_file
from greenhouse.files.table import BadKeyError, Table, canonical
from greenhouse.files.text import KIB, Doubt, FileError, ignore, notepads_name, parse_toml, read_text
from greenhouse.files.writing import unused_path, write_atomically

FORMAT: Final = 1
HEADING: Final = "# Greenhouse's settings. You may edit this file; comments are kept."
LARGEST_FILE: Final = 64 * KIB
_BLANK: Final = f"{HEADING}\nformat = {FORMAT}\n"


def mod_switches() -> dict[str, bool]:
    """Whether each mod that the settings name is on. An entry that cannot be read is left out."""
    try:
        values = read_settings()
        section = Table(values).table("mods", {})
    except (FileError, OSError):
        return {}
    switches = {}
    for name in map(canonical, values.get("mods", ())):
        with suppress(BadKeyError):
            switches[name] = section.flag(name)
    return switches


def save_settings(changes: dict[str, Any]) -> None:
    """Write only these values, and leave the rest of the file as it is. Raises `OSError`."""
    path = settings_file()
    try:
        text = edited_toml(read_text(path, LARGEST_FILE) if path.exists() else _BLANK, changes)
    except FileError:
        path.rename(unused_path(path.parent, "settings-unreadable", ".toml"))
        text = edited_toml(_BLANK, changes)
    write_atomically(path, text.encode())


def read_settings(doubt: Doubt = ignore) -> dict[str, Any]:
    """The file's values, under canonical keys. Raises `FileError` or `OSError`."""
    path = settings_file()
    if not path.exists() and notepads_name(path).is_file():
        doubt(f"is not there, but {notepads_name(path).name} is; rename that to use it")
    values = parse_toml(read_text(path, LARGEST_FILE, doubt)) if path.is_file() else {}
    return {canonical(key): value for key, value in values.items()}
