"""A well-used home folder, made by release 0.1.0. Beside it is what that release read from it, and played on to."""

import json
import shutil
import subprocess
import sys
from functools import partial

import pytest

from greenhouse import Game, load_level, load_mods
from greenhouse.catalog import BUILT_IN
from greenhouse.formats.replays import first_difference, move_of, read_replay
from greenhouse.modes.garden.restoration import Restoration
from greenhouse.progress.achievements import achievements, earned
from greenhouse.progress.campaign import Campaign
from greenhouse.progress.daily import DailyBests
from greenhouse.storage.exports import read_export
from greenhouse.storage.profile import Profile
from greenhouse.storage.transfer import import_profile
from greenhouse.workshop.document import Document
from tools.driver import Driver
from tools.samples import FIXTURES, add_shared

THEN = json.loads((FIXTURES / "home-v1.json").read_text())


@pytest.fixture(autouse=True)
def unpacked(home):
    shutil.unpack_archive(FIXTURES / "home-v1.zip", home)


def assert_whole(profile):
    catalog = load_mods()
    results = profile.results("ORDER BY finished")
    assert [[game.level, game.outcome, game.score, game.stars] for game in results] == THEN["results"]
    assert {first_difference(profile.replay(game.id), catalog) for game in results} == {None}
    assert sorted(filter(partial(earned, profile), achievements())) == THEN["achievements"]
    assert Campaign(profile, BUILT_IN).boosters_in_hand(catalog.boosters, ()) == THEN["boosters"]
    assert {name: sorted(map(str, DailyBests(profile, BUILT_IN, name))) for name in THEN["dailies"]} == THEN[
        "dailies"
    ]
    assert {game.level: profile.resume(game.id, catalog).game.layers() for game in profile.in_progress()} == {
        level: save["board"] for level, save in THEN["saves"].items()
    }


def test_the_profile_opens_whole(profile, told):
    assert_whole(profile)
    assert told == []


def test_its_export_brings_all_of_it_to_an_empty_profile(home, tmp_path):
    profile = Profile(print, folder=tmp_path / "other")
    import_profile(profile, read_export(home / "export.json"))
    assert_whole(profile)
    profile.close()


@pytest.mark.parametrize("level", THEN["saves"])
def test_each_save_plays_on_in_the_game_exactly_as_it_did(level):
    save, driver = THEN["saves"][level], Driver()
    driver.shell.games.resume(driver.services.profile.saved_game(level).id)
    play = driver.top
    session, start = play.session, play.session.saved.position
    assert session.can_redo == save["redo"]
    for line in save["moves"]:
        play.board.hurry()
        play.gesture.offer(move_of(line, play.level))
    play.board.hurry()
    assert [step.line for step in session.saved.steps[start + 1 :]] == save["moves"]
    assert (play.game.status(), session.figures) == (save["status"], save["figures"])
    assert first_difference(session.replay(), driver.services.catalog) is None
    driver.shell.close()


def test_its_settings_and_mods_are_in_force():
    driver = Driver()
    driver.run(0.1)
    settings = driver.services.settings
    assert driver.screen == "MainMenu"
    assert (settings.effects, settings.text_size, settings.palette) == (50, 125, "signal")
    assert settings.keys["hint"] == ("j",)
    assert sorted(driver.services.catalog.mod_versions) == ["slime", "starflower", "toadstool"]
    driver.shell.close()


def test_its_replays_codes_and_draft_are_read(home):
    catalog = load_mods()
    replays = [read_replay(path) for path in (home / "replays").iterdir()]
    assert [first_difference(replay, catalog) for replay in replays] == [None] * 4
    for code, name in THEN["codes"].items():
        assert load_level(add_shared(code, catalog)[0], catalog).name == name
    level = Document("garden/03", catalog).level
    assert (level.name, level.moves) == ("Half done", 17)


def test_its_backup_restores_all_of_it(home, told):
    (home / "profile.sqlite").write_bytes(b"damaged" * 1000)
    profile = Profile(told.append)
    assert_whole(profile)
    assert len(told) == 1
    profile.close()


def test_its_own_levels_can_be_played(home):
    catalog = load_mods()
    games = [Game(load_level(path, catalog)) for path in (home / "levels").iterdir()]
    assert [bool(game.play(game.legal_moves()[0])) for game in games] == [True] * 3


def test_its_mod_still_passes_its_own_test(home):
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=home / "mods", capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_all_its_stars_are_there_to_spend():
    best = {}
    for level, _, _, stars in THEN["results"]:
        best[level] = max(stars, best.get(level, 0))
    driver = Driver()
    earned = sum(best.get(bed, 0) for bed in driver.services.campaign.beds)
    assert Restoration(driver.services).to_spend == earned > 0


def test_its_own_levels_keep_their_progress_though_the_folder_has_moved(home):
    driver = Driver()
    driver.press("My beds")
    profile, levels = driver.services.profile, (home / "levels").resolve()
    assert profile.record(str(levels / "root-cellar.toml")).stars == 2
    assert profile.saved_game(str(levels / "slime.toml"))
    assert profile.games_finished() == len(THEN["results"])
