"""Where the player's own files live."""

import os
from pathlib import Path

import platformdirs


def _home() -> Path | None:
    chosen = os.environ.get("GREENHOUSE_HOME")
    return Path(chosen).expanduser().absolute() if chosen else None


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path("greenhouse", appauthor=False)


def settings_file() -> Path:
    return (_home() or platformdirs.user_config_path("greenhouse", appauthor=False)) / "settings.toml"


def levels_folder() -> Path:
    return data_folder() / "levels"


def mods_folder() -> Path:
    return data_folder() / "mods"
