"""The profile's SQLite file: opening it whatever state it is in, backing it up, and transactions."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from greenhouse.files.writing import scratch_file, unused_path
from greenhouse.language.words import words
from greenhouse.storage.schema import APPLICATION_ID, MIGRATIONS, level_as_stored

BACKUPS_KEPT = 3

Connection = sqlite3.Connection


class NewerProfileError(sqlite3.Error):
    """The profile was written by a later version of Greenhouse, and must be left untouched."""


class _DamagedError(Exception):
    pass


def check(path: Path, tell: Callable[[str], None]) -> None:
    """Check the whole file, and restore a backup if it is damaged. Raises `OSError` or `sqlite3.Error`."""
    if path.exists():
        try:
            if _version(path) == 0 and _backups(path):
                raise _DamagedError
        except _DamagedError:
            _recover(path, tell)


def connect(path: Path, patience: float) -> Connection:
    """Open the file for writing, waiting `patience` seconds for a lock.

    Raises `OSError` or `sqlite3.Error`.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    connection = sqlite3.connect(path, timeout=patience, isolation_level=None)
    try:
        version = _known_version(connection)
        # With a write-ahead log a commit survives a kill without waiting for the disk, so a save is no hitch.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        if 0 < version < len(MIGRATIONS):
            _upgrade(connection, path)
        _migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def in_memory(source: Connection | None = None) -> Connection:
    """An in-memory profile in the current schema: empty, or a copy of `source`. Raises `sqlite3.Error`."""
    memory = sqlite3.connect(":memory:", isolation_level=None)
    try:
        # Sorting must not need the disk either.
        memory.execute("PRAGMA temp_store = MEMORY")
        if source:
            _known_version(source)
            source.backup(memory)
        _migrate(memory)
    except BaseException:
        memory.close()
        raise
    return memory


def copy_of(path: Path) -> Connection:
    """An in-memory copy of the file, made without writing to the disk.

    Raises `OSError` or `sqlite3.Error`.
    """
    with closing(_open_to_read(path)) as source:
        return in_memory(source)


def is_profile(path: Path) -> bool:
    """Whether the file's header is that of a profile's database."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                header = file.read(72)
            return header.startswith(b"SQLite format 3") and header[68:] == APPLICATION_ID.to_bytes(4)
    return False


def is_locked(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def is_damage(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def transaction(connection: Connection, writing: bool = True) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    try:
        yield
        connection.execute("COMMIT")
    finally:
        if connection.in_transaction:
            connection.execute("ROLLBACK")


def back_up(connection: Connection, path: Path, reason: str | None = None) -> Path:
    """Copy the database into `backups`.

    One with a reason is kept for good, and of the rest the latest few.
    """
    folder = path.parent / "backups"
    folder.mkdir(exist_ok=True)
    with scratch_file(folder) as draft:
        with closing(sqlite3.connect(draft)) as copy:
            connection.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        older = _backups(path)
        number = int(older[0].stem[5:]) + 1 if older else 1
        kept = draft.replace(unused_path(folder, reason or f"auto-{number:08}", ".sqlite"))
    for stale in _backups(path)[BACKUPS_KEPT:]:
        stale.unlink(missing_ok=True)
    return kept


def _backups(path: Path) -> list[Path]:
    """The automatic backups, latest first. They are numbered, since a clock can be set back."""
    return sorted((path.parent / "backups").glob(f"auto-{'[0-9]' * 8}.sqlite"), reverse=True)


def uri_of(path: PurePath) -> str:
    """The path as a URI for SQLite. That refuses a host, so a network share's host goes in the path."""
    return f"file:///{quote(os.fsencode(path.as_posix().removeprefix('/')), safe='/:')}"


def _open_to_read(path: Path) -> Connection:
    def opened(options: str) -> Connection:
        return sqlite3.connect(f"{uri_of(path.absolute())}?{options}", timeout=0, uri=True)

    log = path.with_name(path.name + "-wal")
    if not log.exists():
        # Without a log the file is whole, and can be read without leaving lock files in the folder.
        return opened("immutable=1")
    connection = opened("mode=ro")
    try:
        connection.execute("PRAGMA user_version")
    except sqlite3.Error:
        connection.close()
        # There may be no room for the log's index. An empty log needs none, and for another it is built in memory.
        return opened("mode=ro&readonly_shm=1" if log.stat().st_size else "immutable=1")
    return connection


def _known_version(connection: Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerProfileError(words("profile.newer"))
    return version


def _version(path: Path) -> int:
    """The file's schema version, read without writing. Raises `_DamagedError` if it fails SQLite's check."""
    try:
        with closing(_open_to_read(path)) as connection:
            version = _known_version(connection)
            ours = connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
            # SQLite's check passes a column whose name is no longer text, but Python could never read it.
            query = "SELECT CAST(coalesce(sql, '') AS BLOB) FROM sqlite_master"
            schema = [statement.decode() for (statement,) in connection.execute(query)]
            if (schema and not ours) or connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise _DamagedError
            return version
    except UnicodeDecodeError:
        raise _DamagedError from None
    except sqlite3.DatabaseError as error:
        if is_damage(error) or _code(error) == sqlite3.SQLITE_ERROR:
            raise _DamagedError from None
        raise


def _recover(path: Path, tell: Callable[[str], None]) -> None:
    """Move the damaged file aside, and put the latest sound backup in its place."""
    # The copy is made first: if the disk is full, the damaged file stays for the next start to find.
    with scratch_file(path.parent) as draft:
        backup = next((candidate for candidate in _backups(path) if _sound(candidate)), None)
        if backup:
            draft.write_bytes(backup.read_bytes())
        aside = path.rename(unused_path(path.parent, "profile-damaged", ".sqlite"))
        for suffix in ("-wal", "-shm"):
            with suppress(FileNotFoundError):
                path.with_name(path.name + suffix).rename(aside.with_name(aside.name + suffix))
        if backup:
            draft.rename(path)
    tell(words("profile.restored" if backup else "profile.started_afresh", file=aside))


def _sound(backup: Path) -> bool:
    try:
        return _version(backup) > 0
    except (_DamagedError, NewerProfileError):
        return False


def _upgrade(connection: Connection, path: Path) -> None:
    """Back up and migrate.

    It is retried while the file is locked or the disk is full, so a failure leaves no backup.
    """
    with transaction(connection):
        pass
    backup = back_up(connection, path, "before-upgrade")
    try:
        _migrate(connection)
    except sqlite3.Error:
        backup.unlink()
        raise


def _migrate(connection: Connection) -> None:
    if connection.execute("PRAGMA user_version").fetchone()[0] == len(MIGRATIONS):
        return
    connection.create_function("level_as_stored", 1, level_as_stored)
    with transaction(connection):
        # Asked again inside the transaction, in case another window has just done it.
        for statements in MIGRATIONS[connection.execute("PRAGMA user_version").fetchone()[0] :]:
            for statement in statements:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
