"""Where the player's own files live: in the system's usual folders, or under GREENHOUSE_HOME if that is set."""

import os
import re
from pathlib import Path

import platformdirs


class NoHomeError(ValueError):
    """GREENHOUSE_HOME begins with `~name`, and there is no such user."""


def _home() -> Path | None:
    chosen = os.environ.get("GREENHOUSE_HOME")
    try:
        return Path(chosen).expanduser().absolute() if chosen else None
    except RuntimeError:
        raise NoHomeError(f"GREENHOUSE_HOME is {chosen}, but no such user has a home folder") from None


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path("greenhouse", appauthor=False)


def settings_file() -> Path:
    return (_home() or platformdirs.user_config_path("greenhouse", appauthor=False)) / "settings.toml"


def levels_folder() -> Path:
    return data_folder() / "levels"


def mods_folder() -> Path:
    return data_folder() / "mods"


def is_network_path(path: Path) -> bool:
    """Whether the path names a server, other than the one that holds the player's own levels.

    A stranger's replay says where its level came from, and Windows signs in to any server that a path names.
    """
    return bool(re.match(r"[\\/]{2}", str(path))) and not path.is_relative_to(levels_folder())


def replays_folder() -> Path:
    return data_folder() / "replays"


def exports_folders() -> list[Path]:
    """Where to write exports, best first. Documents is preferred, since the default data folder is hidden."""
    documents, own = platformdirs.user_documents_path(), data_folder() / "exports"
    return [own] if _home() or not os.path.isdir(documents) else [documents / "Greenhouse", own]  # noqa: PTH112


def usual_folders() -> list[Path]:
    """Where to look for a file that the player has downloaded or been sent."""
    return [
        platformdirs.user_downloads_path(),
        platformdirs.user_desktop_path(),
        platformdirs.user_documents_path(),
    ]
