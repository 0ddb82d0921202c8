"""Share codes: text packed into one line that survives a chat program.

A code is a mark such as "GH1:", followed by a CRC-32 and the deflated text, both in base 32.
"""

import base64
import re
import zlib
from typing import Final
from unicodedata import normalize

from greenhouse.files.text import KIB, FileError, check_size
from greenhouse.levels.reader import LARGEST_FILE

VERSION: Final = 1
LEVEL, PACK = "GH", "GHP"
LARGEST: Final = {LEVEL: LARGEST_FILE, PACK: 2 * KIB**2}
"""For each mark, the most bytes that a code may unpack to."""
LONGEST_CODE: Final = 2 * LARGEST[PACK]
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
_START = re.compile(r"(GHP?)([0-9]{1,4}):(?=([A-Z2-7]*))")


def encoded(text: bytes, mark: str = LEVEL) -> str:
    packer = zlib.compressobj(9, wbits=-15, zdict=_PRIMER)
    return (
        f"{mark}{VERSION}:{_letters(zlib.crc32(text).to_bytes(4) + packer.compress(text) + packer.flush())}"
    )


def _letters(packed: bytes) -> str:
    return base64.b32encode(packed).decode().rstrip("=")


def _bare(text: str) -> str:
    check_size(len(text), LONGEST_CODE)
    return re.sub(r"[^A-Z0-9:]", "", normalize("NFKC", text).upper().replace("&GT;", ""))


def codes_in(text: str) -> list[str]:
    """The codes in a message that has several.

    Otherwise, the whole text, for `decoded`. Raises `FileError`.
    """
    # Words such as "High 1:" leave too few letters behind them to be a code.
    codes = re.findall(
        rf"GHP?{VERSION}:[A-Z2-7]{{{_SHORTEST_CODE},}}?(?=GHP?{VERSION}:|[^A-Z2-7]|$)", _bare(text)
    )
    if len(codes) > MOST_CODES:
        raise FileError(f"is one of {len(codes)}; the limit is {MOST_CODES} at a time")
    return list(dict.fromkeys(codes)) if len(codes) > 1 else [text]


def decoded(code: str) -> tuple[str, str]:
    """A code's mark and text.

    Whatever a chat program put round or inside it is ignored. Raises `FileError`.
    """
    starts = list(_START.finditer(_bare(code)))
    if not starts:
        raise FileError('is not a share code; one begins with "GH1:", or for a pack "GHP1:"')
    # Words in front of a code, such as "High 5:", can look like the start of one.
    start = max(starts, key=lambda start: len(start[3]))
    if int(start[2]) != VERSION:
        raise FileError(f"is version {start[2]}, and needs a newer Greenhouse than this")
    mark, letters = start[1], start[3]
    packed = base64.b32decode(letters + "A" * (-len(letters) % 8))
    unpacker = zlib.decompressobj(-15, _PRIMER)
    damaged = FileError("is damaged or cut short; copy all of it again")
    try:
        text = unpacker.decompress(packed[4:], LARGEST[mark] + 1)
        check_size(len(text), LARGEST[mark])
        whole = unpacker.eof and letters.startswith(
            _letters(packed[: len(packed) - len(unpacker.unused_data)])
        )
        if whole and zlib.crc32(text).to_bytes(4) == packed[:4]:
            return mark, text.decode()
    except (zlib.error, UnicodeDecodeError):
        pass
    raise damaged
