"""Time, which is played as a move."""

import math

import pytest

from greenhouse import Game, IllegalMove, Wait, load_level, parse_level
from greenhouse.catalog import BUILT_IN
from greenhouse.formats.replays import first_difference, read_replay
from greenhouse.modding import TimeLeft, Waited
from greenhouse.play.session import Session
from tools.driver import Driver
from tools.samples import FAR_GOAL, FIXTURES, level_text, state

TIMED = level_text(keys=f"{FAR_GOAL}\ntime_limit = 10")


def left(game):
    return game.world[TimeLeft].milliseconds


def test_a_wait_runs_the_clock_down_and_spends_no_move():
    game = Game(parse_level(TIMED))
    before = game.layers(), game.moves_left, game.legal_moves()
    assert game.play(Wait(9999)) == [Waited(9999)]
    assert (game.layers(), game.moves_left, game.legal_moves()) == before
    assert Waited(1) in game.play(Wait(500)) and game.outcome == "lost"


@pytest.mark.parametrize("milliseconds", [0, -1, 1.5, "1", True, 3_600_001])
def test_a_wait_is_a_whole_number_of_milliseconds(milliseconds):
    with pytest.raises(IllegalMove, match="whole number"):
        Game(parse_level(TIMED)).play(Wait(milliseconds))


def test_a_level_with_no_clock_takes_no_wait():
    with pytest.raises(IllegalMove):
        Game(load_level("garden/01")).play(Wait(1))


def test_undo_takes_back_a_move_with_the_time_since():
    session = Session.start(parse_level(TIMED), 1, "")
    session.play(Wait(1000))
    before = state(session.game)
    for move in (session.game.legal_moves()[0], Wait(1000), Wait(700)):
        session.play(move)
    session.undo()
    assert (state(session.game), left(session.game)) == (before, 9000)


@pytest.fixture
def timed():
    driver = Driver()
    return driver, driver.play(parse_level(TIMED))


def test_the_clock_starts_with_the_first_move_and_stands_while_paused(timed):
    driver, play = timed
    driver.run(2)
    assert play.controller.time_left == 10
    driver.make(play.game.legal_moves()[:1])
    started = play.controller.time_left
    driver.run(2.5)
    running = play.controller.time_left
    assert started - running == pytest.approx(2.5, abs=0.01)
    assert f"0:0{math.ceil(running)}" in dict(driver.lines())
    driver.keys("p")
    driver.run(2)
    assert play.controller.time_left == running


def test_a_game_that_runs_out_of_time_in_the_window_replays_with_no_clock(timed):
    driver, play = timed
    for _ in range(3):
        driver.make(play.game.legal_moves()[:1])
        driver.run(0.4)
    driver.run(11)
    replay = play.session.replay()
    assert (driver.screen, replay.outcome, play.game.moves_left) == ("ResultCard", "lost", 17)
    assert first_difference(replay, BUILT_IN) is None
    driver.shell.screens.go("replay", replay)
    driver.run(0.1)
    assert "of 3" in driver.texts()


def test_after_an_undo_the_clock_stands_and_redo_brings_back_the_time(timed):
    driver, play = timed
    for _ in range(2):
        driver.make(play.game.legal_moves()[:1])
        driver.run(1.5)
    before = state(play.game), left(play.game)
    driver.keys("u")
    driver.run(3)
    driver.keys("y")
    assert (state(play.game), left(play.game)) == before


def test_a_stored_game_of_taps_waits_walls_and_turned_gravity_still_replays():
    replay = read_replay(FIXTURES / "replay-v1-timed.json")
    assert {line.split()[0].partition(".")[0] for line in replay.moves} == {"swap", "tap", "wait"}
    assert first_difference(replay, BUILT_IN) is None
