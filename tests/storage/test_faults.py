import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from greenhouse.catalog import BUILT_IN
from greenhouse.cli.saves import export_saves
from greenhouse.files.text import FileError
from greenhouse.progress.campaign import Campaign
from greenhouse.storage import database, rows, store
from greenhouse.storage.profile import Profile
from greenhouse.storage.schema import MIGRATIONS
from tools.kills import kill_and_check, standing
from tools.samples import FIXTURES, advance, resumed, session_on, state, win

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


def test_a_kill_at_any_moment_leaves_the_move_before_or_after():
    kill_and_check(5)
    assert standing(Profile(pytest.fail)) > (0, 0)


def test_a_result_and_the_end_of_its_save_are_one_transaction(profile, monkeypatch):
    def power_cut(db, game):
        raise KeyboardInterrupt

    monkeypatch.setattr(rows, "drop_saved", power_cut)
    with pytest.raises(KeyboardInterrupt):
        win(profile)
    restarted = Profile(print)
    assert restarted.results("") == [] and len(restarted.in_progress()) == 1


def in_another_process(code, **options):
    start = "from tools.samples import *\nfrom greenhouse.storage.profile import Profile\nimport os, resource, sys\n"
    done = subprocess.run(
        [sys.executable, "-B", "-c", start + code], capture_output=True, text=True, **options
    )
    assert done.stderr == ""
    return done.stdout.splitlines()


@posix
def test_with_a_full_disk_play_goes_on_the_player_is_told_once_and_saving_resumes():
    told = in_another_process("""
profile = Profile(print)
game = session_on(profile, moves=2)
resource.setrlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
advance(profile, game, 3)
win(profile)
assert profile.record("garden/01").stars and profile.in_progress()[0].moves == 5
resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
advance(profile, game, 1)
sys.stdout.flush()
os._exit(0)
""")
    assert ["not being saved" in told[0], "saved again" in told[1], len(told)] == [True, True, 2]
    restarted = Profile(pytest.fail)
    assert Campaign(restarted, BUILT_IN).unlocked("garden/02")
    assert len(resumed(restarted, "garden/12").replay().moves) == 6


@posix
@pytest.mark.parametrize("how_it_ended", ["first.close()", "os._exit(0)"])
def test_started_on_a_full_disk_it_shows_all_that_it_holds_and_overwrites_none_of_it(how_it_ended):
    in_another_process(
        f"win(first := Profile(print)); session_on(first, 'weave/endless', moves=3); {how_it_ended}"
    )
    told = in_another_process("""
resource.setrlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
for _ in range(2):
    profile = Profile(print)
    assert profile.store.whole and profile.record("garden/01").stars and profile.in_progress()[0].moves == 3
game = session_on(profile, "weave/endless", moves=1)
resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
profile.close()
""")
    assert "not being saved" in told[0]
    assert [game.moves for game in Profile(pytest.fail).in_progress()] == [1, 3]


@pytest.mark.parametrize(("free", "cause"), [(0, "the disk is full"), (2**30, "disk I/O error")])
def test_an_error_of_the_disk_is_called_a_full_disk_only_if_it_is_one(
    profile, told, monkeypatch, free, cause
):
    def failing(db):
        raise sqlite3.OperationalError("disk I/O error")

    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=free))
    profile.store.change("game", "any", failing)
    assert len(told) == 1 and f"({cause})" in told[0]


def test_a_profile_that_cannot_be_read_is_not_passed_off_as_empty(profile, told, monkeypatch):
    def failing(*arguments):
        raise sqlite3.OperationalError("disk I/O error")

    session_on(profile, "weave/endless", moves=3)
    profile.close()
    with monkeypatch.context() as broken:
        broken.setattr(database, "_open_to_read", failing)
        blind = Profile(told.append)
        session_on(blind, "weave/endless", moves=1)
        assert len(told) == 1 and "could not be opened" in told[0]
        with pytest.raises(SystemExit):
            export_saves(profile.path.with_name("e.json"))
    monkeypatch.setattr(store, "RETRY_EVERY", 0)
    assert blind.store.catch_up() and [game.moves for game in blind.in_progress()] == [1, 3]


@pytest.mark.parametrize("end", ["", "-wal", "-shm", "-journal"])
def test_an_export_is_not_written_over_any_file_of_the_profile(profile, capsys, end):
    win(profile)
    with pytest.raises(SystemExit):
        export_saves(Path(f"{profile.path}{end}"))
    assert "is the profile itself" in capsys.readouterr().err
    assert Profile(pytest.fail).record("garden/01").stars


@pytest.fixture
def lock(profile):
    with closing(sqlite3.connect(profile.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield other


def test_a_lock_is_never_waited_for_and_the_moves_are_written_when_it_lifts(profile, lock, told, monkeypatch):
    statements = []
    profile.db.set_trace_callback(statements.append)
    session = session_on(profile, moves=3)
    assert {line for line in statements if "timeout" in line} == {"PRAGMA busy_timeout = 0"}
    assert profile.in_progress()[0].moves == 3 and told == []
    monkeypatch.setattr(store, "BRIEF_LOCK", 0)
    monkeypatch.setattr(store, "RETRY_EVERY", 0)
    assert not profile.store.catch_up() and "another program has locked" in told[0]
    lock.rollback()
    assert profile.store.catch_up()
    assert state(resumed(Profile(pytest.fail), "garden/12").game) == state(session.game)


def test_quitting_under_a_lock_loses_nothing(profile, lock, home):
    lock.rollback()
    given_up, undone = session_on(profile, "garden/02", moves=1), session_on(profile, moves=4)
    lock.execute("BEGIN EXCLUSIVE")
    win(profile)
    profile.discard(given_up.saved.id)
    undone.undo()
    profile.keep(undone)
    profile.close()
    Profile(print).close()
    assert len(list(home.glob("unwritten*"))) == 1
    lock.rollback()
    restarted = Profile(pytest.fail)
    assert (restarted.record("garden/01").games, [game.moves for game in restarted.in_progress()]) == (1, [3])
    assert list(home.glob("unwritten*")) == []


def test_an_upgrade_that_waits_for_a_lock_shows_the_old_profile_and_makes_one_backup(home, monkeypatch):
    home.mkdir()
    shutil.copy(FIXTURES / "profile-v1.sqlite", home / "profile.sqlite")
    monkeypatch.setattr(store, "RETRY_EVERY", 0)
    with closing(sqlite3.connect(home / "profile.sqlite", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        profile = Profile(print)
        advance(profile, session := resumed(profile, "garden/12"), 2)
    assert profile.store.catch_up() and len(list(home.glob("backups/before*"))) == 1
    assert [game.id for game in profile.in_progress()] == [session.saved.id]
    assert state(resumed(profile, "garden/12").game) == state(session.game)


@posix
def test_a_read_only_folder_is_still_read_and_is_written_once_it_can_be(monkeypatch):
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.setenv("GREENHOUSE_HOME", folder)
        told = in_another_process("""
import urllib.parse  # pathlib imports it late, when Python's own files may be out of reach
from greenhouse.language.words import all_words
home, second = Path(os.environ["GREENHOUSE_HOME"]), greenhouse.load_level("garden/02")
all_words()
first = Profile(print)
win(first)
first.close()
for path in (home / "profile.sqlite", home):
    path.chmod(0o555)
user = os.geteuid()
os.seteuid(user or 65534)  # root can write anywhere
profile = Profile(print)
assert profile.record("garden/01").stars
game = session_on(profile, second, moves=3)
os.seteuid(user)
for path in (home, home / "profile.sqlite"):
    path.chmod(0o755)
profile.close()
""")
        assert ["not being saved" in told[0], "saved again" in told[1], len(told)] == [True, True, 2]
        assert [game.moves for game in Profile(pytest.fail).in_progress()] == [3]


def test_with_no_folder_at_all_play_goes_on(home, told):
    home.write_text("a file where the folder should be")
    profile = Profile(told.append)
    win(profile)
    assert Campaign(profile, BUILT_IN).unlocked("garden/02") and len(told) == 1


DAMAGE = {
    "noise": lambda raw: b"not a database" * 99,
    "cut short": lambda raw: raw[: len(raw) // 2],
    "emptied": lambda raw: b"",
    "a page wiped": lambda raw: raw[:4096] + b"\xff" * 4096 + raw[8192:],
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_profile_is_moved_aside_and_the_backup_restored(profile, home, told, kind):
    win(profile)
    profile.close()
    for count in (1, 2):
        profile.path.write_bytes(damaged := DAMAGE[kind](profile.path.read_bytes()))
        restarted = Profile(told.append)
        assert Campaign(restarted, BUILT_IN).unlocked("garden/02") and "backup has been restored" in told[-1]
        restarted.close()
        assert len(aside := list(home.glob("profile-damaged*.sqlite"))) == count
        assert damaged in [path.read_bytes() for path in aside]


def test_a_damaged_backup_is_passed_over_and_only_a_few_are_kept(home, told):
    for _ in range(5):
        win(profile := Profile(pytest.fail))
        profile.close()
    backups = sorted((home / "backups").iterdir())
    for path in (profile.path, backups[-1]):
        path.write_bytes(b"noise" * 999)
    assert (len(backups), Profile(told.append).record("garden/01").games) == (3, 4)


def test_a_column_whose_name_is_no_longer_text_is_damage(home, told):
    sound = (FIXTURES / "profile-v3.sqlite").read_bytes()
    home.mkdir(exist_ok=True)
    (home / "profile.sqlite").write_bytes(scratched := sound.replace(b"figures TEXT", b"fig\xe5res TEXT"))
    with closing(Profile(told.append)) as profile:
        assert scratched != sound and profile.results("") == [] and "damaged" in told[0]


def test_with_no_backup_a_new_profile_is_started(home, told):
    home.mkdir()
    (home / "profile.sqlite").write_bytes(b"noise" * 999)
    assert Profile(told.append).store.trouble is None and "had no backup" in told[0]
    assert (home / "profile-damaged.sqlite").read_bytes() == b"noise" * 999


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE steps SET state = x'00'",
        "UPDATE steps SET state = 7",
        "DELETE FROM steps",
        "UPDATE saved SET setup = ''",
    ],
)
def test_one_damaged_saved_game_costs_only_that_game(profile, harm):
    win(profile)
    harmed = session_on(profile, "garden/02", moves=2)
    other = session_on(profile, "garden/03", moves=2)
    profile.db.execute(f"{harm} WHERE id = ?", (harmed.saved.id,))
    with pytest.raises(FileError):
        resumed(profile, "garden/02")
    assert state(resumed(profile, "garden/03").game) == state(other.game) and Campaign(
        profile, BUILT_IN
    ).unlocked("garden/02")


@pytest.mark.parametrize(
    "harm",
    ["UPDATE games SET score = x'00', figures = x'7b7d'", "UPDATE saved SET level = CAST(x'ff5c' AS TEXT)"],
)
def test_a_damaged_row_does_not_stop_an_upgrade(home, harm):
    home.mkdir()
    shutil.copy(FIXTURES / "profile-v1.sqlite", home / "profile.sqlite")
    with closing(sqlite3.connect(home / "profile.sqlite")) as db, db:
        db.execute(harm)
    assert Profile(pytest.fail).record("garden/01").stars


def test_a_profile_from_a_newer_version_is_left_untouched(profile, home, told):
    win(profile)
    profile.close()
    with closing(sqlite3.connect(profile.path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in home.rglob("*.sqlite*")}
    older = Profile(told.append)
    win(older)
    older.close()
    assert {path: path.read_bytes() for path in home.rglob("*.sqlite*")} == before
    assert len(told) == 1 and "newer Greenhouse" in told[0]


def test_a_migration_runs_once_after_a_backup(profile, home, monkeypatch):
    session = session_on(profile, moves=1)
    advance(profile, session, 1)
    profile.close()
    monkeypatch.setattr("greenhouse.storage.database.MIGRATIONS", [*MIGRATIONS, ["CREATE TABLE later (x)"]])
    for _ in range(2):
        assert Profile(pytest.fail).db.execute("SELECT * FROM later").fetchall() == []
    assert [Path(path).name for path in home.glob("backups/before*")] == ["before-upgrade.sqlite"]
