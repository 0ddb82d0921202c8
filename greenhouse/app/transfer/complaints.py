"""The messages that say why a file could not be read or written."""

from pathlib import Path

from greenhouse.files.text import KIB, NewerFileError, TooLargeError, printable
from greenhouse.language.words import words
from greenhouse.storage.database import is_locked


def name_of(path: Path) -> str:
    return printable(path.name or str(path))


def why_unread(path: Path, error: Exception, limit: int) -> str:
    match error:
        case NewerFileError():
            return words("saves.newer", file=name_of(path))
        case TooLargeError():
            return words("saves.too_large", file=name_of(path), limit=limit // KIB**2)
        case MemoryError():
            return words("saves.no_memory", file=name_of(path))
    return words("saves.damaged", file=name_of(path))


def cause_of(error: Exception) -> str:
    return words("profile.locked") if is_locked(error) else getattr(error, "strerror", None) or str(error)
