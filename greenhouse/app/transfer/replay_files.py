"""Showing a replay from a file, once every move in it has been checked."""

from functools import partial
from pathlib import Path

from greenhouse.app.screens.replay import ReplayScreen
from greenhouse.app.screens.waiting import Waiting
from greenhouse.app.transfer.complaints import name_of, why_unread
from greenhouse.app.transfer.threads import on_a_thread
from greenhouse.files.text import FileError, printable
from greenhouse.formats import replays
from greenhouse.formats.replays import checks, has_todays_rules, read_replay
from greenhouse.language.words import words
from greenhouse.model import LevelError, Thinking
from greenhouse.ui.services import Services


def show_replay(services: Services, path: Path) -> None:
    def checked(outcome: ReplayScreen | str) -> None:
        if isinstance(outcome, str):
            services.alert(outcome)
        else:
            services.screens.push(outcome)

    services.screens.push(Waiting(services, _checking(services, path), checked, "saves.reading"))


def _checking(services: Services, path: Path) -> Thinking[ReplayScreen | str]:
    """Read and check the file. Return the replay's screen, or an error message."""
    catalog, file = services.catalog, name_of(path)
    try:
        replay = (yield from on_a_thread(partial(read_replay, path))).result()
        if missing := [name for name in replay.setup.mods if name not in catalog.mod_versions]:
            return words("saves.needs_mods", file=file, mods=printable(", ".join(missing)[:200]))
        difference = None
        for difference in checks(replay, catalog):
            if difference:
                break
            yield
        if difference and has_todays_rules(replay, catalog):
            return words(
                "saves.edited", file=file, move=min(difference.faithful_moves + 1, len(replay.moves))
            )
        return ReplayScreen(services, replay, difference)
    except FileError as error:
        return why_unread(path, error, replays.LARGEST_FILE)
    except LevelError as error:
        return words("saves.bad_level", file=file, cause=error)
