"""Choosing a language, and loading its translations from the game, the mods and the levels' folders."""

import os
from collections.abc import Callable, Sequence
from gettext import NullTranslations
from pathlib import Path
from typing import Final

from greenhouse.files.folders import is_network_path
from greenhouse.files.paths import real_path
from greenhouse.files.text import printable
from greenhouse.files.watching import stamp_of
from greenhouse.language.catalogs import (
    CAUSE,
    FOLDER,
    TEMPLATE,
    Reading,
    catalogs_of,
    code_of,
    compiled,
    parse_catalog,
    read_catalog,
)
from greenhouse.language.causes import Causes
from greenhouse.language.conventions import Conventions
from greenhouse.language.pseudo import PSEUDO, PseudoConventions, pseudo

ENGLISH: Final = "en"


def languages(mods: Sequence[Path]) -> list[str]:
    """The codes of the languages that have a catalog. `mods` are the mods' files or folders."""
    return [ENGLISH, *sorted({code for home in (FOLDER, *mods) for code in catalogs_of(home)} - {ENGLISH})]


def best_code(chosen: str, of_the_system: Callable[[], Sequence[str]], mods: Sequence[Path] = ()) -> str:
    """The first language with a catalog, out of `chosen`, the system's languages and English.

    A code such as "de_AT" also matches "de".
    """
    offered = [*languages(mods), PSEUDO]
    wanted = [chosen] if chosen in offered else [chosen, *of_the_system()]
    codes = (code for name in map(code_of, wanted) for code in (name, name.partition("_")[0]))
    return next((code for code in codes if code in offered), ENGLISH)


def name_of(code: str) -> str:
    """What the language calls itself, such as "Deutsch"."""
    from greenhouse.language.locales import own_name

    return own_name(code)


class Language:
    """One language's conventions and translations."""

    def __init__(self, code: str = ENGLISH, mods: Sequence[Path] = ()) -> None:
        self.code = code
        self.faults: dict[str, str] = {}
        """By catalog, the first thing that is wrong with it. It is removed once the player has been told."""
        self.conventions = _conventions(code)
        # The game's own come last, since the last has the say.
        paths = [path for home in (*mods, FOLDER) if (path := self._catalog_of(home))]
        readings = [_pseudo()] if code == PSEUDO else map(self._read, paths)
        lines = {(m.context, m.id): m for reading in readings for m in reading.messages}.values()
        self.catalog = compiled([*lines]) if lines else NullTranslations()
        self.causes = Causes({str(m.id): str(m.string) for m in lines if m.context == CAUSE})
        self._beside: dict[Path, tuple[object, Path | None, NullTranslations]] = {}

    def _catalog_of(self, home: Path) -> Path | None:
        found = catalogs_of(home)
        return found.get(self.code) or found.get(self.code.partition("_")[0])

    def _read(self, path: Path) -> Reading:
        if (reading := read_catalog(path)).faults:
            self.faults[printable(f"{path.parent.name}/{path.name}")] = reading.faults[0]
        return reading

    def catalog_for(self, origin: str) -> NullTranslations:
        """The translations for a level. One that is a file uses only the catalog in its own folder."""
        if "." not in origin and not os.path.isabs(origin):  # noqa: PTH117, for it is asked every frame
            return self.catalog
        folder = Path(real_path(origin)).parent
        if is_network_path(folder):
            return NullTranslations()
        stamp, path, catalog = self._beside.get(folder, (None, None, NullTranslations()))
        if stamp != _stamp(folder, path):
            path = self._catalog_of(folder) if folder.is_dir() else None
            catalog = compiled(self._read(path).messages) if path else NullTranslations()
            self._beside[folder] = _stamp(folder, path), path, catalog
        return catalog


def _stamp(*paths: Path | None) -> object:
    return [stamp_of(path) for path in paths if path]


def _conventions(code: str) -> Conventions:
    if own := {ENGLISH: Conventions, PSEUDO: PseudoConventions}.get(code):
        return own()
    from greenhouse.language.locales import conventions_of

    return conventions_of(code)


def _pseudo() -> Reading:
    """The test language's catalog.

    It is made from the template, so a line that is missing there stays plain.
    """
    messages = [message for message in parse_catalog(TEMPLATE.read_text(encoding="utf-8")) if message.id]
    for message in messages:
        message.string = pseudo(str(message.id))
    return Reading(messages, [])
