"""Renaming, copying, moving and deleting the player's levels and packs.

Nothing is ever erased: what is deleted goes to a hidden folder. Each change may raise `FileError` or
`OSError`.
"""

import os
import shutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from uuid import uuid4

import tomlkit

from greenhouse.files.editing import edited_toml
from greenhouse.files.folders import levels_folder
from greenhouse.files.paths import real_path, stored_path
from greenhouse.files.text import FileError, refuse, shown
from greenhouse.files.writing import free_path, unused_path, write_atomically
from greenhouse.levels.beside import pictures_of
from greenhouse.levels.library import PACK_FILE, level_text, load_level
from greenhouse.levels.packs import MOST_BEDS, Pack, folder_pack, own_packs, pack_keys
from greenhouse.levels.shelf import DELETED, file_listing, level_files, pack_file_in, unused_level_path
from greenhouse.model import Catalog, LevelError
from greenhouse.storage.profile import Profile
from greenhouse.workshop.unsaved import move_unsaved


def _edited(path: Path, changes: Mapping[str, Any]) -> bytes:
    """The file's contents with these keys changed. A file whose encoding was only guessed is refused."""
    return edited_toml(level_text(path, refuse), changes).encode()


def rename_level(path: Path, name: str) -> None:
    """Change the level's `name`. Its file keeps its name, since stars are recorded by path."""
    write_atomically(path, _edited(path, {"name": name}))


def duplicate_level(path: Path, name: str) -> Path:
    write_atomically(copy := unused_level_path(path.parent, name), _edited(path, {"name": name}))
    return copy


def new_pack(title: str, author: str) -> Path:
    folder = unused_path(levels_folder(), title, "")
    pack = Pack(str(folder), title, author=author, in_turn=True, id=uuid4().hex[:12], folder=folder)
    change_pack(pack)
    return folder


def change_pack(pack: Pack, **changes: Any) -> None:
    """Change keys in the pack's pack.toml, creating that if there is none."""
    if mistake := next((problem for problem in pack.problems if problem.key and not problem.warning), None):
        raise FileError(f"has a mistake that must be mended first: {mistake}")
    if path := pack_file_in(folder := Path(pack.name)):
        write_atomically(path, _edited(path, changes))
    elif os.path.lexists(path := folder / PACK_FILE):
        raise FileError(f"has a level called {PACK_FILE}; give that file another name first")
    else:
        keys = {key: value for key, value in (pack_keys(pack) | changes).items() if value is not None}
        write_atomically(path, tomlkit.dumps(keys).encode())


def reorder(pack: Pack, beds: Sequence[str]) -> None:
    order = tomlkit.array()
    order.extend(Path(bed).name for bed in beds)
    change_pack(pack, order=order.multiline(True))


def duplicate_pack(pack: Pack, title: str, catalog: Catalog) -> Path:
    """The copy gets a new id, so it is a separate pack and not a version of this one."""
    copy = unused_path(levels_folder(), title, "")
    try:
        shutil.copytree(pack.name, copy, ignore=shutil.ignore_patterns(DELETED))
        change_pack(replace(folder_pack(copy, catalog), title=title), title=title, id=uuid4().hex[:12])
    except (FileError, OSError):
        shutil.rmtree(copy, ignore_errors=True)
        raise
    return copy


def deleted_path(path: Path) -> Path:
    return free_path(path.parent / DELETED / path.name)


def set_aside(path: Path) -> Path:
    """Move a file or folder among the deleted ones. Its stars stay with the path, for its replacement."""
    (aside := deleted_path(path)).parent.mkdir(exist_ok=True)
    return _dated(path.rename(aside))


def _dated(path: Path) -> Path:
    """Set the modification time to now, to record when it was deleted. Windows keeps no time for a rename."""
    with suppress(OSError):
        os.utime(path)
    return path


def _move(old: Path, new: Path, profile: Profile) -> Path:
    """Move a file or a folder, along with each level's stars, saved games and unsaved work."""
    within = [file for folder, _, _ in os.walk(old) for file in level_files(Path(folder))]
    moves = [(file, new / file.relative_to(old)) for file in within] if old.is_dir() else [(old, new)]
    new.parent.mkdir(parents=True, exist_ok=True)
    old.rename(new)
    for before, after in moves:
        profile.refile(stored_path(str(before)), stored_path(str(after)))
        move_unsaved(before, after)
    return new


def move_level(path: Path, pack: Pack | None, profile: Profile, catalog: Catalog) -> Path:
    """Move a level to the end of a pack, or with None out of its pack. Its pictures are copied along."""
    if pack and len(pack.beds) >= MOST_BEDS:
        raise FileError(f"does not fit, since a pack has at most {MOST_BEDS} levels")
    new = free_path((Path(pack.name) if pack else levels_folder()) / path.name)
    if new.name.lower().startswith(PACK_FILE):
        new = unused_level_path(new.parent, new.stem)
    with suppress(LevelError):
        for picture in pictures_of(load_level(path, catalog, quick=True)):
            if not (copy := new.with_name(name := picture.name)).exists():
                shutil.copyfile(picture, copy)
            elif copy.read_bytes() != picture.read_bytes():
                raise FileError(f"has two files that would both be {shown(name)}")
    if pack:
        reorder(pack, [*(bed.level for bed in pack.beds), str(new)])
    if path.parent != levels_folder() and pack_file_in(path.parent):
        left = folder_pack(path.parent, catalog)
        reorder(left, [bed.level for bed in left.beds if bed.level != str(path)])
    return _move(path, new, profile)


def delete(path: Path, profile: Profile) -> Path:
    return _dated(_move(path, deleted_path(path), profile))


def successor_of(path: Path, catalog: Catalog) -> Path | None:
    """What has taken the place of something deleted: another version of the pack, or a level of the same name."""
    if path.is_dir():
        old = folder_pack(path, catalog)
        return next((pack.folder for pack in own_packs(catalog) if pack.is_version_of(old)), None)
    name = file_listing(path, catalog).name
    return next(
        (file for file in level_files(path.parent.parent) if file_listing(file, catalog).name == name), None
    )


def take_back(path: Path, profile: Profile, instead_of: Path | None = None) -> Path:
    """Restore something deleted.

    If `instead_of` is given, that is deleted, and its path and stars are taken over.
    """
    if instead_of:
        set_aside(instead_of)
    return _move(path, instead_of or free_path(path.parent.parent / path.name), profile)


def deleted() -> list[Path]:
    """The deleted files and folders, latest first."""
    found: list[Path] = []
    for folder, within, _ in os.walk(levels_folder()):
        if DELETED in within:
            within.remove(DELETED)
            with suppress(OSError):
                bin_ = Path(folder, DELETED)
                found += [*level_files(bin_), *(p for p in bin_.iterdir() if p.is_dir() and p.name[0] != ".")]
    return sorted(found, key=lambda path: -path.lstat().st_mtime_ns)


def follow_moved_levels(profile: Profile) -> None:
    """Give the player's levels the progress that was stored under another data folder, such as an old computer's.

    The profile knows a level by its whole path, so that progress would otherwise belong to nothing.
    """
    for stored in profile.levels_played():
        _, in_levels, within = stored.replace("\\", "/").rpartition(f"/{levels_folder().name}/")
        if not in_levels or os.path.lexists(real_path(stored)):
            continue
        if os.path.lexists(here := os.path.realpath(levels_folder() / within)):
            profile.refile(stored, stored_path(here))
