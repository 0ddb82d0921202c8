"""Text and TOML as people really save them."""

import codecs
import os
import re
import tomllib
from pathlib import Path
from typing import Any

KIB = 1024

_DOTTED_PART = re.compile(r"[^.\s][ \t]*\.")
_MOST_DOTTED_PARTS = 100


class FileError(ValueError):
    """A file cannot be used. The message says why, and leaves naming the file to the caller."""


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            raw = b"" if size > limit else file.read(limit + 1)
    except OSError as error:
        raise FileError(f"cannot be read: {error.strerror or error}") from None
    except ValueError:
        raise FileError("is not a possible file name") from None
    check_size(max(size, len(raw)), limit)
    return raw


def check_size(size: int, limit: int) -> None:
    if size > limit:
        amount = f"{limit // KIB**2} MiB" if limit >= KIB**2 else f"{limit // KIB} KiB"
        raise FileError(f"is larger than the limit of {amount}")


def read_text(path: Path, limit: int) -> str:
    return tidy(_decode(read_bytes(path, limit)))


def tidy(text: str) -> str:
    """Drop the byte-order mark and make every line end in a line feed."""
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decode(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in raw[:2]:
        encodings = ["utf-16-be" if raw[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            return raw.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise FileError("is not a text file; save it as UTF-8")


def parse_toml(text: str) -> dict[str, Any]:
    too_deep = FileError("is not valid TOML: it is nested too deeply")
    # tomllib takes quadratic time over the parts of a dotted key.
    if any(len(_DOTTED_PART.findall(line)) > _MOST_DOTTED_PARTS for line in text.split("\n")):
        raise too_deep
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except tomllib.TOMLDecodeError as error:
        raise FileError(f"is not valid TOML: {error}{_advice(text, str(error))}") from None
    except ValueError:
        raise FileError("is not valid TOML: a number has too many digits") from None


def _advice(text: str, complaint: str) -> str:
    found = re.search(r"at line (\d+)", complaint)
    line = text.split("\n")[int(found[1]) - 1] if found else text.rstrip().rpartition("\n")[2]
    if re.search("[\u2018\u2019\u201c\u201d]", line):
        return '; use straight quotes, "like these"'
    if re.search("[\u00a0\u200b\u202f\u3000]", line):
        return "; that line has an unusual space, so type its spaces again"
    if re.match(r'[^=]*=\s*"(?!"")[^"]*"[^#,]*"', line):
        return "; a quotation mark inside a line needs a backslash before it"
    if re.search(r"=\s*(?i:true|false|yes|no|on|off)\b", line):
        return "; write true or false in small letters"
    if re.search(r"=\s*[A-Za-z]", line):
        return '; words go in quotes, "like these"'
    return ""


def shown(value: object, limit: int = 40) -> str:
    """A value from a file, cut to fit in a one-line message and safe for a terminal."""
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int) and abs(value) >= 10**limit:
        return "a huge number"
    text = str(value)
    text = printable(text if len(text) <= limit else text[:limit] + "...")
    return f'"{text}"' if isinstance(value, str) else text


def printable(text: str) -> str:
    """The text with control characters spelled out, so that it cannot steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
