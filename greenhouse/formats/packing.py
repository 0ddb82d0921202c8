"""Typed records as JSON, plain or compressed. Reading checks every type and runs no code."""

import zlib
from typing import TypeVar

import msgspec

from greenhouse.files.text import KIB, FileError, NewerFileError, check_size, printable

T = TypeVar("T")

LARGEST_UNPACKED = 16 * KIB**2


class Header(msgspec.Struct):
    """The two fields that every JSON file of ours has."""

    format: str = ""
    version: int = 0


def pack(record: object) -> bytes:
    return zlib.compress(msgspec.json.encode(record))


def unpack(packed: bytes, kind: type[T]) -> T:
    return decode(inflate(packed, LARGEST_UNPACKED), kind)


def inflate(packed: bytes, limit: int) -> bytes:
    """Decompress zlib data. Raises `FileError` if it is damaged, or would grow past `limit` bytes."""
    stream = zlib.decompressobj()
    try:
        raw = stream.decompress(packed, limit + 1)
    except (zlib.error, TypeError):
        raise FileError("is damaged") from None
    check_size(len(raw), limit)
    if not stream.eof:
        raise FileError("is cut short")
    return raw


def decode(text: bytes | str | msgspec.Raw, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        raise FileError(f"is cut short or damaged ({printable(str(error)[:120])})") from None


def decode_file(text: str, kind: type[T], name: str, newest: int) -> T:
    """Decode a JSON file whose `format` is `name` and whose version is at most `newest`.

    Raises `FileError`.
    """
    foreign = FileError(f"is not a {name} file")
    if f'"{name}"' not in text:
        raise foreign
    header = decode(text, Header)
    if header.format != name or header.version < 1:
        raise foreign
    if header.version > newest:
        raise NewerFileError(f"is version {header.version}, and needs a newer Greenhouse than this")
    return decode(text, kind)
