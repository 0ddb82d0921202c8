"""Exporting, importing and emptying the whole profile."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from greenhouse.files.text import FileError
from greenhouse.files.writing import unused_path
from greenhouse.storage.database import NewerProfileError, back_up, copy_of, is_profile, transaction
from greenhouse.storage.exports import Contents, contents_of, merge, read_export, write_export
from greenhouse.storage.profile import Profile
from greenhouse.storage.schema import TABLES


def export_profile(profile: Profile, path: Path) -> tuple[Contents, list[str]]:
    """Also returns the levels whose saved games are too damaged to go with it. Raises `FileError` if too large."""
    contents, damaged = contents_of(profile.db)
    write_export(contents, path)
    return contents, damaged


def read_profile(path: Path) -> Contents:
    """From an export, a backup or a profile's own file. Raises `FileError`."""
    if not is_profile(path):
        return read_export(path)
    try:
        with closing(copy_of(path)) as db:
            return contents_of(db)[0]
    except NewerProfileError:
        raise FileError("needs a newer Greenhouse than this") from None
    except (sqlite3.Error, OSError, ValueError):
        raise FileError("is cut short or damaged") from None


def import_profile(profile: Profile, contents: Contents) -> Path:
    """Add to what is there. Returns the backup."""
    backup = back_up(profile.db, profile.path, "before-import")
    with transaction(profile.db):
        merge(profile.db, contents)
    _back_up_as_it_now_is(profile)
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
    _back_up_as_it_now_is(profile)
    return backup


def _back_up_as_it_now_is(profile: Profile) -> None:
    """So that mending the profile would not undo the change. With no room for it, the change still stands."""
    with suppress(OSError, sqlite3.Error):
        back_up(profile.db, profile.path)
