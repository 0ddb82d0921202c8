"""`greenhouse share`: printing the code of a level or a pack, and adding one from its code."""

import os
import sys
from pathlib import Path

from greenhouse.cli.console import answered_yes, fail, say, warn
from greenhouse.cli.levels import level_or_exit
from greenhouse.files.shipped import is_shipped
from greenhouse.files.text import FileError
from greenhouse.files.writing import write_atomically
from greenhouse.levels.packs import find_pack
from greenhouse.levels.shelf import ENDINGS
from greenhouse.model import Catalog, mode_of
from greenhouse.progress.proofs import winners
from greenhouse.workshop.codes import LONGEST_CODE, codes_in
from greenhouse.workshop.receiving import Held, PackParcel, Parcel, codes_at, parcel_of
from greenhouse.workshop.sharing import SUFFIX, as_a_file, levels_of, pack_code, share_code

_WON = {
    "player": "has been won here",
    "bot": "has been won by a bot",
    None: "is not known to have been won; play it, or have bots try with `greenhouse rate`",
}


def share(catalog: Catalog, name: str | None, added: str | None, out: Path | None, replace: bool) -> None:
    if name is not None and added is None:
        _send(catalog, name, out)
    elif added is not None and name is None and out is None:
        _receive(catalog, added, replace)
    else:
        fail("give either a LEVEL to share or --add CODE; put a code that has spaces in quotes")


def _send(catalog: Catalog, name: str, out: Path | None) -> None:
    try:
        if pack := find_pack(name, catalog):
            code = pack_code(pack, levels := levels_of(pack, catalog))
        else:
            code = share_code((levels := [level_or_exit(catalog, name)])[0])
    except FileError as error:
        fail(f"{name} {error}")
    if out:
        write_atomically(out, as_a_file(code))
    say(str(out) if out else code)
    for level, winner in zip(levels, winners(levels), strict=True):
        if not (mode_of(level).for_score or is_shipped(level.origin)):
            warn(f'"{level.name}" {_WON[winner]}')


def _receive(catalog: Catalog, added: str, replace: bool) -> None:
    is_file = os.path.lexists(added)
    if not is_file and added.lower().endswith((SUFFIX, *ENDINGS)):
        fail(f"there is no file {added}")
    try:
        text = sys.stdin.read(LONGEST_CODE + 1) if added == "-" else added
        codes = codes_at(Path(added), catalog) if is_file else codes_in(text)
    except (FileError, UnicodeError) as error:
        fail(f"{added if is_file else 'the code'} {error if isinstance(error, FileError) else 'is not text'}")
    subjects = [f"code {number} of {len(codes)}" for number in range(1, len(codes) + 1)]
    done = [
        _add(code, subject if codes[1:] else added if is_file else "the code", catalog, replace)
        for code, subject in zip(codes, subjects, strict=True)
    ]
    if not all(done):
        raise SystemExit(1)


def _add(code: str, subject: str, catalog: Catalog, replace: bool) -> bool:
    try:
        parcel = parcel_of(code, catalog)
        held = parcel.held(catalog)
        if held and held.same:
            path = held.path
        else:
            path = parcel.put(held.path if held and (replace or _may_replace(parcel, held)) else None)
    except FileError as error:
        warn(f"{subject} {error}")
        return False
    except OSError as error:
        fail(f"the level could not be written: {error.strerror}")
    if parcel.lack:
        warn(f"the level {parcel.lack}")
    say(str(path))
    return True


def _may_replace(parcel: Parcel, held: Held) -> bool:
    """Whether to replace the player's version. A level is added beside it, as scripts expect. A pack asks."""
    if not isinstance(parcel, PackParcel):
        warn(f'there is a "{parcel.title}" already, which is kept; --replace would have taken its place')
        return False
    yours = f'"{parcel.title}" is in {held.path} already' + ", and was changed more recently" * held.later
    if not sys.stdin.isatty():
        raise FileError(f"is another version: {yours}; add --replace to replace it and keep your stars")
    warn(f"{yours}. Replace it, keeping your stars? [y/N]")
    if not answered_yes():
        raise FileError("was not added")
    return True
