"""Opens a file as a profile or as a replay, according to its contents."""

from pathlib import Path

from greenhouse.app.transfer.complaints import cause_of, name_of
from greenhouse.app.transfer.importing import offer_import
from greenhouse.app.transfer.replay_files import show_replay
from greenhouse.language.words import words
from greenhouse.storage.recognising import kind_of
from greenhouse.ui.services import Services


def open_file(services: Services, path: Path) -> None:
    match kind_of(path, services.profile.path):
        case "profile":
            offer_import(services, path)
        case "replay":
            show_replay(services, path)
        case "in_use":
            services.alert(words("saves.in_use", file=name_of(path)))
        case None:
            services.alert(_why_neither(path))


def _why_neither(path: Path) -> str:
    try:
        # Opening a pipe would wait for its other end.
        if path.stat().st_size:
            path.open("rb").close()
    except OSError as error:
        return words("saves.unreadable", file=name_of(path), cause=cause_of(error))
    return words("saves.neither", file=name_of(path))
