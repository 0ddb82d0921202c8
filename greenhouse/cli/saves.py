"""`greenhouse saves` and `greenhouse replay --verify`."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from greenhouse.cli.console import answered_yes, fail, say, warn
from greenhouse.files.command_line import command_line
from greenhouse.files.text import FileError
from greenhouse.formats.replays import Difference, Replay, first_difference, moves_made, read_replay
from greenhouse.model import Catalog, LevelError
from greenhouse.storage.database import NewerProfileError
from greenhouse.storage.exports import Contents
from greenhouse.storage.profile import Profile
from greenhouse.storage.recognising import is_in_use
from greenhouse.storage.transfer import export_profile, import_profile, read_profile, reset_profile


@contextmanager
def _profile(writing: bool = True) -> Iterator[Profile]:
    messages: list[str] = []
    profile = Profile(messages.append)
    store = profile.store
    try:
        if isinstance(store.trouble, NewerProfileError):
            fail(f"{profile.path} was made by a newer Greenhouse, and has been left untouched")
        if store.trouble and (writing or not (store.whole and profile.path.exists())):
            fail(f"{profile.path} cannot be used: {store.cause}")
        for message in () if store.trouble else messages:
            warn(message)
        yield profile
    except OSError as error:
        fail(f"nothing was changed, since a file could not be written: {error.strerror or error}")
    except sqlite3.Error as error:
        fail(f"{profile.path} could not be changed: {error}")
    finally:
        profile.close()


def _count(contents: Contents) -> str:
    return f"{len(contents.games)} finished and {len(contents.saved)} in progress"


def export_saves(path: Path) -> None:
    with _profile(writing=False) as profile:
        if is_in_use(path, profile.path):
            fail(f"{path} is the profile itself; export to another file")
        try:
            contents, damaged = export_profile(profile, path)
        except FileError as error:
            fail(f"the export {error}; copy {profile.path} instead, which `saves import` reads at any size")
    for level in damaged:
        warn(f"the saved game of {level} is damaged, and was left out")
    say(f"Exported games to {path}: {_count(contents)}.")


def import_saves(path: Path) -> None:
    try:
        contents = read_profile(path)
    except FileError as error:
        fail(f"{path} {error}")
    with _profile() as profile:
        backup = import_profile(profile, contents)
    say(f"Imported games: {_count(contents)}. The profile as it was is in {backup}.")


def reset_saves(confirmed: bool) -> None:
    if not confirmed:
        question = "Erase all stars, scores and saved games? A backup is kept. [y/N] "
        print(question, end="", file=sys.stderr, flush=True)
        if not answered_yes():
            fail("nothing was changed")
    with _profile() as profile:
        backup = reset_profile(profile)
    say(f"The profile is empty. To bring it back: {command_line('saves', 'import', backup)}")


def checked_replay(catalog: Catalog, path: Path) -> tuple[Replay, Difference | None]:
    """Read a replay, and find where it first differs from its record. Exits if it cannot be read."""
    try:
        replay = read_replay(path)
        return replay, first_difference(replay, catalog)
    except FileError as error:
        fail(f"{path} {error}")
    except LevelError as error:
        fail(f"{path} carries a level that cannot be played: {error}")


def faithful_replay(catalog: Catalog, path: Path) -> Replay:
    """Read a replay, and exit unless it plays out exactly as recorded."""
    replay, difference = checked_replay(catalog, path)
    if difference:
        fail(f"{path}: {difference.reason}")
    return replay


def verify_replay(catalog: Catalog, path: Path) -> None:
    replay = faithful_replay(catalog, path)
    say(f"{path}: ok, {moves_made(replay.moves)} moves, {replay.outcome} with {replay.score:,}")
