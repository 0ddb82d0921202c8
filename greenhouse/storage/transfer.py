"""Exporting, importing and emptying the whole profile."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from threading import Event

from greenhouse.files.text import FileError, NewerFileError
from greenhouse.files.writing import unused_path
from greenhouse.storage.database import (
    Connection,
    NewerProfileError,
    back_up,
    connect,
    copy_of,
    is_profile,
    transaction,
)
from greenhouse.storage.exports import Contents, contents_of, merge, read_export, write_export
from greenhouse.storage.profile import Profile
from greenhouse.storage.schema import TABLES

PATIENCE = 3
"""Seconds for which an import in the background waits for a lock."""
_STEPS_BETWEEN_LOOKS = 20_000


def export_profile(profile: Profile, path: Path) -> tuple[Contents, list[str]]:
    """Write the export, and return what `contents_of` does.

    Raises `OSError`, or `FileError` if it is too large.
    """
    contents, damaged = contents_of(profile.db)
    write_export(contents, path)
    return contents, damaged


def detached(profile: Profile) -> Connection:
    """An in-memory copy, queued changes included, that another thread may read. Raises `sqlite3.Error`."""
    # This fails under a lock, for which a backup would wait without end.
    profile.db.execute("PRAGMA user_version")
    copy = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    profile.db.backup(copy)
    return copy


def read_profile(path: Path) -> Contents:
    """Read an export, a backup or a profile's database. Raises `FileError`."""
    if not is_profile(path):
        return read_export(path)
    try:
        with closing(copy_of(path)) as db:
            return contents_of(db)[0]
    except NewerProfileError:
        raise NewerFileError("needs a newer Greenhouse than this") from None
    except (sqlite3.Error, OSError, ValueError):
        raise FileError("is cut short or damaged") from None


def import_profile(profile: Profile, contents: Contents) -> Path:
    """Merge the contents into the profile. Returns the backup that was made first."""
    return _add(profile.db, profile.path, contents)


def import_beside(path: Path, contents: Contents, stop: Event) -> Path:
    """As `import_profile`, for a background thread, which opens the file as a second window would.

    It adds all or nothing. Raises `OSError` or `sqlite3.Error`, also if `stop` is set before it ends.
    """
    with closing(connect(path, PATIENCE)) as db:
        # Otherwise each try under a lock would leave a backup.
        with transaction(db):
            pass
        db.set_progress_handler(stop.is_set, _STEPS_BETWEEN_LOOKS)
        return _add(db, path, contents)


def _add(db: Connection, path: Path, contents: Contents) -> Path:
    backup = back_up(db, path, "before-import")
    with transaction(db):
        merge(db, contents)
    _back_up_as_it_now_is(db, path)
    return backup


def reset_profile(profile: Profile) -> Path:
    """Empty the profile. Returns the backup, which `read_profile` can read."""
    backup = unused_path(profile.path.parent / "backups", "before-reset", ".json")
    try:
        export_profile(profile, backup)
    except FileError:
        backup = back_up(profile.db, profile.path, "before-reset")
    with transaction(profile.db):
        for table in TABLES:
            profile.db.execute(f"DELETE FROM {table}")
    _back_up_as_it_now_is(profile.db, profile.path)
    return backup


def _back_up_as_it_now_is(db: Connection, path: Path) -> None:
    """Back up after a change, so that recovery from damage would not undo it. A failure is ignored."""
    with suppress(OSError, sqlite3.Error):
        back_up(db, path)
