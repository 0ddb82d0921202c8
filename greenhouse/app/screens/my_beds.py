"""The player's own levels."""

import os
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from greenhouse.app.screens.waiting import Waiting
from greenhouse.art import icons
from greenhouse.files.folders import levels_folder
from greenhouse.files.text import FileError, printable
from greenhouse.files.words import words
from greenhouse.levels.draft import Draft
from greenhouse.levels.library import load_level
from greenhouse.levels.shelf import Listing, own_levels
from greenhouse.model import DEFAULT_MODE, Catalog, LevelError, Thinking
from greenhouse.play.session import level_key
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.presenters import presenter_of
from greenhouse.ui.prompt import Prompt
from greenhouse.ui.widgets import Button, Captioned, Column, Divider, Label, Panel, Row, Title, Widget
from greenhouse.workshop.document import Document
from greenhouse.workshop.sharing import add_shared, codes_in
from greenhouse.workshop.unsaved import Unsaved, unsaved_work

PAGE = 8


class MyBeds(Dialog):
    width = 740
    _skip = 0

    def body(self) -> list[Widget | None]:
        self._listings = own_levels(self.services.catalog)
        paths = {os.path.realpath(listing.level) for listing in self._listings}
        drafts = [
            self._draft_entry(work) for work in unsaved_work() if work.file not in paths and not self._skip
        ]
        entries = [*drafts, *map(self._entry, self._listings[self._skip : self._skip + PAGE])]
        beds = [listing for listing in self._listings if listing.mode == DEFAULT_MODE]
        return [
            Title(words("beds.title")),
            Divider(),
            Column(*entries, gap=6) if entries else Label(words("beds.none")),
            Button(words("beds.shelf"), self.screens.to("shelf", words("beds.title"), beds))
            if beds
            else None,
            Label(words("beds.folder", folder=levels_folder()), theme.SMALL),
            *(
                button
                for mode in self.services.catalog.modes.values()
                for button in presenter_of(mode).own_level_buttons(self.services)
            ),
        ]

    def _entry(self, listing: Listing) -> Widget:
        services = self.services
        level = None
        reason = None
        try:
            level = load_level(listing.level, services.catalog, quick=True)
        except LevelError as error:
            reason = Captioned(
                icons.WARNING, Label(str(error.problems[0]), theme.SMALL, align=0), 22, theme.DANGER
            )
        if level and (doubt := next((problem for problem in level.warnings if not problem.key), None)):
            reason = Captioned(icons.WARNING, Label(str(doubt), theme.SMALL, align=0), 22, theme.ACCENT)
        stars = services.profile.record(level_key(level)).stars if level else 0
        about = words("beds.stars", stars=stars) if stars else printable(Path(listing.level).name)
        buttons = Row(
            Button(words("button.play"), self.screens.to("level", listing.level), primary=True)
            if level
            else None,
            Button(words("beds.edit"), partial(self._edit, listing.level))
            if services.catalog.has_beds(listing.mode)
            else None,
            Button(words("beds.share"), self.screens.to("share_code", level)) if level else None,
            gap=5,
        )
        lines = Column(
            Label(listing.name, theme.STRONG, align=0, most_lines=2),
            reason or Label(about, theme.SMALL, align=0),
            gap=2,
        )
        return Panel(Row(lines, buttons, weights=(5, 4), least=200), 10, theme.WELL)

    def _draft_entry(self, work: Unsaved) -> Widget:
        name = ""
        with suppress(FileError):
            name = Draft.read(work.text).value("name", "")
        label = Label(words("beds.unsaved", name=name[:200]), theme.STRONG, align=0, most_lines=2)
        return Panel(
            Row(label, Button(words("beds.edit"), partial(self._edit, work.file)), weights=(5, 4), least=200),
            10,
            theme.WELL,
        )

    def _edit(self, file: str | None, start: str | None = None) -> None:
        try:
            self.screens.go("editor", Document(file, self.services.catalog, start))
        except FileError as error:
            self.services.alert(f"{file} {error}")

    def _grow(self, generate: Callable[[int, Catalog], Thinking[str]]) -> None:
        growing = generate(secrets.randbits(32), self.services.catalog)
        self.screens.push(Waiting(self.services, growing, partial(self._edit, None)))

    def _paste(self) -> None:
        """Where the clipboard has no code, one can be typed."""
        if pasted := self.services.clipboard.paste().strip():
            if complaint := self._add(pasted):
                self.services.alert(complaint)
        else:
            self.screens.push(Prompt(self.services, words("beds.paste"), "", self._add, 4000))

    def _add(self, text: str) -> str | None:
        """Every code in it that can be read. Returns what is wrong with the first that cannot."""
        added, complaints = [], []
        try:
            for code in codes_in(text):
                try:
                    added.append(str(add_shared(code, self.services.catalog)[0]))
                except FileError as error:
                    complaints.append(words("beds.bad_code", cause=error))
        except FileError as error:
            complaints.append(words("beds.bad_code", cause=error))
        except OSError as error:
            complaints.append(words("editor.not_saved", cause=error.strerror))
        if added:
            self.services.tell(
                words("beds.added", count=len(added)) if added[1:] else words("files.saved", file=added[0])
            )
            listings = enumerate(own_levels(self.services.catalog))
            self._skip = (
                next((place for place, listing in listings if listing.level in added), 0) // PAGE * PAGE
            )
            self.rebuild()
        return next(iter(complaints), None)

    def take_key(self, key: str) -> bool:
        if key == "ctrl+v":
            self._paste()
        return key == "ctrl+v"

    def _turn_page(self) -> None:
        self._skip = self._skip + PAGE if self._skip + PAGE < len(self._listings) else 0
        self.rebuild()

    def buttons(self) -> list[Button | None]:
        generate = self.services.catalog.modes[DEFAULT_MODE].generate
        return [
            Button(words("button.back"), self.back),
            Button(words("beds.more"), self._turn_page) if len(self._listings) > PAGE or self._skip else None,
            Button(words("beds.paste"), self._paste),
            Button(words("beds.grow"), partial(self._grow, generate)) if generate else None,
            Button(words("beds.new"), partial(self._edit, None), primary=True),
        ]
