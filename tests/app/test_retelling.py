"""Retelling Pill Match in the window, beside an editor."""

import os
import sys

import pytest
from PIL import Image

from greenhouse import hint, load_level, parse_level
from greenhouse.app.as_text import verdict
from greenhouse.app.platform.desktop import open_outside
from greenhouse.art.pictures import Dress
from greenhouse.art.pieces import piece_picture
from greenhouse.cli import window
from greenhouse.mods.loader import NO_MODS
from tests.support import AtOnce, edited
from tools.driver import Driver

MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)
SHORT = ("days = 7", "days = 3")
HEN = ('shape = "capsule"', 'picture = "hen.png"\nlabel = "Hen"')


@pytest.fixture(autouse=True)
def no_bots(monkeypatch):
    monkeypatch.setattr("greenhouse.workshop.background_rating.Workers", AtOnce)
    monkeypatch.setattr(verdict, "GAMES", 0)
    monkeypatch.setattr(verdict, "RUNS", 0)


@pytest.fixture
def story(home):
    (home / "levels").mkdir(parents=True)
    (path := home / "levels/tale.toml").write_text(edited(('"Pill Match"', '"Tale"')))
    return path


def beside(path):
    driver = Driver((600, 600))
    driver.shell.screens.go("as_text", str(path))
    driver.shell.lose_focus()
    driver.run(0.5)
    return driver


def save(driver, path, *changes):
    (draft := path.with_name("draft")).write_text(edited(*changes))
    draft.replace(path)
    driver.run(0.5)


def middle(picture, contrast=False):
    return picture.image(40, Dress(contrast)).convert("RGB").getpixel((25, 22))


def first_token(level):
    return piece_picture(level.gems[0], level.catalog)


def test_retell_asks_for_a_name_of_its_own_and_opens_the_copy(home):
    driver, opened, copied = Driver(), [], []
    driver.services.open_outside = lambda path: not opened.append(path)
    driver.services.clipboard.write = copied.append
    driver.press("My beds")
    driver.press("Retell Pill Match")
    for name, complaint in (("", "Type a name"), ("pill  MATCH", "already"), ('Pâté "pie" \\1', "")):
        driver.keys("ctrl+a")
        driver.top.type(name)
        driver.keys("enter")
        driver.run(0.1)
        assert complaint in driver.texts()
    level = load_level(path := home / "levels/pate-pie-1.toml")
    assert (driver.screen, level.name, level.rules) == ("AsText", name, load_level("pills/week").rules)
    assert "egg, ball, leaf" in path.read_text(encoding="utf-8")
    for button in ("Open the file", "Open folder", "Copy the brief", "Try it"):
        driver.press(button)
    assert opened == [path, path, path.parent] and "THE EXAMPLE" in copied[0]
    assert driver.top.game.level.name == name


def test_each_save_shows_and_mistakes_leave_the_last_good_version(story):
    driver = beside(story)
    assert str(story) in driver.texts()
    save(driver, story, ("Last thing", "At bedtime"))
    assert "At bedtime" in driver.texts()
    save(driver, story, ("[1, 4, 7]", "[1 4 7]"), ('"capsule"', '"apple"'))
    assert all(part in driver.texts() for part in ("2 mistakes", 'Line 23:  shape = "apple"', "At bedtime"))
    save(driver, story, ('mode = "pills"', ""))
    assert 'mode = "pills"' in driver.texts()
    save(driver, story)
    assert "to put right" not in driver.texts() and "Last thing" in driver.texts()


@pytest.mark.parametrize(
    ("lapse", "complaint"), [(os.remove, "no such file"), (lambda path: os.truncate(path, 0), "is empty")]
)
def test_a_file_that_is_briefly_gone_or_empty_is_no_mistake(story, lapse, complaint):
    driver = beside(story)
    lapse(story)
    driver.run(0.6)
    assert complaint not in driver.texts()
    driver.run(1.5)
    assert complaint in driver.texts()


def test_the_bots_verdict_follows_the_numbers(story, monkeypatch):
    driver = beside(story)
    monkeypatch.setattr(verdict, "GAMES", 2)
    save(driver, story, SHORT, ("penalty = 20", "penalty = 200"))
    assert "All but unwinnable. The careful bot won 0 of 2" in driver.texts() and "Line 11" in driver.texts()
    save(driver, story, SHORT, ("penalty = 20", "penalty = 2"))
    assert "won 2 of 2" in driver.texts() and "Line 11" not in driver.texts()


def test_edit_opens_a_story_even_with_a_slip_and_any_other_level_that_is_not_painted(story, monkeypatch):
    driver = Driver()
    monkeypatch.setattr(window, "_run", lambda mods, start: start(driver.shell))
    for text, seen in (
        (edited(("moves = 60", "moves 60")), "is 1 mistake"),
        (load_level("weave/zen").source, "It can be played"),
    ):
        story.write_text(text)
        window.open_editor(NO_MODS, str(story))
        assert driver.screen == "AsText" and seen in driver.texts() and driver.lines()


def test_a_picture_shows_as_soon_as_it_is_there_or_changed_and_in_the_menu_and_a_trial(story):
    driver = beside(story)
    save(driver, story, HEN, ('"Pill Match"', '"Tale"'))
    assert "is not in this file's folder" in driver.texts() and driver.top.file.level.options["beside"] == (
        "hen.png",
    )
    for colour in (MAGENTA, CYAN):
        Image.new("RGB", (9, 7 + colour[0]), colour).save(story.with_name("hen.png"))
        driver.run(0.5)
        assert "file's folder" not in driver.texts()
        driver.press("Try it")
        assert middle(first_token(driver.top.level)) == middle(first_token(driver.top.level), True) == colour
        driver.shell.screens.home()
        assert colour in [middle(picture) for picture in driver.control("Tale")._way.pictures]
        driver.shell.screens.go("as_text", str(story))


def test_a_picture_is_found_when_the_game_is_continued_from_another_folder(story, monkeypatch, tmp_path):
    story.write_text(edited(HEN))
    Image.new("RGB", (8, 8), MAGENTA).save(story.with_name("hen.png"))
    monkeypatch.chdir(story.parent)
    driver = Driver()
    driver.play(story.name, seed=2)
    driver.keys("space")
    driver.make([hint(driver.top.game)])
    driver.shell.close()
    monkeypatch.chdir(tmp_path)
    (driver := Driver()).keys("enter")
    assert middle(first_token(driver.top.level)) == MAGENTA


@pytest.mark.parametrize(
    ("name", "travels"), [("../hen.png", False), ("tale.toml", False), ("bad.png", True), ("none.png", True)]
)
def test_a_picture_that_cannot_be_used_is_only_a_warning_and_leaves_the_shape(story, name, travels):
    Image.new("RGB", (8, 8), MAGENTA).save(story.parent.with_name("hen.png"))
    story.with_name("bad.png").write_text("no picture")
    story.write_text(edited(('"capsule"', f'"capsule"\npicture = "{name}"')))
    level = load_level(story)
    assert [(w.key, w.line) for w in level.warnings] == [("tokens[1].picture", 24)]
    assert level.options["beside"] == (name,) * travels
    assert first_token(level).image(40) == first_token(load_level("pills/week")).image(40)


@pytest.mark.parametrize("contrast", [False, True])
def test_tokens_that_differ_only_in_their_labels_can_be_told_apart(contrast):
    levels = (parse_level(edited(('shape = "capsule"', f'label = "{label}"'))) for label in "il")
    assert len({first_token(level).image(32, Dress(contrast)).tobytes() for level in levels}) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have other openers")
def test_a_text_editor_stands_in_where_nothing_knows_the_file_and_says_nothing(tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("PATH", str(tmp_path))
    for name, script in (("xdg-open", "echo no handler; exit 3"), ("gedit", 'echo "$1" > "$1"')):
        assert not open_outside(tmp_path / "a.toml")
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    assert open_outside(tmp_path / "a.toml") and not open_outside(tmp_path)
    assert (tmp_path / "a.toml").exists() and capfd.readouterr() == ("", "")


def test_the_mistakes_are_copied_with_their_lines(story):
    driver, copied = beside(story), []
    driver.services.clipboard.write = copied.append
    save(driver, story, ('"capsule"', '"apple"'), ("[2, 5]", "[2-2]"))
    driver.press("Copy the mistakes")
    assert 'shape = "apple"' in copied[0] and "cannot hold a range" in copied[0]


def test_a_dropped_picture_is_put_beside_the_story_and_overwrites_nothing(story, tmp_path):
    driver, copied = beside(story), []
    driver.services.clipboard.write = copied.append
    for colour in (MAGENTA, MAGENTA, CYAN):
        Image.new("RGB", (8, 8), colour).save(tmp_path / "hen.png")
        driver.shell.screens.go("dropped", [str(tmp_path / "hen.png")])
    assert copied == ['picture = "hen.png"'] * 2 + ['picture = "hen-2.png"'] and driver.screen == "AsText"
    assert Image.open(story.with_name("hen.png")).getpixel((0, 0)) == MAGENTA
