"""The editor's document: the bed that is being edited."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

import tomlkit

from greenhouse.files.folders import levels_folder
from greenhouse.files.shipped import DATA, shipped_table
from greenhouse.files.text import FileError, read_bytes
from greenhouse.files.writing import write_atomically
from greenhouse.levels.draft import Draft
from greenhouse.levels.library import level_text, named_source, parse_level
from greenhouse.levels.reader import LARGEST_FILE
from greenhouse.levels.shelf import unused_level_path
from greenhouse.model import Catalog, Level, LevelError, Problem
from greenhouse.workshop.lesson_check import lesson_problems
from greenhouse.workshop.sharing import mods_needed
from greenhouse.workshop.unsaved import drop_unsaved, is_stand_in, keep_unsaved, stand_in_name, unsaved_work


class ChangedOnDiskError(Exception):
    """Another program has changed the file since it was opened."""


def _digest(path: Path | None) -> str | None:
    try:
        return hashlib.sha256(read_bytes(path, LARGEST_FILE)).hexdigest() if path and path.exists() else None
    except FileError:
        return "unreadable"


class Document:
    """One bed open in the editor, with its undo history, its problems and its file."""

    def __init__(
        self, file: str | None, catalog: Catalog, start: str | None = None, folder: Path | None = None
    ) -> None:
        """Open a file or a shipped bed, or begin a new one. Raises `FileError`.

        `start` is the text of a bed that has no file yet, and `folder` is where that will be saved.
        """
        self._folder = folder or levels_folder()
        self._catalog = catalog
        self.path: Path | None = None
        """None for a new bed or a shipped one, which are saved among the player's levels."""
        self.doubts: list[str] = []
        text = start or level_text(DATA / "new-bed.toml")
        if file is not None:
            file, text = self._open(file, text)
        self._file = file
        self._on_disk = _digest(self.path)
        unsaved = next((work for work in unsaved_work() if work.file == file), None)
        self._saved: Draft | None = None
        with suppress(FileError):
            self._saved = Draft.read(text)
        self.recovered = unsaved is not None and start is None
        if unsaved and self.recovered:
            text, self._on_disk = unsaved.text, unsaved.on_disk
        try:
            tomlkit.parse(text)
        except tomlkit.exceptions.TOMLKitError as error:
            raise FileError(f"cannot be edited here: {error}") from None
        self._original = text
        self.draft = Draft.read(text)
        if not catalog.has_beds(self.draft.mode):
            lack = catalog.lacks([self.draft.mode]) if self.draft.mode in catalog.absent else None
            raise FileError(lack or "is not a bed; edit it as text")
        self._past: list[Draft] = [self._saved] if self.recovered and self._saved else []
        if start:
            self._saved = None
            self._file = stand_in_name(start)
        self._future: list[Draft] = []
        self._checked: tuple[Draft, Level | None, tuple[Problem, ...]] | None = None

    def _open(self, file: str, blank: str) -> tuple[str, str]:
        if is_stand_in(file):
            return file, blank
        if shipped := named_source(file, self._catalog):
            return file.lower(), level_text(shipped)
        path = Path(os.path.realpath(file))
        self.path = None if path.is_relative_to(DATA.resolve()) else path
        return str(path), level_text(path, self.doubts.append) if os.path.lexists(path) else blank

    @property
    def catalog(self) -> Catalog:
        return self._catalog.for_mode(self.draft.mode)

    @property
    def unnamed(self) -> bool:
        """Whether it has no file yet, and still has the name that every new bed starts with."""
        return self.path is None and self.draft.value("name", "") in ("", shipped_table("new-bed")["name"])

    @property
    def changed(self) -> bool:
        return self.draft != self._saved

    @property
    def text(self) -> str:
        return self.draft.written_over(self._original)

    @property
    def level(self) -> Level | None:
        """The draft as a playable level, or None while it has an error."""
        return self._check()[0]

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self._check()[1]

    def _check(self) -> tuple[Level | None, tuple[Problem, ...]]:
        if self._checked is None or self._checked[0] is not self.draft:
            try:
                level = parse_level(self.text, self._catalog, quick=True)
                self._checked = self.draft, level, (*level.warnings, *lesson_problems(level))
            except LevelError as error:
                self._checked = self.draft, None, error.problems
        return self._checked[1:]

    def level_of(self, draft: Draft) -> Level | None:
        """Another draft of this bed as a playable level, or None if it has an error."""
        with suppress(LevelError):
            return parse_level(draft.written_over(self._original), self._catalog, quick=True)
        return None

    def change(self, draft: Draft, same_stroke: bool = False) -> bool:
        """Replace the draft, and say whether it differs. With `same_stroke`, no new undo step begins."""
        if draft == self.draft:
            return False
        if not same_stroke:
            self._past.append(self.draft)
        self.draft, self._future = draft, []
        return True

    def undo(self) -> None:
        if self._past:
            self._future.append(self.draft)
            self.draft = self._past.pop()

    def take_back(self) -> None:
        """Undo an unfinished stroke, leaving nothing to redo."""
        self.draft = self._past.pop()

    def redo(self) -> None:
        if self._future:
            self._past.append(self.draft)
            self.draft = self._future.pop()

    def keep_safe(self) -> None:
        """Write the recovery copy, or delete it if there are no unsaved changes. Raises `OSError`."""
        if self.changed:
            keep_unsaved(self._file, self._on_disk, self.text)
        else:
            self.discard()

    def discard(self) -> None:
        """Delete the recovery copy."""
        drop_unsaved(self._file)

    def save(self, overwrite: bool = False, as_copy: bool = False) -> Path:
        """Write the bed, and return its path. Raises `ChangedOnDiskError` or `OSError`."""
        if self.path is None or as_copy:
            path = unused_level_path(self._folder, self.draft.value("name", ""))
        elif _digest(path := self.path) not in (self._on_disk, None) and not overwrite:
            raise ChangedOnDiskError
        self._name_mods()
        write_atomically(path, (text := self.text).encode())
        self.discard()
        self.path = path
        self._file = os.path.realpath(path)
        self._on_disk = _digest(path)
        self._original, self._saved = text, self.draft
        return path

    def _name_mods(self) -> None:
        """Update `mods`.

        A mod with pieces is listed only while the bed uses it, and any other is left alone.
        """
        listed: list[str] = self.draft.value("mods", [])
        if unlisted := self.level_of(self.draft.with_keys(mods=None)):
            optional = mods_needed(self._catalog)
            mods = [*(name for name in listed if name not in optional), *mods_needed(unlisted.catalog)]
            self.change(self.draft.with_keys(mods=mods or None), same_stroke=True)
