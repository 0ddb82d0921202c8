"""`greenhouse translate`: writing or updating the catalog of a mod or a pack."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from babel.messages import Message

from greenhouse.cli.console import fail, say, warn
from greenhouse.cli.levels import exit_unless_sound, level_or_exit
from greenhouse.files.shipped import DATA
from greenhouse.files.text import FileError, read_text, refuse, shown
from greenhouse.files.writing import write_atomically
from greenhouse.language.catalogs import (
    CODE,
    LARGEST_FILE,
    TEMPLATE,
    catalogs_of,
    code_of,
    parse_catalog,
    read_catalog,
)
from greenhouse.language.locales import usual_spelling
from greenhouse.levels.packs import Pack, find_pack
from greenhouse.model import Catalog
from greenhouse.mods.finding import Found
from greenhouse.mods.loader import load_all
from greenhouse.workshop.phrases import (
    Phrase,
    as_text,
    brought_up_to_date,
    in_code,
    of_level,
    of_mod,
    template_of,
)


def translate(name: str, language: str) -> None:
    if not re.fullmatch(CODE, code := code_of(language)):
        fail(f'{shown(language)} is not the code of a language, such as "de" or "pt_BR"')
    mods = load_all(also=name)
    found = next((found for found in mods.found if found.key == name), None)
    if found and not (found.mod and found.home):
        fail(f'the mod "{name}" cannot be read: {found.error or "it has no file"}')
    if found and found.home:
        home, phrases = found.home, [*of_found(found, mods.catalog)]
    else:
        pack = find_pack(name, mods.catalog)
        if not (pack and pack.folder):
            fail(f"{shown(name)} is neither a mod's name nor a folder of levels")
        exit_unless_sound(pack)
        home, phrases = pack.folder, [*of_pack(pack, mods.catalog)]
    if home.is_relative_to(DATA):
        fail(f"{shown(name)} comes with the game, and its lines are in the game's own catalogs")
    if not (spelling := usual_spelling(code)):
        warn(f'no language is known by "{code}", so its plurals, numbers and dates will be those of English')
    file = f"{spelling or code}.po"
    usual = home / file if home.is_dir() else home.with_name(f"{home.stem}.{file}")
    _update(catalogs_of(home).get(code, usual), phrases, code)


def of_pack(pack: Pack, catalog: Catalog) -> Iterator[Phrase]:
    yield Phrase(pack.title, "the pack's title")
    for bed in pack.beds:
        yield from of_level(level_or_exit(catalog, bed.level), Path(bed.level).name)


def of_found(found: Found, catalog: Catalog) -> Iterator[Phrase]:
    yield Phrase(found.about, "the mod's description")
    if found.mod:
        yield from of_mod(found.mod)
        yield from (phrase for file in found.files for phrase in in_code(file))
        if pack := find_pack(found.mod.name, catalog):
            yield from of_pack(pack, catalog)


def _of_the_game(lines: Iterable[Message]) -> Iterator[Phrase]:
    """The game's own lines among these.

    A mod that adds a language translates them, so an update keeps them.
    """
    template = parse_catalog(TEMPLATE.read_text(encoding="utf-8"))
    for line in lines:
        if line.id and isinstance(line.id, str) and (own := template.get(line.id, line.context)):
            yield Phrase(line.id, " ".join(own.auto_comments), line.context)


def _update(path: Path, phrases: list[Phrase], code: str) -> None:
    try:
        before = parse_catalog(read_text(path, LARGEST_FILE, refuse)) if path.exists() else None
        catalog = brought_up_to_date(before, template_of([*phrases, *_of_the_game(before or ())]), code)
        write_atomically(path, as_text(catalog))
    except FileError as error:
        fail(f"{path} {error}; it has been left as it is")
    except OSError as error:
        fail(f"{path} cannot be written: {error.strerror}")
    reading = read_catalog(path)
    for fault in reading.faults:
        warn(f"{path} {fault}")
    say(f"{path}: {len(reading.messages)} of {len(catalog)} lines are translated")
    if reading.faults:
        raise SystemExit(1)
