"""Exporting, importing and opening replays with no terminal."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from threading import Event

import msgspec
import pytest

from greenhouse import hint
from greenhouse.app.screens.waiting import Waiting
from greenhouse.app.transfer.chooser import path_in
from greenhouse.app.transfer.holdings import own_holdings
from greenhouse.formats import replays
from greenhouse.storage import exports, transfer
from greenhouse.storage.profile import Profile
from greenhouse.storage.transfer import export_profile, read_profile
from tools.driver import Driver
from tools.samples import FIXTURES, advance, award, resumed, session_on

REPLAY, EXPORT = FIXTURES / "replay-v1.json", FIXTURES / "export-v3.json"


class Player(Driver):
    def wait(self):
        while isinstance(self.top, Waiting):
            self.shell.update(0)

    def choose(self, *names):
        for name in names:
            self.press(name)
            self.wait()

    def drop(self, *paths):
        self.shell.screens.go("dropped", [*map(str, paths)])
        self.wait()


@pytest.fixture
def player():
    opened = Player()
    yield opened
    opened.shell.close()


@pytest.fixture
def folders(tmp_path):
    made = {name: tmp_path / name.title() for name in ("downloads", "desktop", "documents")}
    for folder in made.values():
        folder.mkdir()
    return made


@pytest.fixture
def theirs(tmp_path, folders):
    """An export with five stars and a game in progress."""
    other = Profile(print, folder=tmp_path / "other")
    award(other, [3, 2])
    session_on(other, moves=1)
    export_profile(other, path := folders["downloads"] / "theirs.json")
    other.db.close()
    return path


def test_an_export_is_dated_overwrites_nothing_and_its_folder_can_be_opened(player, home):
    opened = []
    player.services.open_outside = lambda path: not opened.append(path)
    player.services.profile.clock = lambda: datetime(2031, 5, 6, 12).astimezone(UTC)
    award(player.services.profile, [3])
    player.choose("Saves", "Export my profile", "OK", "Export my profile", "Open the folder")
    assert opened == [home / "exports"] and str(home / "exports") in player.texts()
    assert (home / "exports/greenhouse-profile-2031-05-06.json").exists()
    assert len(read_profile(home / "exports/greenhouse-profile-2031-05-06-2.json").games) == 1


def test_an_export_goes_to_documents_or_else_to_the_data_folder(player, home, folders, monkeypatch):
    monkeypatch.delenv("GREENHOUSE_HOME")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: home)
    player.choose("Saves", "Export my profile")
    assert str(folders["documents"] / "Greenhouse") in player.texts()
    shutil.rmtree(folders["documents"] / "Greenhouse")
    (folders["documents"] / "Greenhouse").touch()
    player.choose("OK", "Export my profile")
    assert str(home / "exports") in player.texts()
    shutil.rmtree(home / "exports")
    (home / "exports").touch()
    player.choose("OK", "Export my profile")
    assert "could not be exported" in player.texts()


def test_an_import_by_controller_asks_first_and_keeps_what_was_there(player, theirs):
    award(player.services.profile, [1, 1, 1])
    player.choose("Saves")
    for keys in (("pad:down", "pad:a"), ("pad:a",)):
        player.keys(*keys)
        player.wait()
    assert "Garden stars 3 5 Finished games 3 2 Games in progress 0 1" in " ".join(player.texts().split())
    assert own_holdings(player.services) == (3, 3, 0)
    player.keys("pad:a")
    player.wait()
    assert "Garden stars 3 6 Finished games 3 5 Games in progress 0 1" in " ".join(player.texts().split())
    (backup,) = player.services.profile.path.parent.glob("backups/before-import*")
    assert str(backup) in player.texts() and len(read_profile(backup).games) == 3
    player.keys("pad:a", "pad:b")
    assert player.top.controls()[0].line == "Continue where you left off"


def test_the_map_shows_imported_stars_at_once_and_a_second_import_adds_nothing(player, theirs):
    player.choose("Map and repairs")
    beneath = player.top
    for _ in range(2):
        player.drop(theirs)
        player.choose("Import")
        assert any(getattr(widget, "text", "").startswith("5 ") for widget in beneath.root.walk())
        assert own_holdings(player.services) == (5, 2, 1)


def test_the_list_goes_by_what_files_hold_and_has_the_latest_first(player, folders):
    for age, (source, path) in enumerate(
        (
            (EXPORT, folders["desktop"] / "replay.json"),
            (FIXTURES / "profile-v1.sqlite", folders["documents"] / "old.sqlite"),
            (REPLAY, folders["downloads"] / "profile.json"),
            (FIXTURES / "wins-v1.json", folders["downloads"] / "wins.json"),
        )
    ):
        os.utime(shutil.copy(source, path), (10**9 - age,) * 2)
    player.choose("Saves", "Import a profile")
    assert [control.name for control in player.top.controls()[:-2]] == ["replay.json", "old.sqlite"]
    player.choose("Back", "Open a replay", "profile.json")
    assert player.screen == "ReplayScreen"


def test_a_pasted_path_may_be_a_file_or_a_folder_however_it_was_copied(player, tmp_path):
    (folder := tmp_path / "my stick").mkdir()
    path = folder / "a game.json"
    path.write_text(REPLAY.read_text(), encoding="utf-16")
    assert {path_in(text) for text in (f'"{path}"', path.as_uri(), str(path).replace(" ", "\\ "))} == {path}
    assert {path_in(text) for text in ("", "~nobody-at-all", "a\0b", "x" * 999, "file:///[")} == {None}
    player.choose("Saves", "Open a replay")
    assert "No replay was found" in player.texts()
    player.choose("Enter a path")
    player.services.clipboard.read = lambda: str(folder)
    player.keys("ctrl+v")
    player.choose("OK")
    assert player.top.controls()[0].name == "a game.json"
    player.services.clipboard.read = lambda: f"{path}\n"
    player.keys("ctrl+v")
    player.wait()
    assert player.screen == "ReplayScreen"


def test_a_mixed_drop_takes_each_file_in_turn(player, theirs, tmp_path):
    misnamed = shutil.copy(theirs, tmp_path / "bed.toml")
    player.drop(misnamed, FIXTURES / "pack-v1.ghpack", REPLAY)
    player.choose("Import", "OK")
    assert player.screen == "ReplayScreen"
    player.keys("escape")
    assert player.screen == "MyBeds" and "Two Beds" in player.texts()


def test_drops_in_the_middle_of_a_move_leave_the_game_as_it_was(player, theirs):
    play = player.play("garden/10")
    player.make([hint(play.game)])
    expected = play.game.fork()
    expected.play(move := hint(play.game))
    player.drag(*move.cells)
    player.run(0.2)
    player.drop(REPLAY, theirs)
    player.run(2)
    player.keys("escape")
    player.wait()
    player.choose("Import", "OK")
    player.settle()
    assert player.top is play
    assert resumed(player.services.profile, "garden/10").game.layers() == expected.layers()


def test_an_open_game_that_the_file_has_further_along_is_closed_and_the_further_one_kept(player, tmp_path):
    player.make([hint(player.play("garden/10").game)])
    other = Profile(print, folder=tmp_path / "other")
    transfer.import_profile(other, exports.contents_of(player.services.profile.db)[0])
    advance(other, resumed(other, "garden/10"), 2)
    export_profile(other, tmp_path / "further.json")
    other.db.close()
    player.drop(tmp_path / "further.json")
    player.choose("Import")
    assert "that game was closed" in player.texts()
    player.choose("OK")
    assert player.screen == "MainMenu" and player.services.profile.saved_game("garden/10").moves == 3


def changed(source, **changes):
    return json.dumps(json.loads(source.read_text()) | changes).encode()


def test_a_file_that_cannot_be_used_is_refused_with_the_cause(player, tmp_path, monkeypatch):
    setup, path = json.loads(REPLAY.read_text())["setup"], tmp_path / "it"
    database = (FIXTURES / "profile-v3.sqlite").read_bytes()
    for content, cause in (
        (EXPORT.read_bytes()[:900], "is damaged"),
        (changed(EXPORT, sha256="0"), "is damaged"),
        (database[:5000], "is damaged"),
        (changed(EXPORT, version=99), "newer Greenhouse"),
        (database[:60] + (99).to_bytes(4) + database[64:], "newer Greenhouse"),
        (changed(REPLAY, version=99), "newer Greenhouse"),
        (changed(REPLAY, moves=["swap 0,0 5,5 = 1 00000000"]), "as recorded at move 1"),
        (changed(REPLAY, setup=setup | {"mods": {"web": "1"}}), "switched off: web"),
        (changed(REPLAY, setup=setup | {"source": "="}), "level that cannot be played"),
        (REPLAY.read_bytes() + b" " * 2**20, "The limit is 1 MiB"),
        (b'{"format": "other"}', "You can drop a bed, a pack, an exported profile or a replay"),
    ):
        monkeypatch.setattr(replays, "LARGEST_FILE", 2**20)
        path.write_bytes(content)
        player.drop(path)
        assert player.screen == "Alert" and cause in player.texts()
        player.shell.screens.home()
    for other, cause in (
        (path, "neither"),
        (tmp_path / "gone", "could not be read"),
        (player.services.profile.path, "playing with"),
    ):
        player.shell.screens.go("open_file", other)
        assert cause in player.texts()
    assert own_holdings(player.services) == (0, 0, 0)


def test_a_replay_from_other_rules_is_shown_as_far_as_it_holds(player, tmp_path):
    replay = replays.read_replay(REPLAY)
    setup = msgspec.structs.replace(replay.setup, rules=0)
    replays.write_replay(msgspec.structs.replace(replay, setup=setup, score=1), tmp_path / "old.json")
    player.drop(tmp_path / "old.json")
    assert player.screen == "ReplayScreen"


def test_under_a_lock_an_import_changes_nothing_and_an_export_has_the_waiting_games(
    player, theirs, home, monkeypatch
):
    monkeypatch.setattr(transfer, "PATIENCE", 0)
    with closing(sqlite3.connect(player.services.profile.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        player.drop(theirs)
        player.choose("Import")
        assert "another program has locked" in player.texts() and not list(home.glob("backups/*"))
        award(player.services.profile, [2])
        player.choose("OK", "Saves", "Export my profile")
        assert len(read_profile(next(home.glob("exports/*"))).games) == 1


def test_frames_go_on_during_an_import_and_cancel_takes_all_of_it_back(player, theirs, monkeypatch):
    merged, go_on = Event(), Event()

    def slow_merge(db, contents):
        exports.merge(db, contents)
        merged.set()
        go_on.wait(60)
        db.execute(
            "WITH RECURSIVE n(i) AS (VALUES (1) UNION SELECT i + 1 FROM n LIMIT 99999) SELECT max(i) FROM n"
        )

    monkeypatch.setattr(transfer, "merge", slow_merge)
    player.drop(theirs)
    player.press("Import")
    while not merged.is_set():
        player.shell.update(0)
    player.press("Cancel")
    go_on.set()
    player.wait()
    assert player.screen == "MainMenu" and own_holdings(player.services) == (0, 0, 0)
    assert "cancelled" in str(player.services.toasts.waiting)
