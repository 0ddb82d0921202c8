"""Making the share code, or the file, that sends a level or a pack to another player."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Final

import msgspec
import tomlkit

from greenhouse.art import picture_files
from greenhouse.files.paths import real_path
from greenhouse.files.table import Table, canonical, plain_name
from greenhouse.files.text import KIB, FileError, parse_toml, read_text, shown
from greenhouse.files.writing import is_plain_name
from greenhouse.language.catalogs import LARGEST_FILE, catalogs_of
from greenhouse.levels.beside import file_of, pictures_of
from greenhouse.levels.library import PACK_FILE, load_level
from greenhouse.levels.packs import Pack, pack_keys
from greenhouse.levels.reader import mods_listed
from greenhouse.levels.shelf import ENDINGS, Listing, pack_file_in
from greenhouse.levels.tokens import token_rows
from greenhouse.model import Catalog, Level, LevelError
from greenhouse.workshop.codes import LARGEST, PACK, encoded

FORMAT: Final = "greenhouse-pack"
VERSION: Final = 1
SUFFIX: Final = ".ghpack"
_LONGEST_FILE_NAME = 120


class Packed(msgspec.Struct, omit_defaults=True):
    """A pack, as its code holds it."""

    format: str
    version: int
    changed: int
    """The latest modification time of its files, in seconds since 1970."""
    pack: str
    """The text of its pack file."""
    levels: dict[str, str]
    pictures: dict[str, bytes]
    catalogs: dict[str, str] = {}
    """Its translations, by file name."""


def mods_needed(catalog: Catalog) -> list[str]:
    """The mods that bring pieces or goals, and not those that only add systems to every level."""
    return [m.mod.name for m in catalog.mods if m.mod.pieces or m.mod.goals]


def compact_keys(text: str) -> dict[str, Any]:
    """A level file's keys, without the spacing of its board. Raises `FileError`."""
    keys = parse_toml(text)
    for key, section in keys.items():
        if canonical(key) == "board" and isinstance(section, dict):
            keys[key] = {layer: _compact(rows) for layer, rows in section.items()}
    return keys


def _compact(rows: object) -> object:
    if not isinstance(rows, str):
        return rows
    return tomlkit.string("\n".join(("", *map(" ".join, token_rows(rows)), "")), multiline=True)


def _mods_to_name(level: Level, listed: list[str]) -> list[str]:
    """The mods that the level lists, and those that bring its pieces, its goals, its moves or its game."""
    bringing = (
        m.mod.name
        for m in level.catalog.mods
        if any(mode.name == level.mode for mode in m.mod.modes)
        or any(move.name in level.move_types for move in m.mod.moves)
    )
    return [*dict.fromkeys((*mods_needed(level.catalog), *bringing, *listed))]


def _portable(level: Level) -> str:
    """The level's text for sending: with the mods that it needs, and without comments or spacing."""
    keys = compact_keys(level.source)
    if mods := _mods_to_name(level, mods_listed(Table(keys))):
        keys = {key: value for key, value in keys.items() if canonical(key) != "mods"} | {"mods": mods}
    return tomlkit.dumps(keys)


def share_code(level: Level) -> str:
    """The code for one level. If it has pictures, it is sent as a pack of one. Raises `FileError`."""
    if not pictures_of(level):
        return encoded(_portable(level).encode())
    alone = Listing(real_path(level.origin), level.name, level.mode)
    return pack_code(Pack("", level.name, (alone,)), [level])


def levels_of(pack: Pack, catalog: Catalog) -> list[Level]:
    """Load every level of a pack. Raises `FileError` if any cannot be played."""
    if errors := [problem for problem in pack.problems if not problem.warning]:
        raise FileError(f"has a mistake in its {PACK_FILE}: {errors[0]}")
    if not pack.beds:
        raise FileError("has no level in it")
    levels = []
    for number, bed in enumerate(pack.beds, 1):
        try:
            levels.append(load_level(bed.level, catalog, quick=True))
        except LevelError as error:
            raise FileError(
                f"has a level that cannot be played, {number}. {bed.name}: {error.problems[0]}"
            ) from None
    return levels


def last_changed(paths: Sequence[Path | None]) -> int:
    times = [0]
    for path in filter(None, paths):
        with suppress(OSError):
            times.append(int(path.stat().st_mtime))
    return max(times)


def catalogs_in(pack: Pack) -> dict[str, str]:
    """The text of the pack's translations, by file name. Raises `FileError`."""
    texts = {}
    for code, path in catalogs_of(pack.folder).items() if pack.folder else ():
        try:
            texts[f"{code}.po"] = read_text(path, LARGEST_FILE)
        except FileError as error:
            raise FileError(f"has a translation, {shown(path.name)}, that {error}") from None
    return texts


def pack_code(pack: Pack, levels: Sequence[Level]) -> str:
    """The code for a pack, with its pictures and translations. Raises `FileError`."""
    names = [
        Path(bed.level).name + ("" if bed.level.lower().endswith(ENDINGS) else ".toml") for bed in pack.beds
    ]
    pictures = [path for level in levels for path in pictures_of(level)]
    catalogs = catalogs_of(pack.folder).values() if pack.folder else ()
    files = [pack.folder and pack_file_in(pack.folder), *map(file_of, levels), *pictures, *catalogs]
    packed = Packed(
        FORMAT,
        VERSION,
        last_changed(files),
        tomlkit.dumps(pack_keys(pack) | {"order": names}),
        dict(zip(names, map(_portable, levels), strict=True)),
        {path.name: picture_files.for_sending(path) for path in pictures},
        catalogs_in(pack),
    )
    check_names(packed)
    if len(text := msgspec.json.encode(packed)) > LARGEST[PACK]:
        sizes = f"{len(text) / KIB**2:.1f} MiB, with its pictures; the limit is {LARGEST[PACK] // KIB**2}"
        raise FileError(f"comes to {sizes}, so split it into smaller packs")
    return encoded(text, PACK)


def check_names(packed: Packed) -> None:
    """Raises `FileError` unless each file has the right extension, and a plain name that no other has."""
    taken = {PACK_FILE, f"{PACK_FILE}.txt"}
    for names, endings in (
        (packed.levels, ENDINGS),
        (packed.pictures, picture_files.ENDINGS),
        (packed.catalogs, (".po",)),
    ):
        for name in names:
            if not is_plain_name(name) or len(name.encode()) > _LONGEST_FILE_NAME:
                raise FileError(f"has a file, {shown(name)}, whose name not every system allows")
            if not name.lower().endswith(endings):
                raise FileError(f"has a file, {shown(name)}, that is neither a level nor a picture")
            if (spelling := plain_name(name)) in taken:
                raise FileError(f"has two files that would both be {shown(name)}")
            taken.add(spelling)


def as_a_file(code: str) -> bytes:
    """The contents of a .ghpack file: a line of instruction, and the code in short lines."""
    lines = (code[start : start + 76] for start in range(0, len(code), 76))
    return "\n".join(("Drop this file on Greenhouse's window, to play it.", "", *lines, "")).encode()
