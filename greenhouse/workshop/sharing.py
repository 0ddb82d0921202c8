"""A level as one line of text: "GH1:", then in base 32 a CRC-32 and the deflated level file."""

import base64
import re
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Final
from unicodedata import normalize

import tomlkit

from greenhouse.files.folders import levels_folder
from greenhouse.files.table import Table, canonical
from greenhouse.files.text import FileError, check_size, parse_toml, read_text, tidy
from greenhouse.files.writing import unused_path, write_atomically
from greenhouse.levels.library import parse_level
from greenhouse.levels.reader import LARGEST_FILE, mods_listed
from greenhouse.levels.shelf import own_levels
from greenhouse.model import Catalog, Level, LevelError

VERSION: Final = 1
LONGEST_CODE: Final = 2 * LARGEST_FILE
MOST_CODES: Final = 100
_SHORTEST_CODE: Final = 40
# Deflate starts out knowing this text. It is part of version 1, and must never change.
_PRIMER: Final = (
    b'flavour = "the and of a with \ntip = "Match \nrandom_seed = \nmoss_spreads = true\nmods = ["\n'
    b'[sun_seeds]\nexits = "bottom"\ncolumns = [\nat_once = \n'
    b'colours = ["ruby", "azure", "citrine", "violet", "jade", "pearl"]\nspecials = ["beam", "burst", "prism"]\n'
    b'\n[[goals]]\ntype = "seeds"\ntarget = \n[[goals]]\ntype = "score"\ntarget = \n'
    b'[[goals]]\ntype = "collect"\ncolour = "\n[[goals]]\ntype = "blockers"\nkind = "root"vine"bud"mist"\n'
    b'[[goals]]\ntype = "moss"\ntarget = "all"\n\n[board]\npieces = """\n# . . . . . . #\n"""\nblockers = """\n'
    b'. . . . . . . .\n"""\nground = """\nformat = 1\nname = "\nmoves = 2\nstars = [000, 000, 1'
)
_START = re.compile(r"GH([0-9]{1,4}):(?=([A-Z2-7]*))")


def share_code(level: Level) -> str:
    """Comments and spacing are left behind."""
    keys = parse_toml(level.source)
    if mods := mods_needed(level.catalog):
        keys = {key: value for key, value in keys.items() if canonical(key) != "mods"} | {"mods": mods}
    for key, section in keys.items():
        if canonical(key) == "board":
            keys[key] = {layer: _compact(rows) for layer, rows in section.items()}
    return encoded(tomlkit.dumps(keys).encode())


def mods_needed(catalog: Catalog) -> list[str]:
    """Not those that merely run on every level of this player's."""
    return [m.mod.name for m in catalog.mods if m.mod.pieces or m.mod.goals]


def _compact(rows: object) -> object:
    if not isinstance(rows, str):
        return rows
    lines = (" ".join(line.split()) for line in rows.splitlines() if line.strip())
    return tomlkit.string("\n" + "".join(f"{line}\n" for line in lines), multiline=True)


def encoded(text: bytes) -> str:
    packer = zlib.compressobj(9, wbits=-15, zdict=_PRIMER)
    return f"GH{VERSION}:{_letters(zlib.crc32(text).to_bytes(4) + packer.compress(text) + packer.flush())}"


def _letters(packed: bytes) -> str:
    return base64.b32encode(packed).decode().rstrip("=")


def _bare(text: str) -> str:
    check_size(len(text), LONGEST_CODE)
    return re.sub(r"[^A-Z0-9:]", "", normalize("NFKC", text).upper().replace("&GT;", ""))


def codes_in(text: str) -> list[str]:
    """Each code of a message that has several. Otherwise the whole text, for `decoded` to judge. Raises `FileError`."""
    # Words such as "High 1:" leave too few letters behind them to be a code.
    codes = re.findall(rf"GH{VERSION}:(?:(?!GH{VERSION}:)[A-Z2-7]){{{_SHORTEST_CODE},}}", _bare(text))
    if len(codes) > MOST_CODES:
        raise FileError(f"is one of {len(codes)}; the limit is {MOST_CODES} at a time")
    return list(dict.fromkeys(codes)) if len(codes) > 1 else [text]


def decoded(code: str) -> str:
    """The level file's text. Whatever a chat program puts round or inside a code is ignored. Raises `FileError`."""
    starts = list(_START.finditer(_bare(code)))
    if not starts:
        raise FileError('is not a share code; one begins with "GH1:"')
    # Words in front of a code, such as "High 5:", can look like the start of one.
    start = max(starts, key=lambda start: len(start[2]))
    if int(start[1]) != VERSION:
        raise FileError(f"is version {start[1]}, and needs a newer Greenhouse than this")
    letters = start[2]
    packed = base64.b32decode(letters + "A" * (-len(letters) % 8))
    unpacker = zlib.decompressobj(-15, _PRIMER)
    damaged = FileError("is damaged or cut short; copy all of it again")
    try:
        text = unpacker.decompress(packed[4:], LARGEST_FILE + 1)
        check_size(len(text), LARGEST_FILE)
        whole = unpacker.eof and letters.startswith(
            _letters(packed[: len(packed) - len(unpacker.unused_data)])
        )
        if whole and zlib.crc32(text).to_bytes(4) == packed[:4]:
            return text.decode()
    except (zlib.error, UnicodeDecodeError):
        pass
    raise damaged


def add_shared(code: str, catalog: Catalog) -> tuple[Path, str | None]:
    """Put the level in the player's folder. Also says which mod it lacks. Raises `FileError` or `OSError`."""
    text = decoded(code)
    file = Table(parse_toml(tidy(text)))
    if not (lack := catalog.lacks(mods_listed(file))):
        try:
            parse_level(text, catalog)
        except LevelError as error:
            raise FileError(f"holds a level that cannot be played: {error.problems[0]}") from None
    for listing in own_levels(catalog):
        with suppress(FileError):
            if read_text(Path(listing.level), LARGEST_FILE) == text:
                return Path(listing.level), lack
    path = unused_path(levels_folder(), file.text("name"), ".toml")
    write_atomically(path, text.encode())
    return path, lack
