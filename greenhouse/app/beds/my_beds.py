"""My beds: the list of the player's own packs, levels and unsaved drafts."""

import os
import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from greenhouse.app.beds.bed_list import BedList, entry, trouble
from greenhouse.app.beds.choice_list import ChoiceList
from greenhouse.app.beds.inbox import Inbox
from greenhouse.app.beds.level_preview import Thumbnail, preview_of
from greenhouse.app.beds.pack_page import PackPage
from greenhouse.app.editor.messages import plainly
from greenhouse.app.screens.waiting import Waiting
from greenhouse.art import tool_icons
from greenhouse.files.folders import levels_folder
from greenhouse.files.paths import stored_path
from greenhouse.files.text import FileError
from greenhouse.language.words import level_words, words
from greenhouse.levels.draft import Draft
from greenhouse.levels.packs import Pack, folder_pack, loose_levels, loose_pack, own_packs, pack_title
from greenhouse.levels.shelf import DELETED, file_listing, own_levels
from greenhouse.model import DEFAULT_MODE, Catalog, Thinking
from greenhouse.ui import theme
from greenhouse.ui.presenters import presenter_of
from greenhouse.ui.prompt import Prompt, accept_anything
from greenhouse.ui.widgets import Button, Label, Row, Title, Widget
from greenhouse.workshop.own_files import deleted, follow_moved_levels
from greenhouse.workshop.unsaved import Unsaved, unsaved_work

MOST_DELETED_SHOWN = 30


class MyBeds(BedList):
    def body(self) -> list[Widget | None]:
        catalog = self.services.catalog
        follow_moved_levels(self.services.profile)
        filed = {os.path.realpath(listing.level) for listing in own_levels(catalog)}
        drafts = (
            w for w in unsaved_work() if w.file not in filed and DELETED not in Path(w.file or "").parts
        )
        entries = [
            *((f"unsaved {work.file}", partial(self._draft_entry, work)) for work in drafts),
            *((pack.name, partial(self._pack_entry, pack)) for pack in own_packs(catalog)),
            *(
                (bed.level, partial(self.level_entry, bed, level_words(bed.name, bed.level)))
                for bed in loose_levels(catalog)
            ),
        ]
        page = self.page(entries)
        return [Title(words("beds.title")), self._links(), page if entries else Label(words("beds.none"))]

    def _links(self) -> Widget:
        services = self.services
        loose = loose_pack(services.catalog, words("beds.title"))
        presenters = map(presenter_of, services.catalog.modes.values())
        return Row(
            Button(words("beds.shelf"), self.screens.to("shelf", loose)) if loose.beds else None,
            *(button for presenter in presenters for button in presenter.own_level_buttons(services)),
            Button(
                words("beds.open_folder"),
                partial(self.files.open_folder, levels_folder()),
                tool_icons.FOLDER,
            ),
            Button(words("beds.deleted"), self._show_deleted, tool_icons.BIN) if deleted() else None,
            least=170,
            gap=6,
        )

    def _pack_entry(self, pack: Pack) -> Widget:
        stars, count = (
            sum(self.services.profile.record(stored_path(bed.level)).stars for bed in pack.beds),
            len(pack.beds),
        )
        about = words("pack.about", count=count, stars=stars)
        about = words("shelf.by", author=pack.author, rest=about) if pack.author else about
        first = preview_of(pack.beds[0], self.services.catalog) if count else None
        line: Widget = Label(about, theme.SMALL, align=0, most_lines=2)
        if pack.problems:
            line = trouble(words("pack.mistake", cause=pack.problems[0]), pack.problems[0])
        elif first and first.problem and not first.level:
            line = trouble(words("pack.first_bed", cause=plainly(first.problem)), first.problem)
        return entry(
            Thumbnail(first, pile=True),
            pack_title(pack),
            line,
            Button(words("button.play"), self.screens.to("pack", pack), enabled=bool(count)),
            Button(words("beds.edit"), partial(self._open_pack, Path(pack.name))),
            Button(words("beds.share"), self.screens.to("share_code", pack), enabled=bool(count)),
            Button(
                words("beds.more_to_do"), partial(self.files.for_pack, pack), tool_icons.DOTS, wordless=True
            ),
        )

    def _draft_entry(self, work: Unsaved) -> Widget:
        name = ""
        with suppress(FileError):
            name = Draft.read(work.text).value("name", "")
        edit = Button(words("beds.edit"), partial(self.files.edit, work.file))
        return entry(Thumbnail(None), words("beds.unsaved", name=name[:200]), None, edit)

    def _open_pack(self, folder: Path) -> None:
        self.screens.push(PackPage(self.services, folder))

    def _show_deleted(self) -> None:
        def choice(path: Path) -> tuple[str, Callable[[], None]]:
            catalog = self.services.catalog
            name = folder_pack(path, catalog).title if path.is_dir() else file_listing(path, catalog).name
            when = datetime.fromtimestamp(path.stat().st_mtime).astimezone()
            line = words("beds.deleted_pack" if path.is_dir() else "beds.deleted_level", name=name, when=when)
            return line, partial(self.files.restore, name, path)

        self.screens.push(
            ChoiceList(
                self.services, words("beds.take_back_which"), *map(choice, deleted()[:MOST_DELETED_SHOWN])
            )
        )

    def _grow(self, generate: Callable[[int, Catalog], Thinking[str]]) -> None:
        growing = generate(secrets.randbits(32), self.services.catalog)
        self.screens.push(Waiting(self.services, growing, partial(self.files.edit, None)))

    def _paste(self) -> None:
        """Add the share code on the clipboard. If the clipboard is empty, ask for one to be typed."""
        take = Inbox(self.services, self.show).take_text
        if pasted := self.services.clipboard.paste().strip():
            take(pasted)
        else:
            self.screens.push(Prompt(self.services, words("beds.paste"), "", accept_anything, 4000, take))

    def take_key(self, key: str) -> bool:
        if key == "ctrl+v":
            self._paste()
        return key == "ctrl+v"

    def buttons(self) -> list[Button | None]:
        generate = self.services.catalog.modes[DEFAULT_MODE].generate
        return [
            Button(words("button.back"), self.back),
            self.pager.numbered_button(),
            Button(words("beds.paste"), self._paste),
            Button(words("beds.grow"), partial(self._grow, generate)) if generate else None,
            Button(words("beds.new_pack"), partial(self.files.new_pack, self._open_pack)),
            Button(words("beds.new"), partial(self.files.edit, None), primary=True),
        ]
