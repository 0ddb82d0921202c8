"""Replays, exports and settings, and version 1 of every format."""

import json
import re
import shutil
import sys

import msgspec
import pytest

from greenhouse import parse_level
from greenhouse.catalog import BUILT_IN
from greenhouse.cli.saves import verify_replay
from greenhouse.files.text import FileError
from greenhouse.files.writing import unused_path
from greenhouse.formats.replays import first_difference, read_replay, write_replay
from greenhouse.levels import reader
from greenhouse.storage.exports import read_export
from greenhouse.storage.placement import Placement, last_placement, save_placement
from greenhouse.storage.profile import Profile
from greenhouse.storage.settings import save_settings
from greenhouse.storage.transfer import export_profile, import_profile, read_profile
from greenhouse.ui.settings import Settings, load_settings
from tests.support import command
from tools.samples import FIXTURES, level_text, resumed, session_on, state, win

REPLAY, EXPORT = FIXTURES / "replay-v1.json", FIXTURES / "export-v1.json"


def check_version_1(profile):
    """The fixtures hold a win on bed 1, and bed 12 after six moves of which one was taken back."""
    (result,) = profile.results("")
    assert (result.level, result.outcome, result.score) == ("garden/01", "won", read_replay(REPLAY).score)
    assert first_difference(profile.replay(result.id), BUILT_IN) is None
    session = resumed(profile, "garden/12")
    assert (session.game.moves_left, session.saved.assisted) == (31, True)
    session.redo()
    assert first_difference(session.replay(), BUILT_IN) is None
    session.play(session.game.legal_moves()[0])
    assert first_difference(session.replay(), BUILT_IN) is None


def test_a_version_1_profile_opens_whole(home):
    home.mkdir()
    shutil.copy(FIXTURES / "profile-v1.sqlite", home / "profile.sqlite")
    check_version_1(Profile(pytest.fail))


def test_a_version_1_export_imports_whole_and_only_once(profile):
    for _ in range(2):
        import_profile(profile, read_export(EXPORT))
    check_version_1(profile)


@pytest.mark.parametrize("name", ["export-v2.json", "profile-v2.sqlite"])
def test_version_2_imports_whole(profile, name):
    """Made by upgrading version 1, and then starting bed 12 again and asking for a hint."""
    import_profile(profile, read_profile(FIXTURES / name))
    hinted = resumed(profile, "garden/12")
    assert (hinted.saved.position, hinted.saved.assisted, hinted.saved.hints_only) == (1, True, True)
    profile.discard(hinted.saved.id)
    check_version_1(profile)


@pytest.mark.parametrize("name", ["export-v3.json", "profile-v3.sqlite"])
def test_version_3_imports_whole(profile, name):
    """Made by upgrading version 2, and then lighting the lanterns."""
    import_profile(profile, read_profile(FIXTURES / name))
    assert profile.repairs() == {"glasshouse/lanterns": "rose"}
    profile.discard(resumed(profile, "garden/12").saved.id)
    check_version_1(profile)


def test_a_version_2_profile_opens_whole(home):
    home.mkdir()
    shutil.copy(FIXTURES / "profile-v2.sqlite", home / "profile.sqlite")
    profile = Profile(pytest.fail)
    assert profile.record("garden/01").games == 1
    profile.discard(resumed(profile, "garden/12").saved.id)
    check_version_1(profile)


def test_a_replay_whose_keys_were_sorted_still_reads(tmp_path):
    (tmp_path / "r.json").write_text(json.dumps(dict(reversed(json.loads(REPLAY.read_text()).items()))))
    assert read_replay(tmp_path / "r.json") == read_replay(REPLAY)


def test_the_window_comes_back_on_a_screen_that_exists(home):
    home.mkdir()
    shutil.copy(FIXTURES / "window-v1.json", home / "window.json")
    laptop, beside = Placement(0, 0, 1366, 768), Placement(1366, 0, 1920, 1080)
    assert last_placement([laptop, beside], (600, 600)) == (1500, 40, 1600, 900)
    assert last_placement([laptop], (600, 600)) == laptop
    save_placement(Placement(-32000, -32000, 100, 100))
    assert last_placement([laptop, beside], (600, 600)) == (0, 0, 600, 600)
    (home / "window.json").write_text("{")
    assert last_placement([laptop], (600, 600)) is None


def test_a_version_1_replay_verifies():
    assert command("replay", REPLAY, "--verify").returncode == 0


def test_version_1_settings_read(home):
    home.mkdir()
    shutil.copy(FIXTURES / "settings-v1.toml", home / "settings.toml")
    settings = load_settings(pytest.fail)
    assert (settings.text_size, settings.animation_speed, settings.full_screen) == (150, 200, True)


def test_a_replay_carries_its_level_and_balance(profile, tmp_path, monkeypatch):
    write_replay(session_on(profile, parse_level(level_text(moves=4)), moves=4).replay(), tmp_path / "r.json")
    retuned = {**reader.shipped_balance(), "points.matched_cell": 1}
    monkeypatch.setattr(reader, "shipped_balance", lambda: retuned)
    assert first_difference(read_replay(tmp_path / "r.json"), BUILT_IN) is None


def edited(change):
    replay = json.loads(REPLAY.read_text())
    change(replay)
    return json.dumps(replay).encode()


def set_move(number, edit):
    return edited(lambda replay: replay["moves"].__setitem__(number - 1, edit(replay["moves"][number - 1])))


BAD_REPLAYS = {
    "move 3 .*differs: it scores": set_move(3, lambda line: line.replace("= ", "= 1")),
    "move 2 .*differs: it leaves another board": set_move(2, lambda line: line[:-8] + "0" * 8),
    "move 4 is illegal": set_move(4, lambda line: "swap 0,0 9,9 = 1 00000000"),
    "move 1 cannot be read": set_move(1, lambda line: "\x1b[2J"),
    "the result differs": edited(lambda replay: replay["moves"].pop()),
    "cut short": REPLAY.read_bytes()[:900],
    "needs a newer": edited(lambda replay: replay.update(version=2)),
    "balance number out of range": edited(
        lambda replay: replay["setup"]["balance"].update({"opening.tries": 10**9})
    ),
    "carries a level that cannot be played": edited(lambda replay: replay["setup"].update(source="moves = ")),
    "is not a greenhouse-replay": EXPORT.read_bytes(),
    "is not a": b"\x80\x04\x95 a pickle",
    "larger than the limit": b" " * (16 * 1024**2 + 1),
}


@pytest.mark.parametrize("message", BAD_REPLAYS)
def test_a_bad_replay_gets_one_clear_line(message, tmp_path, capsys):
    (tmp_path / "r.json").write_bytes(BAD_REPLAYS[message])
    with pytest.raises(SystemExit, match="1"):
        verify_replay(BUILT_IN, tmp_path / "r.json")
    (line,) = capsys.readouterr().err.splitlines()
    assert re.search(message, line)


def test_a_replay_from_older_rules_says_so_where_it_differs():
    replay = read_replay(REPLAY)
    older = msgspec.structs.replace(replay, setup=msgspec.structs.replace(replay.setup, rules=0, seed=5))
    assert "version 0 of the rules" in first_difference(older, BUILT_IN).reason


@pytest.mark.parametrize(
    ("message", "content"),
    [
        ("cut short", EXPORT.read_bytes()[:-99]),
        ("has been edited", EXPORT.read_bytes().replace(b'"assisted":true', b'"assisted":false')),
        ("needs a newer", EXPORT.read_bytes().replace(b'"version":1', b'"version":4', 1)),
        ("is not a greenhouse-profile", REPLAY.read_bytes()),
        ("is not a", (FIXTURES / "profile-v1.sqlite").read_bytes()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_export_is_refused(message, content, tmp_path):
    (tmp_path / "e.json").write_bytes(content)
    with pytest.raises(FileError, match=message):
        read_export(tmp_path / "e.json")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows would really write the 8 GiB")
def test_an_oversized_export_is_refused_unread(tmp_path):
    with (tmp_path / "e.json").open("wb") as file:
        file.truncate(2**33)
    with pytest.raises(FileError, match="1,024 MiB"):
        read_export(tmp_path / "e.json")


def test_an_export_that_was_only_indented_again_still_reads(tmp_path):
    (tmp_path / "e.json").write_text(json.dumps(json.loads(EXPORT.read_text()), indent=2), encoding="utf-16")
    assert read_export(tmp_path / "e.json") == read_export(EXPORT)


def test_importing_adds_to_what_is_there_and_keeps_the_later_save(profile, tmp_path):
    session_on(profile, moves=1)
    win(profile)
    export_profile(profile, tmp_path / "e.json")
    later = session_on(profile, moves=4)
    win(profile, "garden/02")
    import_profile(profile, read_export(tmp_path / "e.json"))
    assert len(profile.results("")) == 2 and state(resumed(profile, "garden/12").game) == state(later.game)


def test_reset_asks_first_and_its_backup_brings_everything_back(home, tmp_path):
    assert command("saves", "import", EXPORT).returncode == 0
    assert command("saves", "reset", input="").returncode == 1
    done = command("saves", "reset", input="y\n")
    assert "0 finished and 0 in progress" in command("saves", "export", tmp_path / "empty.json").stdout
    assert command("saves", "import", done.stdout.partition("saves import ")[2].strip()).returncode == 0
    check_version_1(Profile(pytest.fail))


@pytest.mark.parametrize("wish", ["../../etc/passwd", "C:\\x", "🌱", "con", "a" * 999, ".hidden"])
def test_a_name_never_decides_the_folder(wish, tmp_path):
    path = unused_path(tmp_path, wish, ".json")
    path.touch()
    assert path.parent == tmp_path and path.name[0].isalnum() and unused_path(tmp_path, wish, ".json") != path


HAND_EDITED = '# mine\nText_Size = "150"  # for the sofa\nanimation_speed = "fast"\n\n[future]\nthing = 1\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bad_setting_falls_back_by_name_and_the_rest_of_the_file_survives_a_save(home, told, encoding):
    home.mkdir()
    (home / "settings.toml").write_bytes(HAND_EDITED.replace("\n", "\r\n").encode(encoding))
    assert load_settings(told.append) == Settings(text_size=150)
    assert "animation_speed" in told[0]
    save_settings({"text_size": 200, "full_screen": True})
    saved = (home / "settings.toml").read_text()
    assert all(
        part in saved
        for part in ("# mine", "Text_Size = 200  # for the sofa", '"fast"', "[future]\nthing = 1")
    )
    assert load_settings(told.append) == Settings(text_size=200, full_screen=True)


def test_settings_that_are_not_toml_are_kept_aside_when_saving(home, told):
    home.mkdir()
    (home / "settings.toml").write_text("text_size = = 3")
    assert load_settings(told.append) == Settings() and "line 1" in told[0]
    save_settings({"text_size": 125})
    assert (home / "settings-unreadable.toml").read_text() == "text_size = = 3"
    assert load_settings(pytest.fail).text_size == 125
