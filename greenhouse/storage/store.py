"""Writing to the profile without blocking play. A change that cannot be written now is queued and retried."""

import shutil
import sqlite3
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import monotonic, time_ns

from greenhouse.files.text import FileError
from greenhouse.language.words import words
from greenhouse.storage import database
from greenhouse.storage.database import Connection, NewerProfileError, transaction
from greenhouse.storage.exports import contents_of, merge, read_export, write_export

Change = Callable[[Connection], object]
Tell = Callable[[str], None]

PATIENCE = 0.3
"""Seconds to wait for a lock when starting and quitting. During play it never waits."""
NEXT_TO_NO_ROOM = 2**20
RETRY_EVERY = 1
SLOW_TRY, SLOW_TRY_REST = 0.1, 50
BRIEF_LOCK = 3
"""Seconds for which the file may be locked before the player is warned. Another window locks it briefly."""


class Store:
    """The connection to the profile, with a queue of changes that are not written yet.

    While the file cannot be written, `db` is an in-memory copy with the queued changes applied.
    """

    def __init__(self, path: Path, warn: Tell, reassure: Tell) -> None:
        self.path, self._warn, self._reassure = path, warn, reassure
        self.trouble: Exception | None = None
        self.whole = True
        """False if the file could not even be read, so that `db` lacks what it holds."""
        self._file: Connection | None = None
        self._copy: Connection | None = None
        self._waiting: dict[tuple[str, str], Change] = {}
        self._checked = self._changed = self._warned = False
        self._failing_since = self._resting_until = 0.0
        self._left_over: list[Path] = []
        self._take_up_left_overs()
        self._write(PATIENCE)

    @property
    def db(self) -> Connection:
        db = self._copy or self._file
        assert db
        return db

    def change(self, kind: str, subject: str, change: Change) -> None:
        """Queue a change and try to write it. It replaces any queued change of the same kind and subject."""
        self._waiting.pop((kind, subject), None)
        self._waiting[kind, subject] = change
        if self._copy:
            _apply(self._copy, change)
        if monotonic() >= self._resting_until:
            self._write()

    def catch_up(self) -> bool:
        """Retry the file if a retry is due. Returns True if writing has just begun to work again."""
        return self.trouble is not None and monotonic() >= self._resting_until + RETRY_EVERY and self._write()

    def secure(self) -> bool:
        """Try to write now. Returns False if quitting would lose moves that staying open could still save.

        A lock does not count, since the moves are then left in a file beside the profile. Nor does a newer
        profile, which would never accept them.
        """
        if not any(kind == "state" for kind, _ in self._waiting) or self._write():
            return True
        assert self.trouble
        return database.is_locked(self.trouble) or isinstance(self.trouble, NewerProfileError)

    def close(self, known_marks: Collection[str]) -> None:
        if self._waiting and not self._write(PATIENCE):
            self._leave_over(known_marks)
        if self._file and self._changed and not self.trouble:
            with suppress(OSError, sqlite3.Error):
                database.back_up(self._file, self.path)
        for db in filter(None, (self._file, self._copy)):
            db.close()

    def _write(self, patience: float = 0) -> bool:
        began = monotonic()
        try:
            self._write_waiting(self._file or self._open(patience), patience)
        except (OSError, sqlite3.Error) as error:
            # A try that is slow to fail, such as an upgrade with too little room, must not come every second.
            spent = monotonic() - began - patience
            self._resting_until = monotonic() + (SLOW_TRY_REST * spent if spent > SLOW_TRY else 0)
            self._fall_back(error)
            return False
        if self._copy:
            self._copy.close()
        if self._warned:
            self._reassure(words("profile.saving_again"))
        self._copy, self.trouble, self.whole, self._warned = None, None, True, False
        return True

    def _open(self, patience: float) -> Connection:
        if not self._checked:
            database.check(self.path, self._warn)
            self._checked = True
        self._file = database.connect(self.path, patience)
        return self._file

    def _write_waiting(self, file: Connection, patience: float) -> None:
        if not self._waiting:
            return
        file.execute(f"PRAGMA busy_timeout = {round(patience * 1000)}")
        with transaction(file):
            for change in self._waiting.values():
                change(file)
        self._waiting.clear()
        self._changed = True
        while self._left_over:
            with suppress(OSError):
                self._left_over.pop().unlink()

    def _fall_back(self, error: Exception) -> None:
        if self._copy is None:
            self._failing_since = monotonic()
            self._copy = self._memory_copy()
            for change in self._waiting.values():
                _apply(self._copy, change)
        locked, self.trouble = database.is_locked(error), error
        if self._file and not locked:
            # The fault may lie with the connection, such as one that was opened while the file was read-only.
            self._file.close()
            self._file = None
            self._checked = not database.is_damage(error)
        brief = locked and self.whole and monotonic() - self._failing_since < BRIEF_LOCK
        if not (self._warned or brief):
            self._warned = True
            self._warn(self.complaint)

    def _memory_copy(self) -> Connection:
        if self._file:
            with suppress(sqlite3.Error):
                return database.in_memory(self._file)
        try:
            if self.path.exists():
                return database.copy_of(self.path)
        except (OSError, sqlite3.Error):
            self.whole = False
        return database.in_memory()

    @property
    def cause(self) -> str:
        if self.trouble and database.is_locked(self.trouble):
            return words("profile.locked")
        if self._no_room():
            return words("profile.full")
        return getattr(self.trouble, "strerror", None) or str(self.trouble)

    def _no_room(self) -> bool:
        """Whether the disk is full, which SQLite often reports as a plain I/O error."""
        with suppress(OSError):
            return "disk" in str(self.trouble) and shutil.disk_usage(self.path.parent).free < NEXT_TO_NO_ROOM
        return False

    @property
    def complaint(self) -> str:
        if isinstance(self.trouble, NewerProfileError):
            return self.cause
        return words("profile.not_saving" if self.whole else "profile.unreadable", cause=self.cause)

    def _leave_over(self, known_marks: Collection[str]) -> None:
        """Write the queued changes to a small export beside the profile, for the next start to merge."""
        subjects = {subject for kind, subject in self._waiting if kind != "left over"}
        if subjects and not isinstance(self.trouble, NewerProfileError):
            with suppress(OSError, FileError, sqlite3.Error):
                contents, _ = contents_of(self.db, only=subjects)
                contents.marks = sorted(known_marks)
                write_export(contents, self.path.with_name(f"unwritten-{time_ns()}.json"))

    def _take_up_left_overs(self) -> None:
        with suppress(OSError):
            for path in sorted(self.path.parent.glob("unwritten-*.json")):
                with suppress(FileError):
                    self._waiting["left over", path.name] = partial(merge, contents=read_export(path))
                    self._left_over.append(path)


def _apply(copy: Connection, change: Change) -> None:
    with suppress(sqlite3.Error), transaction(copy):
        change(copy)
