"""Writes the profile to a dated file, and tells the player where that is."""

import sqlite3
from concurrent.futures import Future
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from threading import Event
from typing import NamedTuple

from greenhouse.app.transfer.complaints import cause_of
from greenhouse.app.transfer.threads import WaitingForWrite
from greenhouse.art import tool_icons
from greenhouse.files.folders import exports_folders
from greenhouse.files.text import TooLargeError, printable
from greenhouse.files.writing import free_path
from greenhouse.language.words import words
from greenhouse.storage.database import Connection
from greenhouse.storage.exports import contents_of, write_export
from greenhouse.storage.transfer import detached
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Column, Label, Panel, Widget


class Exported(NamedTuple):
    path: Path
    left_out: int
    """How many saved games were too damaged to export."""


def export(services: Services) -> None:
    profile = services.profile
    if not profile.store.whole:
        services.alert(words("saves.not_exported", cause=profile.store.cause))
        return
    try:
        copy = detached(profile)
    except sqlite3.Error as error:
        services.alert(words("saves.not_exported", cause=cause_of(error)))
        return
    name = f"greenhouse-profile-{profile.clock().astimezone().date()}.json"
    services.screens.push(
        WaitingForWrite(services, partial(_write, copy, name), partial(_written, services), "saves.exporting")
    )


def _write(copy: Connection, name: str, stop: Event) -> Exported | None:
    with closing(copy):
        contents, damaged = contents_of(copy)
    if stop.is_set():
        return None

    def into(folder: Path) -> Exported:
        write_export(contents, path := free_path(folder / name))
        return Exported(path, len(damaged))

    *better, last = exports_folders()
    for folder in better:
        # Both macOS and Windows may keep a program out of Documents.
        with suppress(OSError):
            return into(folder)
    return into(last)


def _written(services: Services, outcome: Future[Exported | None]) -> None:
    try:
        if exported := outcome.result():
            services.screens.push(ExportedCard(services, exported))
    except (TooLargeError, MemoryError):
        services.alert(words("saves.too_large_to_export", path=printable(str(services.profile.path))))
    except (OSError, sqlite3.Error) as error:
        services.alert(words("saves.not_exported", cause=cause_of(error)))


class ExportedCard(Dialog):
    width = 620

    def __init__(self, services: Services, exported: Exported) -> None:
        super().__init__(services)
        self._path, self._left_out = exported

    def body(self) -> list[Widget | None]:
        where = Column(
            Label(self._path.name, theme.STRONG), Label(printable(str(self._path.parent)), theme.SMALL), gap=4
        )
        return [
            Label(words("saves.exported"), theme.HEADING),
            Panel(where, 14, theme.WELL),
            Label(words("saves.take_it_along")),
            Label(words("saves.left_out", count=self._left_out), theme.SMALL) if self._left_out else None,
        ]

    def buttons(self) -> list[Button | None]:
        show = partial(self.services.open_or_name, self._path.parent)
        return [
            Button(words("saves.open_folder"), show, tool_icons.FOLDER),
            Button(words("button.ok"), self.back, primary=True),
        ]
