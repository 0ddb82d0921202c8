"""Where the player's own files live."""

import os
import re
from pathlib import Path

import platformdirs


class NoHomeError(ValueError):
    pass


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
    """A stranger's replay says where its level came from, and Windows signs in to any server that a path names."""
    return bool(re.match(r"[\\/]{2}", str(path))) and not path.is_relative_to(levels_folder())


def replays_folder() -> Path:
    return data_folder() / "replays"


def exports_folders() -> list[Path]:
    """The best first. The data folder is hidden on every system, but one that the player chose is not."""
    documents, own = platformdirs.user_documents_path(), data_folder() / "exports"
    return [own] if _home() or not os.path.isdir(documents) else [documents / "Greenhouse", own]  # noqa: PTH112


def usual_folders() -> list[Path]:
    """Where a file that came from elsewhere is likely to be."""
    return [
        platformdirs.user_downloads_path(),
        platformdirs.user_desktop_path(),
        platformdirs.user_documents_path(),
    ]
