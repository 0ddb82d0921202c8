"""Files under odd names, in odd places and odd encodings, and edited behind the game's back."""

import hashlib
import json
import os
import sqlite3
import sys
from contextlib import closing

import pytest

from greenhouse import LevelError, load_level, parse_level
from greenhouse.catalog import BUILT_IN
from greenhouse.files.paths import real_path
from greenhouse.files.table import Table
from greenhouse.levels.shelf import own_levels
from greenhouse.mods.checks import ModError
from greenhouse.mods.loader import load_all
from greenhouse.mods.starter import write_starter
from greenhouse.storage.profile import Profile
from greenhouse.ui.settings import load_settings
from greenhouse.workshop.document import Document
from greenhouse.workshop.sharing import share_code
from greenhouse.workshop.unsaved import unsaved_work
from tests.support import command
from tools.driver import Driver
from tools.samples import FAR_GOAL, FIXTURES, level_text

ODD = ["a\u3000b", "a\u00a0b", "a\u200cb", *(["a\tb", "a\\u3000b"] if os.name == "posix" else [])]
# Windows and macOS allow no name that is not text.
ODD += ["a\udcffb"] * (sys.platform == "linux")


def written(folder, text=None, name="bed.toml", encoding="utf-8"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes((text or level_text()).encode(encoding))
    return folder / name


def named(name):
    return level_text().replace("Test", name)


@pytest.mark.parametrize("folder", ODD, ids=ascii)
def test_a_draft_under_an_odd_path_is_recovered_and_saved_where_it_was(tmp_path, folder):
    path = written(tmp_path / "beds" / folder)
    killed = Document(str(path), BUILT_IN)
    killed.change(killed.draft.with_keys(moves=7))
    killed.keep_safe()
    assert Document(str(path), BUILT_IN).recovered
    Document(unsaved_work()[0].file, BUILT_IN).save()
    assert (load_level(path).moves, list(path.parent.parent.iterdir()), unsaved_work()) == (
        7,
        [path.parent],
        [],
    )


def test_what_version_1_stored_under_an_escaped_path_is_found_again(home, tmp_path):
    path = written(tmp_path / ODD[0])
    escaped = str(path).replace("\u3000", "\\u3000")
    draft = {
        "format": "greenhouse-draft",
        "version": 1,
        "file": escaped,
        "on_disk": None,
        "text": named("Kept"),
    }
    written(
        home / "drafts",
        json.dumps(draft),
        hashlib.sha256(ascii(str(path)).encode()).hexdigest()[:16] + ".json",
    )
    (home / "profile.sqlite").write_bytes((FIXTURES / "profile-v1.sqlite").read_bytes())
    with closing(sqlite3.connect(home / "profile.sqlite")) as db, db:
        for table in ("games", "saved", "steps"):
            db.execute(f"UPDATE {table} SET level = ?", (escaped,))
    profile = Profile(pytest.fail)
    assert profile.record(str(path)).stars and profile.saved_game(str(path)).figures
    assert Document(str(path), BUILT_IN).level.name == "Kept"


@pytest.mark.parametrize("folder", ["plain", *ODD], ids=ascii)
def test_continue_says_that_the_file_has_changed_and_restart_uses_the_new_one(tmp_path, folder):
    path, driver = written(tmp_path / folder), Driver()
    driver.make(driver.play(str(path)).game.legal_moves()[:1])
    driver.top.leave()
    for edited in (False, True):
        path.write_text(level_text(moves=20 + edited))
        driver.keys("enter")
        assert any("has changed" in text for text, _ in driver.services.toasts.waiting) == edited
        assert driver.top.game.moves_left == 19
        if not edited:
            driver.top.leave()
    driver.keys("r")
    driver.press("Restart")
    assert driver.top.game.moves_left == 21


def test_a_restart_after_a_bad_edit_names_the_mistake_and_plays_the_old_version(tmp_path):
    path, driver = written(tmp_path), Driver()
    driver.play(str(path))
    path.write_text(level_text(moves=0))
    driver.keys("r")
    driver.run(0.1)
    assert "moves: must be" in driver.texts()
    driver.keys("enter")
    assert driver.top.game.moves_left == 20


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["גן", "ÉTÉ" * 6, "庭", "Зимний сад", "🌱" * 50])
def test_unicode_is_never_taken_for_anything_else(tmp_path, name, encoding):
    level = load_level(written(tmp_path, named(name), encoding=encoding))
    assert (level.name, level.warnings) == (name, ())


def test_a_file_that_is_not_unicode_is_read_with_a_warning_wherever_it_is_opened(home, told):
    path = written(home / "levels", named("Зимний сад"), encoding="cp1251")
    assert "warning: the file is not Unicode, and was read as Windows-1252" in command("check", path).stdout
    driver = Driver()
    driver.press("My beds")
    assert "Windows-1252" in driver.texts()
    driver.press("Edit")
    driver.run(0.1)
    assert driver.screen == "Alert" and "Windows-1252" in driver.texts()
    written(home, "effects = 10  # très bas", "settings.toml", "cp1252")
    assert load_settings(told.append).effects == 10 and "Windows-1252" in told[0]


def test_the_ending_that_notepad_adds_hides_nothing(home, told):
    path = written(home / "levels", name="mine.toml.txt")
    assert [listing.name for listing in own_levels(BUILT_IN)] == ["Test"]
    with pytest.raises(LevelError, match=r"but there is .*mine\.toml\.txt"):
        load_level(path.with_suffix(""))
    written(home / "mods", "", "slime.py.txt")
    assert "rename slime.py.txt to slime.py" in load_all().complaints[0]
    written(home, "effects = 10", "settings.toml.txt")
    load_settings(told.append)
    assert "settings.toml.txt" in told[0]


@pytest.mark.parametrize("line", ['tip = "{}"', "tip = '{}'", 'tip = """\n{}"""', "# {}"])
def test_full_stops_in_text_are_no_nesting(line):
    assert parse_level(level_text(keys=line.format("a. " * 300) + "\n" + FAR_GOAL))


@pytest.mark.parametrize("asked", ["slime_color", "slime_colour", "Slime_Color"])
@pytest.mark.parametrize("spelt", ["slime_color", "slime_colour"])
def test_a_key_is_found_under_either_spelling_by_either_spelling(asked, spelt):
    file = Table({spelt: "green"})
    assert asked in file and file.text(asked) == "green"
    file.finish()


@pytest.mark.parametrize("name", ["con", "NUL", "com1"])
def test_a_new_mod_gets_no_name_that_windows_reserves(home, name):
    with pytest.raises(ModError, match="Windows"):
        write_starter(name)
    assert not home.exists()


def test_every_code_in_a_message_is_added_and_a_damaged_one_is_named():
    codes = [share_code(parse_level(named(f"Bed {number}"))) for number in range(4)]
    codes[1] = codes[1][:-9]
    done = command("share", "--add", "-", input="High 1: try these\n" + "\nand ".join(codes))
    assert [listing.name for listing in own_levels(BUILT_IN)] == ["Bed 0", "Bed 2", "Bed 3"]
    assert done.returncode == 1 and "code 2 of 4 is damaged" in done.stderr


@pytest.mark.parametrize("path", [r"C:\Users\tom\new\rose.toml", r"E:\xadmin\test.toml"])
def test_a_windows_path_is_not_taken_for_an_escaped_one(path):
    assert real_path(path) == path


def test_a_restart_files_the_game_where_it_was_though_its_path_was_relative(tmp_path, monkeypatch):
    monkeypatch.chdir(written(tmp_path / "beds").parent)
    driver = Driver()
    driver.make(driver.play("bed.toml").game.legal_moves()[:1])
    monkeypatch.chdir(tmp_path)
    driver.keys("r")
    driver.press("Restart")
    assert driver.top.session.saved.level == str(tmp_path / "beds/bed.toml")


@pytest.mark.parametrize("padding", ["", " "])
def test_a_file_in_an_encoding_that_cannot_be_read_is_refused_as_such(tmp_path, padding):
    with pytest.raises(LevelError, match="save it as UTF-8"):
        load_level(written(tmp_path, named("庭、花") + padding, encoding="shift_jis"))
