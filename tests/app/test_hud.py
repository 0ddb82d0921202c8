"""The frame-stats HUD and `greenhouse profile`."""

import json
import re
import sys

import pytest

from greenhouse import hint, parse_level
from greenhouse.ui import profiler
from greenhouse.ui.ambient_motion import FADE_OUT
from greenhouse.ui.screen import Pace
from tests.support import command
from tools.driver import Driver, Proofreader
from tools.samples import level_text, state


@pytest.fixture
def driver():
    opened = Driver()
    yield opened
    opened.shell.close()


def reading(driver):
    driver.shell.draw(Proofreader())
    driver.run(0.3)
    return "\n".join(" ".join(text.split()) for text, _ in driver.lines())


@pytest.mark.parametrize(
    ("level", "systems"),
    [
        ("garden/12", "swap .* gravity .* creep"),
        ("weave/zen", "fold .* rise"),
        ("pills/week", "match .* dose"),
    ],
)
def test_each_game_lists_its_systems_in_schedule_order(driver, level, systems):
    driver.keys("f3")
    driver.play(level)
    assert re.search(
        f"(?s)frames a second.*entities.*in order.*{systems.replace(' ', '')}.*mirror.*render",
        reading(driver),
    )


def test_hidden_it_records_nothing(driver):
    driver.play("garden/01")
    assert not driver.services.profiler.frames


def test_a_slow_system_in_a_mod_stands_out_and_its_frame_can_be_held_and_traced(home, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(profiler, "perf_counter", lambda: now.append(now[-1] + 1e-5) or now[-1])
    (home / "mods").mkdir(parents=True)
    (home / "mods/slug.py").write_text(
        "from greenhouse.modding import *\ndef dawdle(world):\n    NOW.append(NOW[-1] + 0.05)\n"
        "MOD = Mod(name='slug', version='1', api=1, systems=(System(dawdle, 'upkeep', 'act'),))"
    )
    driver = Driver()
    sys.modules["greenhouse_mod_slug"].NOW = now
    play = driver.play("garden/01")
    driver.keys("f3")
    driver.run(0.1)
    driver.make([hint(play.game)])
    driver.keys("f2", "f10")
    assert re.search(r"(?s)HOLDING.*slug.dawdle 50\.", reading(driver))
    slowest = max(
        (
            e
            for e in json.loads((home / "traces/frames.json").read_text())["traceEvents"]
            if e["cat"] == "system" and e["name"] != "take_move"
        ),
        key=lambda e: e["dur"],
    )
    assert (slowest["name"], slowest["ph"], round(slowest["dur"], -3)) == ("slug.dawdle", "X", 50_000)
    driver.keys("f2")
    driver.run(15)
    assert re.search(r"slowest system.*\nslug.dawdle 50\.", reading(driver)), (
        "it is still there after 300 idle frames"
    )
    driver.shell.close()


def test_a_paused_turn_is_stepped_by_frame_system_and_beat_to_the_same_end(driver):
    play = driver.play("garden/12")
    twin, move = play.game.fork(), play.game.legal_moves()[0]
    twin.play(move)
    driver.keys("f3", "f4", "f6")
    driver.drag(*move.cells)
    assert "next swap: swap" in reading(driver)
    driver.keys("f9")
    assert "next swap: boost" in reading(driver)
    driver.keys("f8", "f9")
    assert re.search(r"(?s)next clear: form_specials.*groups \d \w+.*sprites agree", reading(driver))
    before = play.board.clock.now
    driver.keys("f7")
    assert play.board.clock.now - before == pytest.approx(1 / 60)
    driver.keys(*["f9"] * 7, "f3")
    driver.settle()
    assert (state(play.game), play.session.saved.position, play.board.mismatches()) == (state(twin), 1, [])


def test_the_board_page_shows_a_cell_and_notices_a_false_index(driver):
    play = driver.play("garden/07")
    driver.keys("f3", "f4")
    driver.shell.point(*driver.pixel((3, 3)))
    assert re.search(rf"(?s)seed {play.level.random_seed}.*cell \(3, 3\).*Kind\(name=", reading(driver))
    play.board.game.world._index.remove("pieces", (3, 3))
    assert "FAULT: the index differs" in reading(driver)


def test_a_game_that_was_dealt_again_sets_no_record(driver):
    before = driver.play("garden/01").game.layers()
    driver.keys("f3", "ctrl+d")
    game = driver.top.game
    assert game.layers() != before
    driver.settle()
    while game.outcome == "playing":
        driver.make([hint(game)])
    record = driver.services.profile.record("garden/01")
    assert (record.games, record.stars, record.score) == (1, 0, None)


def test_low_quality_is_chosen_for_software_drawing_unless_the_player_says_otherwise(driver):
    chosen = []
    for in_software, quality in ((False, "auto"), (True, "auto"), (True, "high"), (False, "low")):
        driver.services.in_software = in_software
        driver.services.change_settings(quality=quality)
        chosen.append(driver.services.thrifty)
    assert chosen == [False, True, False, True]


def test_nothing_is_drawn_behind_a_still_dialog(driver):
    driver.play("garden/01")
    assert driver.shell.pace() == Pace.AMBIENT
    driver.keys("p")
    driver.run(FADE_OUT + 0.1)
    driver.draw()
    driver.run(1)
    assert not driver.shell.screens.dirty


def test_the_profile_command_reports_frames_and_leaves_the_profile_alone(x_display, home):
    figures = json.loads(command("profile", "pills/week", "--moves", 3, "--json").stdout)
    assert 0 < figures["python_ms"]["p50"] <= figures["python_ms"]["p99"] <= figures["python_ms"]["max"]
    assert 2 <= figures["draw_calls_max"] <= 25 and figures["systems"]["gravity"]["max"] > 0
    assert not (home / "profile.sqlite").exists()


def test_each_of_a_mods_functions_has_a_row_of_its_own(home, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(profiler, "perf_counter", lambda: now[-1])
    (home / "mods").mkdir(parents=True)
    (home / "mods/slug.py").write_text(
        "from greenhouse.modding import *\ndef count(world, goal, before):\n    NOW.append(NOW[-1] + 0.05)\n    return 0\n"
        "GOAL = GoalType(name='slow', read=lambda table, level: Goal('slow', 1), measure=count, text=lambda goal, title: '')\n"
        "TWINS = System(lambda world: None, 'upkeep', 'act'), System(lambda world: None, 'upkeep', 'act')\n"
        "MOD = Mod(name='slug', version='1', api=1, goals=(GOAL,), systems=TWINS)"
    )
    driver = Driver()
    sys.modules["greenhouse_mod_slug"].NOW = now
    play = driver.play(parse_level(level_text(keys='goals = [{type = "slow"}]'), driver.services.catalog))
    driver.keys("f3")
    driver.run(0.1)
    driver.make(play.game.legal_moves()[:1])
    runs = driver.services.profiler.runs
    assert (min(runs["slug.count"]), max(runs["objective"])) == pytest.approx((0.05, 0))
    assert {"slug.line6", "slug.line6#2"} <= runs.keys()
    driver.shell.close()
