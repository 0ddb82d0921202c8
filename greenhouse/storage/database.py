"""The profile's SQLite file: opening it whatever state it is in, backing it up, and transactions."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from greenhouse.files.words import words
from greenhouse.files.writing import unused_path
from greenhouse.storage.schema import APPLICATION_ID, MIGRATIONS

BACKUPS_KEPT = 3
SECONDS_TO_WAIT_FOR_A_LOCK = 3

Connection = sqlite3.Connection


class NewerProfileError(sqlite3.Error):
    pass


class _DamagedError(Exception):
    pass


def connect(path: Path, tell: Callable[[str], None]) -> Connection:
    """Open the file for writing, after mending it if need be. Raises `OSError` or `sqlite3.Error`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        try:
            if _version(path) == 0 and _backups(path):
                raise _DamagedError
        except _DamagedError:
            _recover(path, tell)
    connection = sqlite3.connect(path, timeout=SECONDS_TO_WAIT_FOR_A_LOCK, isolation_level=None)
    try:
        # With a write-ahead log a commit survives a kill without waiting for the disk, so a save is no hitch.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        if 0 < connection.execute("PRAGMA user_version").fetchone()[0] < len(MIGRATIONS):
            back_up(connection, path, "before-upgrade")
        _migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def stand_in(path: Path) -> Connection:
    """A copy in memory of whatever can be read, for when the file cannot be written."""
    memory = sqlite3.connect(":memory:", isolation_level=None)
    with suppress(sqlite3.Error, OSError), closing(_open_to_read(path)) as source:
        if source.execute("PRAGMA user_version").fetchone()[0] <= len(MIGRATIONS):
            source.backup(memory)
            _migrate(memory)
            return memory
    memory.close()
    memory = sqlite3.connect(":memory:", isolation_level=None)
    _migrate(memory)
    return memory


@contextmanager
def transaction(connection: Connection) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE")
    try:
        yield
        connection.execute("COMMIT")
    finally:
        if connection.in_transaction:
            connection.execute("ROLLBACK")


def back_up(connection: Connection, path: Path, reason: str | None = None) -> Path:
    """A backup with a reason is kept for good; of the automatic ones, only the latest few."""
    folder = path.parent / "backups"
    folder.mkdir(exist_ok=True)
    draft = folder / f".{uuid4().hex}.tmp"
    try:
        with closing(sqlite3.connect(draft)) as copy:
            connection.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        older = _backups(path)
        number = int(older[0].stem[5:]) + 1 if older else 1
        kept = draft.replace(unused_path(folder, reason or f"auto-{number:08}", ".sqlite"))
    finally:
        draft.unlink(missing_ok=True)
    for stale in _backups(path)[BACKUPS_KEPT:]:
        stale.unlink(missing_ok=True)
    return kept


def _backups(path: Path) -> list[Path]:
    """The automatic ones, latest first. They are numbered, since a clock can be set back."""
    return sorted((path.parent / "backups").glob(f"auto-{'[0-9]' * 8}.sqlite"), reverse=True)


def _open_to_read(path: Path) -> Connection:
    # Without a log beside it the file is whole, and can be read without leaving lock files in the folder.
    options = "mode=ro" if path.with_name(path.name + "-wal").exists() else "immutable=1"
    return sqlite3.connect(f"{path.as_uri()}?{options}", timeout=SECONDS_TO_WAIT_FOR_A_LOCK, uri=True)


def _version(path: Path) -> int:
    """Looks without writing, so that a newer or damaged file stays exactly as it is."""
    try:
        with closing(_open_to_read(path)) as connection:
            version: int = connection.execute("PRAGMA user_version").fetchone()[0]
            if version > len(MIGRATIONS):
                raise NewerProfileError(words("profile.newer"))
            ours = connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
            empty = not connection.execute("SELECT 1 FROM sqlite_master").fetchone()
            if not (ours or empty) or connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise _DamagedError
            return version
    except UnicodeDecodeError:
        raise _DamagedError from None
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in (
            sqlite3.SQLITE_CORRUPT,
            sqlite3.SQLITE_NOTADB,
            sqlite3.SQLITE_ERROR,
        ):
            raise _DamagedError from None
        raise


def _recover(path: Path, tell: Callable[[str], None]) -> None:
    # The copy is made first: if the disk is full, the damaged file stays for the next start to find.
    draft = path.with_name(f".{uuid4().hex}.tmp")
    try:
        backup = next((candidate for candidate in _backups(path) if _sound(candidate)), None)
        if backup:
            draft.write_bytes(backup.read_bytes())
        aside = path.rename(unused_path(path.parent, "profile-damaged", ".sqlite"))
        for suffix in ("-wal", "-shm"):
            with suppress(FileNotFoundError):
                path.with_name(path.name + suffix).rename(aside.with_name(aside.name + suffix))
        if backup:
            draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)
    tell(words("profile.restored" if backup else "profile.started_afresh", file=aside))


def _sound(backup: Path) -> bool:
    try:
        return _version(backup) > 0
    except (_DamagedError, NewerProfileError):
        return False


def _migrate(connection: Connection) -> None:
    if connection.execute("PRAGMA user_version").fetchone()[0] == len(MIGRATIONS):
        return
    with transaction(connection):
        # Asked again inside the transaction, in case another window has just done it.
        for statements in MIGRATIONS[connection.execute("PRAGMA user_version").fetchone()[0] :]:
            for statement in statements:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
