"""What Pillow's basic layout does not read from a font file: its coverage, kerning and lining figures."""

import struct
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

DIGITS = "0123456789"
_DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_STANDARD_NAMES = 258
_PAIRS, _EXTENSION = 2, 9
_X_ADVANCE = 4
_UNICODE_MAPS = ((3, 10), (0, 4), (3, 1), (0, 3), (0, 2), (0, 1), (0, 0))
"""By platform and encoding, the fullest first."""
_LONGEST_TABLE = 2**23


def _shorts(data: bytes, at: int, count: int) -> tuple[int, ...]:
    return struct.unpack_from(f">{count}H", data, at)


def _counted(data: bytes, at: int) -> tuple[int, ...]:
    return _shorts(data, at + 2, _shorts(data, at, 1)[0])


def _ranges(data: bytes, at: int) -> Iterator[tuple[int, ...]]:
    return struct.iter_unpack(">3H", data[at + 4 : at + 4 + 6 * _shorts(data, at + 2, 1)[0]])


def _place_in_coverage(data: bytes, at: int, glyph: int) -> int | None:
    if _shorts(data, at, 1)[0] == 1:
        glyphs = _counted(data, at + 2)
        return glyphs.index(glyph) if glyph in glyphs else None
    return next((place + glyph - low for low, high, place in _ranges(data, at) if low <= glyph <= high), None)


def _class_of(data: bytes, at: int, glyph: int) -> int:
    form, first, count = _shorts(data, at, 3)
    if form == 1:
        return _shorts(data, at + 6 + 2 * (glyph - first), 1)[0] if 0 <= glyph - first < count else 0
    return next((number for low, high, number in _ranges(data, at) if low <= glyph <= high), 0)


def _pair_value(data: bytes, at: int, left: int, right: int) -> int | None:
    """What one subtable adds to the left glyph's advance, or None if it leaves the pair to the next."""
    form, coverage, values, second_values = _shorts(data, at, 4)
    place = _place_in_coverage(data, at + coverage, left)
    if place is None or not values & _X_ADVANCE:
        return None
    length = values.bit_count() + second_values.bit_count()
    if form == 1:
        pairs = at + _shorts(data, at + 10 + 2 * place, 1)[0]
        seconds = _shorts(data, pairs + 2, _shorts(data, pairs, 1)[0] * (1 + length))[:: 1 + length]
        if right not in seconds:
            return None
        record = pairs + 4 + 2 * (1 + length) * seconds.index(right)
    else:
        lefts, rights, _, across = _shorts(data, at + 8, 4)
        cell = _class_of(data, at + lefts, left) * across + _class_of(data, at + rights, right)
        record = at + 16 + 2 * length * cell
    return int(struct.unpack_from(">h", data, record + 2 * (values & (_X_ADVANCE - 1)).bit_count())[0])


class FontFile:
    """A TrueType or OpenType file, whose tables are read as they are needed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with path.open("rb") as file:
            # Of a collection, the first font.
            file.seek(int.from_bytes(file.read(12)[8:]) if file.read(4) == b"ttcf" else 0)
            directory = file.read(16 * _shorts(file.read(12), 4, 1)[0])
        self._tables = {tag: (at, length) for tag, _, at, length in struct.iter_unpack(">4s3I", directory)}

    def _table(self, tag: bytes) -> bytes:
        at, length = self._tables[tag]
        with self.path.open("rb") as file:
            file.seek(at)
            return file.read(min(length, _LONGEST_TABLE))

    def _character_map(self) -> tuple[bytes, dict[tuple[int, int], int]]:
        """The cmap table, and the offset of each of its maps, by platform and encoding."""
        data = self._table(b"cmap")
        maps = struct.iter_unpack(">2HI", data[4 : 4 + 8 * _shorts(data, 2, 1)[0]])
        return data, {(platform, encoding): at for platform, encoding, at in maps}

    @cached_property
    def _spans(self) -> tuple[NDArray[np.uint32], NDArray[np.uint32]]:
        """The first and the last code point of each range that the font maps."""
        data, maps = self._character_map()
        for at in (maps[kind] for kind in _UNICODE_MAPS if kind in maps):
            form, _, _, doubled = _shorts(data, at, 4)
            if form == 4:
                firsts, lasts = (_shorts(data, at + skip, doubled // 2) for skip in (16 + doubled, 14))
                return np.array(firsts, np.uint32), np.array(lasts, np.uint32)
            if form == 12:
                groups = np.frombuffer(data, ">u4", 3 * int.from_bytes(data[at + 12 : at + 16]), at + 16)
                return groups[::3].astype(np.uint32), groups[1::3].astype(np.uint32)
        raise LookupError("it has no map of Unicode")

    def spans(self, letter: str) -> bool:
        """Whether the letter is in a range that the font maps. If not, the font surely lacks it."""
        firsts, lasts = self._spans
        place = lasts.searchsorted(np.uint32(ord(letter)))
        return bool(place < len(firsts) and firsts[place] <= ord(letter))

    @cached_property
    def glyphs(self) -> dict[str, int]:
        """The glyph number of each character that the font has."""
        data, maps = self._character_map()
        at = maps[3, 1]
        count = _shorts(data, at + 6, 1)[0] // 2
        lasts = _shorts(data, at + 14, count)
        firsts, shifts, lists = (_shorts(data, at + 16 + 2 * count * n, count) for n in (1, 2, 3))
        found = {}
        for n, (first, last) in enumerate(zip(firsts, lasts, strict=True)):
            codes = range(first, last + 1)
            listed = _shorts(data, at + 16 + 6 * count + 2 * n + lists[n], len(codes)) if lists[n] else codes
            for code, number in zip(codes, listed, strict=True):
                if number and (glyph := (number + shifts[n]) & 0xFFFF):
                    found[chr(code)] = glyph
        return found

    @cached_property
    def _kerning(self) -> tuple[bytes, list[int], int]:
        """The positioning table, where its subtables of pairs begin, and the units in an em."""
        data, subtables = self._table(b"GPOS"), []
        lookups = _shorts(data, 8, 1)[0]
        for lookup in (lookups + offset for offset in _counted(data, lookups)):
            for at in (lookup + offset for offset in _counted(data, lookup + 4)):
                kind, further = _shorts(data, lookup, 1)[0], 0
                if kind == _EXTENSION:
                    kind, further = struct.unpack_from(">HI", data, at + 2)
                if kind == _PAIRS:
                    subtables.append(at + further)
        return data, subtables, _shorts(self._table(b"head"), 18, 1)[0]

    def kerning(self, left: str, right: str) -> float:
        """The adjustment between two letters, in ems, at the default weight."""
        data, subtables, em = self._kerning
        values = (_pair_value(data, at, self.glyphs[left], self.glyphs[right]) for at in subtables)
        return next((value / em for value in values if value is not None), 0)

    @cached_property
    def _lining_glyphs(self) -> list[int]:
        data = self._table(b"post")
        numbers, names = _counted(data, 32), []
        at = 34 + 2 * len(numbers)
        while at < len(data):
            names.append(data[at + 1 : at + 1 + data[at]].decode())
            at += 1 + data[at]
        return [numbers.index(_STANDARD_NAMES + names.index(f"{name}.lf")) for name in _DIGIT_NAMES]

    def lining_figures(self) -> bytes:
        """A copy of the font that maps only the ten digits, to their lining (full-height) forms."""
        one_map = struct.pack(">4HI", 0, 1, 3, 1, 12)
        digits = struct.pack(">15H", 6, 30, 0, ord("0"), 10, *self._lining_glyphs)
        data, at = self.path.read_bytes(), self._tables[b"cmap"][0]
        return b"".join((data[:at], one_map, digits, data[at + len(one_map) + len(digits) :]))
