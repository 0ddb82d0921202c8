"""Adding a shared level or pack to the player's own. All of it is checked before anything is written."""

import os
import shutil
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from time import time
from typing import Any
from uuid import uuid4

from greenhouse.art import picture_files
from greenhouse.art.picture_files import LARGEST_FILE, for_sending
from greenhouse.files.folders import levels_folder
from greenhouse.files.table import Table, canonical, plain_name
from greenhouse.files.text import (
    FileError,
    check_size,
    one_line,
    parse_toml,
    read_bytes,
    read_text,
    shown,
    tidy,
)
from greenhouse.files.writing import unused_path, write_atomically
from greenhouse.formats.packing import decode_file
from greenhouse.levels.library import PACK_FILE, level_text, load_level, parse_level
from greenhouse.levels.packs import (
    LARGEST_PACK_FILE,
    MOST_BEDS,
    Pack,
    find_pack,
    folder_pack,
    own_packs,
    pack_keys,
    with_pack_file,
)
from greenhouse.levels.reader import LONGEST_NAME, mods_listed
from greenhouse.levels.shelf import DELETED, ENDINGS, Listing, own_levels, pack_file_in, unused_level_path
from greenhouse.model import Catalog, LevelError
from greenhouse.workshop.codes import LARGEST, LEVEL, LONGEST_CODE, MOST_CODES, PACK, codes_in, decoded
from greenhouse.workshop.own_files import deleted_path, set_aside
from greenhouse.workshop.sharing import (
    FORMAT,
    VERSION,
    Packed,
    catalogs_in,
    check_names,
    compact_keys,
    last_changed,
    levels_of,
    pack_code,
    share_code,
)

MOST_CATALOGS = 50


@dataclass(frozen=True)
class Held:
    """A level or pack that the player already has, and of which a version has just arrived."""

    path: Path
    same: bool
    later: bool = False
    """Whether the player's was changed more recently than the one that arrived."""


def _checked(text: str, catalog: Catalog, quick: bool = False) -> str | None:
    """Check a level, raising `FileError`.

    If it needs a missing mod, return a sentence that says so instead.
    """
    check_size(len(text), LARGEST[LEVEL])
    if lack := catalog.lacks(mods_listed(Table(parse_toml(tidy(text))))):
        return lack
    try:
        parse_level(text, catalog, quick)
    except LevelError as error:
        raise FileError(f"holds a level that cannot be played: {error.problems[0]}") from None
    return None


def _says_the_same(listing: Listing, text: str) -> bool:
    def keys(text: str) -> dict[str, Any]:
        return {key: value for key, value in compact_keys(text).items() if canonical(key) != "mods"}

    with suppress(FileError):
        return keys(level_text(Path(listing.level))) == keys(tidy(text))
    return False


class LevelParcel:
    """A level that has been received and checked, but not written yet."""

    def __init__(self, text: str, catalog: Catalog) -> None:
        self._text, self.lack = text, _checked(text, catalog)
        self.title = one_line(Table(parse_toml(tidy(text))).text("name", longest=LONGEST_NAME))

    def held(self, catalog: Catalog) -> Held | None:
        """The player's identical level, wherever it is; or else one of the same name that is in no pack."""
        namesakes = [bed for bed in own_levels(catalog) if plain_name(bed.name) == plain_name(self.title)]
        found = [Held(Path(bed.level), _says_the_same(bed, self._text)) for bed in namesakes]
        found = [held for held in found if held.same or held.path.parent == levels_folder()]
        return max(found, key=lambda held: held.same, default=None)

    def put(self, over: Path | None = None) -> Path:
        """Write the level.

        A file that it replaces goes among the deleted ones, and leaves its stars. Raises `OSError`.
        """
        if over:
            write_atomically(deleted_path(over), over.read_bytes())
        write_atomically(path := over or unused_level_path(levels_folder(), self.title), self._text.encode())
        return path


class PackParcel:
    """A pack that has been received and checked, but not written yet."""

    def __init__(self, text: str, catalog: Catalog) -> None:
        self._packed = packed = decode_file(text, Packed, FORMAT, VERSION)
        if not 1 <= len(packed.levels) <= MOST_BEDS or len(packed.pictures) > 8 * len(packed.levels):
            raise FileError(f"must hold 1 to {MOST_BEDS} levels, with at most 8 pictures for each")
        if len(packed.catalogs) > MOST_CATALOGS:
            raise FileError(f"has {len(packed.catalogs)} translations; the limit is {MOST_CATALOGS}")
        check_names(packed)
        check_size(len(packed.pack), LARGEST_PACK_FILE)
        try:
            self.pack, _ = with_pack_file(Pack("", "Pack"), tidy(packed.pack))
        except FileError as error:
            raise FileError(f"has a mistake in its {PACK_FILE}: {error}") from None
        lacks = []
        for name, level in packed.levels.items():
            try:
                lacks.append(_checked(level, catalog, quick=True))
            except FileError as error:
                raise FileError(f"{error} (in {shown(name)})") from None
        self.title, self.lack = self.pack.title, next(filter(None, lacks), None)

    def held(self, catalog: Catalog) -> Held | None:
        """The player's version of this pack, preferring an identical one."""
        found = [self._against(pack) for pack in own_packs(catalog) if pack.is_version_of(self.pack)]
        return max(found, key=lambda held: held.same, default=None)

    def _against(self, pack: Pack) -> Held:
        folder, packed = Path(pack.name), self._packed
        files = [Path(bed.level) for bed in pack.beds]
        same = False
        with suppress(FileError):
            same = (
                pack_keys(replace(pack, id=self.pack.id)) == pack_keys(self.pack)
                and [file.name for file in files] == [*packed.levels]
                and catalogs_in(pack) == packed.catalogs
                and all(map(_says_the_same, pack.beds, packed.levels.values()))
                and all(
                    raw in (read_bytes(folder / name, LARGEST_FILE), for_sending(folder / name))
                    for name, raw in packed.pictures.items()
                )
            )
        return Held(folder, same, last_changed([pack_file_in(folder), *files]) > packed.changed)

    def put(self, over: Path | None = None) -> Path:
        """Write the pack to a hidden folder, and then rename that into place. Raises `OSError`.

        The stars of a pack that it replaces are kept, since they are recorded by path.
        """
        packed, folder = self._packed, over or unused_path(levels_folder(), self.title, "")
        texts = {PACK_FILE: packed.pack, **packed.levels, **packed.catalogs}
        changed = max(0, min(packed.changed, int(time())))
        incoming = folder.parent / DELETED / f".{uuid4().hex}"
        files = {name: text.encode() for name, text in texts.items()} | packed.pictures
        try:
            for name, raw in files.items():
                write_atomically(incoming / name, raw)
                os.utime(incoming / name, (changed, changed))
            if over:
                set_aside(over)
            incoming.rename(folder)
        finally:
            shutil.rmtree(incoming, ignore_errors=True)
        return folder


Parcel = LevelParcel | PackParcel


def parcel_of(code: str, catalog: Catalog) -> Parcel:
    """Decode and check a share code. Raises `FileError`."""
    mark, text = decoded(code)
    return (PackParcel if mark == PACK else LevelParcel)(text, catalog)


def codes_at(path: Path, catalog: Catalog) -> list[str]:
    """The share codes for a pack's folder or a level's file, or those in any other text file.

    Raises `FileError`.
    """
    if pack := find_pack(str(path.absolute()), catalog):
        # Unzipping often leaves one folder inside another.
        within = () if pack.beds else islice(path.glob("[!._]*/"), MOST_CODES)
        packs = [inner for folder in sorted(within) if (inner := folder_pack(folder, catalog)).beds]
        return [pack_code(one, levels_of(one, catalog)) for one in packs or [pack]]
    if path.name.lower().endswith(picture_files.ENDINGS):
        raise FileError("is a picture; to use it in a story, drop it on the page that shows that story")
    if not path.name.lower().endswith(ENDINGS):
        return codes_in(read_text(path, LONGEST_CODE))
    try:
        return [share_code(load_level(path, catalog))]
    except LevelError as error:
        raise FileError(f"cannot be played: {error.problems[0]}") from None
