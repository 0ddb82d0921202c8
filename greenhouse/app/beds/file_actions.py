"""Renaming, copying, moving, deleting and restoring the player's levels and packs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from greenhouse.app.beds.choice_list import ChoiceList
from greenhouse.app.screens.alert import Question
from greenhouse.files.folders import levels_folder
from greenhouse.files.text import FileError
from greenhouse.language.words import explained, words
from greenhouse.levels.packs import Pack, folder_pack, own_packs
from greenhouse.levels.reader import LONGEST_NAME
from greenhouse.levels.shelf import Listing
from greenhouse.ui.prompt import Prompt, accept_anything, require_a_name
from greenhouse.ui.services import Services
from greenhouse.workshop import own_files
from greenhouse.workshop.document import Document


class FileActions:
    """Each action asks for what it needs, changes the files, and tells the player if that fails."""

    def __init__(self, services: Services, show: Callable[[Path], None]) -> None:
        """`show` turns the list to a file that has just been made or moved."""
        self._services, self._screens, self._show = services, services.screens, show
        self.last_deleted: tuple[str, Path] | None = None

    def attempt(self, name: str, change: Callable[[], Path | None]) -> Path | None:
        """Run `change`, and show the path that it returns. If it fails, alert the player and return None."""
        path = None
        try:
            if path := change():
                self._show(path)
        except FileError as error:
            self._services.alert(words("beds.unchanged", name=name, cause=error))
        except OSError as error:
            self._services.alert(words("beds.not_written", name=name, cause=error.strerror or error))
        self._screens.refresh()
        return path

    def ask(self, line: str, text: str, then: Callable[[str], object], needed: bool = True) -> None:
        accept = require_a_name if needed else accept_anything
        self._screens.push(Prompt(self._services, words(line), text, accept, LONGEST_NAME, then))

    def edit(self, file: str | None, start: str | None = None, folder: Path | None = None) -> None:
        try:
            self._screens.go("editor", Document(file, self._services.catalog, start, folder))
        except FileError as error:
            self._services.alert(f"{file} {explained(error)}")

    def open_folder(self, folder: Path) -> None:
        self.attempt(folder.name, partial(folder.mkdir, parents=True, exist_ok=True))
        if folder.is_dir():
            self._services.open_or_name(folder)

    def for_level(self, bed: Listing) -> None:
        """Open the list of things that can be done to a level."""
        path = Path(bed.level)

        def named(line: str, text: str, change: Callable[[Path, str], Path | None]) -> None:
            self.ask(line, text, lambda name: self.attempt(bed.name, partial(change, path, name)))

        copy = words("beds.copy_of", name=bed.name)[:LONGEST_NAME]
        self._offer(
            bed.name,
            rename=partial(named, "beds.new_name", bed.name, own_files.rename_level),
            duplicate=partial(named, "beds.copy_name", copy, own_files.duplicate_level),
            move=partial(self._choose_pack, bed),
            delete=partial(self._delete, bed.name, path),
        )

    def for_pack(self, pack: Pack) -> None:
        """Open the list of things that can be done to a pack."""

        def duplicate(title: str) -> None:
            self.attempt(pack.title, partial(own_files.duplicate_pack, pack, title, self._services.catalog))

        self._offer(
            pack.title,
            rename=partial(self.retitle, pack),
            duplicate=partial(
                self.ask, "beds.copy_name", words("beds.copy_of", name=pack.title)[:LONGEST_NAME], duplicate
            ),
            open_folder=partial(self.open_folder, Path(pack.name)),
            delete=partial(self._delete, pack.title, Path(pack.name)),
        )

    def _offer(self, title: str, **choices: Callable[[], object]) -> None:
        named = ((words(f"beds.{name}"), then) for name, then in choices.items())
        self._screens.push(ChoiceList(self._services, title, *named))

    def change(self, pack: Pack, **changes: object) -> None:
        self.attempt(pack.title, partial(own_files.change_pack, pack, **changes))

    def retitle(self, pack: Pack) -> None:
        self.ask("pack.ask_title", pack.title, lambda title: self.change(pack, title=title))

    def new_pack(self, then: Callable[[Path], object]) -> None:
        def make(title: str, author: str) -> None:
            if folder := self.attempt(title, partial(own_files.new_pack, title, author)):
                then(folder)

        self.ask(
            "pack.ask_title",
            "",
            lambda title: self.ask("pack.ask_author", "", partial(make, title), needed=False),
        )

    def _choose_pack(self, bed: Listing) -> None:
        here = Path(bed.level).parent
        packs = [
            (p.title, partial(self.move, bed, p.folder))
            for p in own_packs(self._services.catalog)
            if p.folder != here
        ]
        out = [(words("beds.move_out"), partial(self.move, bed, None))] * (here != levels_folder())
        new = words("beds.new_pack"), partial(self.new_pack, partial(self.move, bed))
        self._screens.push(
            ChoiceList(self._services, words("beds.move_where", name=bed.name), *packs, *out, new)
        )

    def move(self, bed: Listing, folder: Path | None) -> None:
        profile, catalog = self._services.profile, self._services.catalog
        pack = folder_pack(folder, catalog) if folder else None
        self.attempt(bed.name, partial(own_files.move_level, Path(bed.level), pack, profile, catalog))

    def _delete(self, name: str, path: Path) -> None:
        def delete() -> None:
            self.last_deleted = name, own_files.delete(path, self._services.profile)

        self.attempt(name, delete)

    def restore(self, name: str, path: Path) -> None:
        """Restore something from the list of deleted files. If a newer version has replaced it, ask which to keep."""
        if successor := own_files.successor_of(path, self._services.catalog):
            answers = {
                words("inbox.keep_both"): partial(self.take_back, name, path),
                words("inbox.replace"): partial(self.take_back, name, path, successor),
            }
            self._screens.push(Question(self._services, words("beds.has_a_successor", name=name), answers))
        else:
            self.take_back(name, path)

    def take_back(self, name: str, path: Path, instead_of: Path | None = None) -> None:
        self.last_deleted = None
        self.attempt(name, partial(own_files.take_back, path, self._services.profile, instead_of))
