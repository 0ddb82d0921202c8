"""Imports a profile from a file: reads it, asks the player, adds its games, and shows what changed."""

import sqlite3
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from greenhouse.app.screens.play import PlayScreen
from greenhouse.app.screens.waiting import Waiting
from greenhouse.app.transfer.complaints import cause_of, name_of, why_unread
from greenhouse.app.transfer.holdings import Holdings, holdings_in, holdings_table, own_holdings
from greenhouse.app.transfer.threads import WaitingForWrite, on_a_thread
from greenhouse.files.text import FileError, printable
from greenhouse.language.words import words
from greenhouse.storage import exports
from greenhouse.storage.exports import Contents
from greenhouse.storage.rows import mark_of
from greenhouse.storage.transfer import import_beside, read_profile
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Label, Widget


def offer_import(services: Services, path: Path) -> None:
    def read(outcome: Future[Contents]) -> None:
        try:
            services.screens.push(ImportCard(services, path, outcome.result()))
        except (FileError, MemoryError) as error:
            services.alert(why_unread(path, error, exports.LARGEST_FILE))

    services.screens.push(Waiting(services, on_a_thread(partial(read_profile, path)), read, "saves.reading"))


class ImportCard(Dialog):
    width = 620

    def __init__(self, services: Services, path: Path, contents: Contents) -> None:
        super().__init__(services)
        self._path, self._contents, self._theirs = path, contents, holdings_in(contents, services)

    def body(self) -> list[Widget | None]:
        return [
            Label(words("saves.ask"), theme.HEADING),
            Label(name_of(self._path), theme.STRONG, most_lines=2),
            holdings_table({"saves.yours": own_holdings(self.services), "saves.in_the_file": self._theirs}),
            Label(words("saves.what_it_does")),
        ]

    def buttons(self) -> list[Button | None]:
        return [
            Button(words("button.cancel"), self.back),
            Button(words("saves.import"), self._go_ahead, primary=True),
        ]

    def _go_ahead(self) -> None:
        services, profile = self.services, self.services.profile
        if profile.store.trouble:
            services.alert(words("saves.not_imported", cause=profile.store.cause))
            return
        work = partial(import_beside, profile.path, self._contents)
        then = partial(_imported, services, own_holdings(services), _open_games(services))
        self.back()
        self.screens.push(WaitingForWrite(services, work, then, "saves.importing"))


def _open_games(services: Services) -> dict[PlayScreen, str | None]:
    """Each open play screen, with the mark of its saved game. The mark changes if the import replaces that save."""
    plays = [screen for screen in services.screens.stack if isinstance(screen, PlayScreen)]
    return {play: mark_of(services.profile.db, play.session.saved.id) for play in plays}


def _imported(
    services: Services, before: Holdings, games: dict[PlayScreen, str | None], outcome: Future[Path]
) -> None:
    try:
        backup = outcome.result()
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_INTERRUPT:
            services.tell(words("saves.cancelled"))
        else:
            services.alert(words("saves.not_imported", cause=cause_of(error)))
        return
    # Playing on from the older state would save nothing.
    overtaken = [play for play, mark in _open_games(services).items() if mark != games.get(play)]
    for play in overtaken:
        play.leave()
    services.screens.push(ImportedCard(services, before, backup, bool(overtaken)))


class ImportedCard(Dialog):
    width = 620

    def __init__(self, services: Services, before: Holdings, backup: Path, overtaken: bool) -> None:
        super().__init__(services)
        self._before, self._backup, self._overtaken = before, backup, overtaken

    def body(self) -> list[Widget | None]:
        return [
            Label(words("saves.imported"), theme.HEADING),
            holdings_table({"saves.before": self._before, "saves.now": own_holdings(self.services)}),
            Label(words("saves.overtaken")) if self._overtaken else None,
            Label(words("saves.backup", path=printable(str(self._backup))), theme.SMALL),
        ]

    def buttons(self) -> list[Button | None]:
        return [Button(words("button.ok"), self.back, primary=True)]
