"""Reading packs: ordered sets of levels from a folder, a mod or the game itself."""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Final

from greenhouse.files.folders import levels_folder, mods_folder
from greenhouse.files.paths import real_path
from greenhouse.files.table import Table, plain_name, suggestion
from greenhouse.files.text import KIB, FileError, one_line, parse_toml, printable, read_text, shown
from greenhouse.language.words import level_words
from greenhouse.levels.library import PACK_FILE, shipped_file, shipped_names
from greenhouse.levels.mistakes import problem_of
from greenhouse.levels.reader import LONGEST_NAME
from greenhouse.levels.shelf import (
    DELETED,
    Listing,
    file_listing,
    game_levels,
    level_files,
    named_listing,
    own_levels,
    pack_file_in,
)
from greenhouse.model import DEFAULT_MODE, Catalog, Level, Mod, Problem, mode_of

FORMAT: Final = 1
MOST_BEDS: Final = 100
LARGEST_PACK_FILE: Final = 64 * KIB


@dataclass(frozen=True)
class Pack:
    """An ordered set of levels. Reading one never raises: whatever is wrong is listed in `problems`."""

    name: str
    """What the commands take: a folder's path, or the name of a shipped pack or a mod."""
    title: str
    beds: tuple[Listing, ...] = ()
    author: str = ""
    in_turn: bool = False
    """Whether each level is locked until the one before it is won."""
    opens_after: str = ""
    """A shipped level that must be won first."""
    id: str = ""
    """Identifies the pack across its versions, even if its title changes."""
    folder: Path | None = None
    """None for a shipped pack or a mod's."""
    numbered: bool = True
    """False for levels that merely share a folder, and were not put together as a pack."""
    problems: tuple[Problem, ...] = ()

    def is_version_of(self, other: "Pack") -> bool:
        if self.id and other.id:
            return self.id == other.id
        return all(map(_alike, (self.title, self.author), (other.title, other.author)))


def pack_title(pack: Pack) -> str:
    """The title in the player's language."""
    return level_words(pack.title, pack.beds[0].level) if pack.beds else pack.title


def _alike(one: str, other: str) -> bool:
    return plain_name(one) == plain_name(other)


def with_pack_file(pack: Pack, text: str) -> tuple[Pack, list[str]]:
    """The pack with the settings in this text of a pack file, and the order it lists. Raises `FileError`."""
    file = Table(parse_toml(text))
    if (version := file.integer("format")) > FORMAT:
        raise file.error("format", f"is {version}, and needs a newer Greenhouse than this")
    title, author, name = (one_line(file.text(key, "", LONGEST_NAME)) for key in ("title", "author", "id"))
    order = file.items("order", [])
    if len(order) > MOST_BEDS:
        raise file.error("order", f"lists {len(order)} levels; the limit is {MOST_BEDS}")
    if not all(isinstance(entry, str) for entry in order):
        raise file.error("order", 'must list file names in quotes, such as ["first.toml", "second.toml"]')
    pack = replace(
        pack,
        title=title or pack.title,
        author=author,
        id=name,
        in_turn=file.flag("unlock_in_turn", False),
        opens_after=file.choice("opens_after", shipped_names()) if "opens_after" in file else "",
    )
    file.finish()
    return pack, order


def pack_keys(pack: Pack) -> dict[str, object]:
    """The keys of the pack's pack.toml, other than `order`."""
    keys = {"title": pack.title, "author": pack.author, "id": pack.id, "opens_after": pack.opens_after}
    return {
        "format": FORMAT,
        **{key: text for key, text in keys.items() if text},
        "unlock_in_turn": pack.in_turn,
    }


def _read(pack: Pack, folder: Path) -> tuple[Pack, list[str]]:
    if (path := pack_file_in(folder)) is None:
        return pack, []
    doubts: list[str] = []
    try:
        pack, order = with_pack_file(pack, read_text(path, LARGEST_PACK_FILE, doubts.append))
    except FileError as error:
        return replace(pack, problems=(problem_of(error),)), []
    return replace(pack, problems=tuple(Problem("", f"the file {d}", warning=True) for d in doubts)), order


def _in_order(folder: Path, order: list[str]) -> tuple[list[Path], list[Problem]]:
    """The folder's level files in the listed order, and then the unlisted ones.

    A deleted level may stay in the list with no warning, since it may be restored.
    """
    files, placed, problems = level_files(folder), [], []
    plain = {path: plain_name(path.name) for path in files}
    for entry in order:
        spellings = [f"{plain_name(entry)}{ending}" for ending in ("", ".toml", ".txt", ".toml.txt")]
        found = [path for path in files if path.name == entry]
        found += [path for path in files if plain[path] in spellings]
        placed += found[:1]
        if not found and not any(path.name == entry for path in level_files(folder / DELETED)):
            hint = suggestion(entry, [printable(path.name) for path in files[:MOST_BEDS]])
            problems.append(Problem("order", f"{shown(entry)} is not in the folder; {hint}", warning=True))
    files = list(dict.fromkeys((*placed, *files)))
    if len(files) > MOST_BEDS:
        problems.append(Problem("", f"the pack has {len(files)} levels; the limit is {MOST_BEDS}"))
    return files[:MOST_BEDS], problems


def folder_pack(folder: Path, catalog: Catalog) -> Pack:
    folder = Path(os.path.abspath(folder))  # noqa: PTH100 (it also settles "..", and follows no link)
    meant = levels_folder() in folder.parents or pack_file_in(folder) is not None
    pack, order = _read(Pack(str(folder), printable(folder.name), folder=folder, numbered=meant), folder)
    files, problems = _in_order(folder, order)
    beds = tuple(file_listing(path, catalog) for path in files)
    return replace(pack, beds=beds, problems=(*pack.problems, *problems))


@lru_cache(maxsize=16)
def shipped_pack(name: str, catalog: Catalog) -> Pack | None:
    if not (name.isalnum() and (path := shipped_file(f"{name[:80]}/{Path(PACK_FILE).stem}")).is_file()):
        return None
    pack, order = _read(Pack(name, name), path.parent)
    files, _ = _in_order(path.parent, order)
    return replace(pack, beds=tuple(named_listing(f"{name}/{file.stem}", catalog) for file in files))


def mod_pack(mod: Mod, catalog: Catalog) -> Pack:
    """A mod's levels, in the mod's order.

    A mod that is a folder may give the other settings in a pack.toml.
    """
    beds = tuple(named_listing(f"{mod.name}/{name}".lower(), catalog) for name in mod.levels)
    pack = Pack(mod.name, mod.name.replace("_", " ").title(), beds)
    first = next(iter(mod.levels.values()), None)
    return _read(pack, first.parent)[0] if isinstance(first, Path) and first.parent != mods_folder() else pack


def game_pack(mode: str, catalog: Catalog) -> Pack:
    """The levels of a mod's game: those that mods bring, and then the player's own."""
    beds = tuple(game_levels(mode, catalog))
    owner = next(m.mod for m in catalog.mods if any(own.name == mode for own in m.mod.modes))
    pack = mod_pack(owner, catalog)
    return replace(pack, title=catalog.modes[mode].title or pack.title, beds=beds)


def loose_levels(catalog: Catalog) -> list[Listing]:
    """The player's own levels that are in no pack."""
    return [file_listing(path, catalog) for path in level_files(levels_folder())]


def loose_pack(catalog: Catalog, title: str = "") -> Pack:
    beds = tuple(listing for listing in loose_levels(catalog) if listing.mode == DEFAULT_MODE)
    return Pack(str(levels_folder()), title, beds, numbered=False)


def own_packs(catalog: Catalog) -> list[Pack]:
    """Each folder in the player's levels folder that has a level or a pack file."""
    folders = {Path(listing.level).parent for listing in own_levels(catalog)}
    with suppress(OSError):
        folders |= {path for path in levels_folder().iterdir() if path.name != DELETED and pack_file_in(path)}
    packs = (folder_pack(folder, catalog) for folder in folders - {levels_folder()})
    return sorted(packs, key=lambda pack: (plain_name(pack.title), pack.name))


def find_pack(name: str, catalog: Catalog) -> Pack | None:
    """The pack with this folder, pack file, shipped name, mod's name or folder in My beds. None if there is none."""
    if name.lower() in (*shipped_names(), *catalog.levels):
        return None
    if name and os.path.isdir(name):  # noqa: PTH112 (it is silent about a name that is too long)
        return folder_pack(Path(name), catalog)
    if pack_file_in(Path(name).parent) == Path(name):
        return folder_pack(Path(name).parent, catalog)
    if os.path.lexists(name):
        return None
    own = levels_folder() / name
    is_own = own.parent == levels_folder() and os.path.isdir(own)  # noqa: PTH112
    return _named_pack(name.lower(), catalog) or (folder_pack(own, catalog) if is_own else None)


def _named_pack(name: str, catalog: Catalog) -> Pack | None:
    mods = (m.mod for m in catalog.mods if m.mod.name.lower() == name and m.mod.levels)
    return shipped_pack(name, catalog) or next((mod_pack(mod, catalog) for mod in mods), None)


def pack_of(key: str, level: Level, catalog: Catalog) -> Pack | None:
    """The pack that a level is played in. `key` is the level's name in the profile."""
    named, path = key in shipped_names() or key in catalog.levels, Path(real_path(key))
    if not named and not os.path.isfile(path):  # noqa: PTH113
        return None
    if not named and path.parent != levels_folder():
        return folder_pack(path.parent, catalog)
    if mode_of(level).from_mod and level.mode in catalog.modes:
        return game_pack(level.mode, catalog)
    return _named_pack(key.partition("/")[0], catalog) if named else loose_pack(catalog)
