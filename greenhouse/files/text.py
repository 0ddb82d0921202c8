"""Reading text and TOML in whatever encoding an editor saved them, and quoting them safely in messages."""

import math
import os
import re
import tomllib
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from greenhouse.files.toml_lines import STRING_OR_COMMENT
from greenhouse.files.toml_slips import slip_in

KIB = 1024

Doubt = Callable[[str], object]
"""A callback for a warning about a file that could still be read. Its message does not name the file."""

_ENCODINGS = {"ascii": 0, "utf_8": 0, "utf_16": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
"""The encodings that are tried. If several can decode a file, the one with the lowest number wins."""
_MOST_DOTTED_PARTS = 100
_CONTROL_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
_BIDI_CONTROLS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


class FileError(ValueError):
    """A file cannot be used. The message says why, and leaves naming the file to the caller."""


class NewerFileError(FileError):
    """The file was written by a later version of Greenhouse."""


class TooLargeError(FileError):
    """The file is over its size limit."""


class SlipError(FileError):
    """The file has a TOML syntax error. `slip` says where it is, and how to correct it."""

    def __init__(self, text: str, complaint: str) -> None:
        slip = slip_in(text, complaint)
        self.slip = slip._replace(cause=printable(slip.cause), example=printable(slip.example))
        advice = self.slip.advice
        if f"at line {slip.line}," not in complaint:
            advice = f"on line {slip.line}, {advice}"
        super().__init__(f"is not valid TOML: {complaint}; {advice}")


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's contents. Raises `FileError` if it cannot be read, or has more than `limit` bytes."""
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            # Windows sets aside as much memory as is asked for. A pipe has no size.
            raw = b"" if size > limit else file.read((size or limit) + 1)
    except OSError as error:
        raise FileError(f"cannot be read: {error.strerror or error}") from None
    except ValueError:
        raise FileError("is not a possible file name") from None
    check_size(max(size, len(raw)), limit)
    return raw


def check_size(size: int, limit: int) -> None:
    if size > limit:
        amount = f"{limit // KIB**2:,} MiB" if limit >= KIB**2 else f"{limit // KIB} KiB"
        raise TooLargeError(f"is larger than the limit of {amount}")


def ignore(doubt: str) -> None:
    """A `Doubt` that drops the warning."""


def refuse(doubt: str) -> None:
    """A `Doubt` for a file that will be written back, which would make any misread letters permanent."""
    raise FileError(doubt)


def read_text(path: Path, limit: int, doubt: Doubt = ignore) -> str:
    """The file decoded as UTF-8, UTF-16 or Windows-1252, with plain line feeds. Raises `FileError`."""
    raw = read_bytes(path, limit)
    with suppress(UnicodeDecodeError):
        if _is_plausible(text := raw.decode("utf-8-sig"), "utf_8"):
            return tidy(text)
    return tidy(_decoded_by_guess(raw, doubt))


def _decoded_by_guess(raw: bytes, doubt: Doubt) -> str:
    from charset_normalizer import from_bytes  # slow to import, and nearly every file is UTF-8

    readings = from_bytes(
        raw, steps=1, threshold=math.inf, cp_isolation=[*_ENCODINGS], preemptive_behaviour=False
    )
    # The library's own `best` goes by how much each looks like prose, which a level file does not.
    plausible = (one for one in readings if _is_plausible(str(one), one.encoding))
    found = min(plausible, key=lambda one: _ENCODINGS[one.encoding], default=None)
    if found is None:
        raise FileError("is not a text file; save it as UTF-8")
    if found.encoding == "cp1252":
        doubt("is not Unicode, and was read as Windows-1252, so some letters may be wrong; save it as UTF-8")
    return str(found)


def _is_plausible(text: str, encoding: str) -> bool:
    """Decoded in the wrong width, a file has zeros between its letters, or begins in another script."""
    return text[:1].isascii() if encoding.startswith("utf_16_") else "\0" not in text[:2]


def notepads_name(path: Path) -> Path:
    """The path with the ".txt" that Notepad adds to a new file, and that Windows then hides."""
    return path.with_name(path.name + ".txt")


def tidy(text: str) -> str:
    """Drop the byte-order mark and make every line end in a line feed."""
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def one_line(text: str) -> str:
    """The text with each run of white space made a single space, and none at either end."""
    return " ".join(text.split())


def parse_toml(text: str) -> dict[str, Any]:
    """Raises `FileError`, whatever is wrong with the text."""
    too_deep = FileError("is not valid TOML: it is nested too deeply")
    # tomllib takes quadratic time over the parts of a dotted key.
    if any(
        part.count(".") > _MOST_DOTTED_PARTS for part in re.split(r"[\n,=]", STRING_OR_COMMENT.sub("", text))
    ):
        raise too_deep
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except tomllib.TOMLDecodeError as error:
        raise SlipError(text, str(error)) from None
    except ValueError:
        raise FileError("is not valid TOML: a number has too many digits") from None


def shown(value: object, limit: int = 40) -> str:
    """A value from a file, cut to fit in a one-line message and safe for a terminal."""
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int) and abs(value) >= 10**limit:
        return "a huge number"
    text = str(value)
    # Even a harmless character is spelled out if it cannot be seen, since it may be the mistake.
    text = _spelled_out(text if len(text) <= limit else text[:limit] + "...", str.isprintable)
    return f'"{text}"' if isinstance(value, str) else text


def printable(text: str) -> str:
    """The text with its control characters escaped, so that it is safe to print in a terminal."""
    return _spelled_out(text, is_harmless)


def is_harmless(char: str) -> bool:
    """Whether a character is safe to print. Unlike `str.isprintable`, it allows any space or joiner."""
    return (
        unicodedata.category(char) not in _CONTROL_CATEGORIES
        and unicodedata.bidirectional(char) not in _BIDI_CONTROLS
    )


def _spelled_out(text: str, kept: Callable[[str], bool]) -> str:
    return "".join(char if kept(char) else ascii(char)[1:-1] for char in text)
