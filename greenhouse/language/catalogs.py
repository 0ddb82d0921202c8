"""Reading translation catalogs: gettext .po files, each named after its language.

None needs compiling first.
"""

from __future__ import annotations

import re
from contextlib import suppress
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Final, NamedTuple

from greenhouse.files.shipped import DATA
from greenhouse.files.text import KIB, FileError, printable, read_text, shown
from greenhouse.language.placeholders import misfit

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

PROJECT: Final = "greenhouse-catalog"
VERSION: Final = 1
LARGEST_FILE: Final = 2 * KIB**2
FOLDER: Final = DATA / "locale"
TEMPLATE: Final = FOLDER / "greenhouse.pot"
CAUSE: Final = "cause"
"""The gettext context of the lines that say what is wrong with a file."""
CODE: Final = r"[a-z]{2,3}(?:_[a-z0-9]{2,4})?"
_LINE: Final = re.compile(r'|#.*|[\w\[\]]*\s*".*(?<!\\)(?:\\\\)*"')


class Reading(NamedTuple):
    """What `read_catalog` found in a file."""

    messages: list[Message]
    """The translations that can be used."""
    faults: list[str]
    """What is wrong with the others, or with the file."""


def code_of(name: str) -> str:
    """The language code in one spelling: "pt_br" for "pt-BR", "pt_BR" and "pt_BR.UTF-8"."""
    return re.split(r"[.@]", name.strip())[0].lower().replace("-", "_")


def catalogs_of(home: Path) -> dict[str, Path]:
    """A folder's or a one-file mod's catalogs, by language: `de.po` inside it, or `NAME.de.po` beside it."""
    found: dict[str, Path] = {}
    with suppress(OSError, ValueError):
        folder, prefix = (home, "") if home.is_dir() else (home.parent, f"{home.stem}.")
        for path in sorted(folder.iterdir()):
            name = re.fullmatch(rf"{re.escape(prefix)}([\w-]+)\.po(\.txt)?", path.name, re.IGNORECASE)
            if name and re.fullmatch(CODE, code_of(name[1])):
                found.setdefault(code_of(name[1]), path)
    return found


def parse_catalog(text: str) -> Catalog:
    """Raises `FileError`."""
    from babel.messages.pofile import PoFileError, read_po

    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        # Babel takes the first and last letters for quotes, whatever they are.
        if not _LINE.fullmatch(line.strip()):
            raise FileError(f"has text on line {number} that is not between two straight quotes")
    try:
        catalog = read_po(lines, abort_invalid=True)
    # Babel leaves a bad header to whatever reads that part of it, and may blame the next comment.
    except (PoFileError, ValueError, LookupError, TypeError, AttributeError) as error:
        if isinstance(error, PoFileError) and not error.__context__:
            raise FileError(f"has a mistake on line {error.lineno + 1}") from None
        cause = printable(str(error.__context__ or error)[:120])
        raise FileError(f"has a mistake in its header ({cause})") from None
    if catalog.project == PROJECT and catalog.version != str(VERSION):
        raise FileError(f"is version {shown(catalog.version)}, and needs a newer Greenhouse than this")
    return catalog


def read_catalog(path: Path) -> Reading:
    """Never raises. An empty or fuzzy translation is skipped, and is not a fault."""
    reading = Reading([], [])
    try:
        catalog = parse_catalog(read_text(path, LARGEST_FILE, reading.faults.append))
    except FileError as error:
        return Reading([], [f"{error}"])
    for message in catalog:
        source, translation = message.id, message.string
        if not (isinstance(source, str) and isinstance(translation, str | None)):
            reading.faults.append(f"has msgid_plural on line {message.lineno}; write plurals within the line")
        elif source and translation and translation.strip():
            if fault := misfit(translation, source):
                reading.faults.append(f"has a translation on line {message.lineno} that {fault}")
            elif not message.fuzzy:
                reading.messages.append(message)
    return reading


def compiled(messages: list[Message]) -> GNUTranslations:
    """A gettext lookup for these messages.

    It has a new header, so no file's charset or plural rule applies.
    """
    from babel.messages import Catalog
    from babel.messages.mofile import write_mo

    catalog, packed = Catalog(), BytesIO()
    for message in messages:
        catalog.add(message.id, message.string, context=message.context)
    write_mo(packed, catalog)
    return GNUTranslations(BytesIO(packed.getvalue()))
