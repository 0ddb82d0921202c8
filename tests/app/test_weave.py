"""Numberweave in the window, and what brings a player back."""

from datetime import UTC, date, datetime, timedelta, timezone
from types import SimpleNamespace

import msgspec
import pytest

from greenhouse import Weave
from greenhouse.app.platform.controllers import Controllers
from greenhouse.catalog import BUILT_IN
from greenhouse.ecs.cells import cells_of
from greenhouse.formats.states import save_state
from greenhouse.modes.weave.bots import longest
from greenhouse.modes.weave.sounds import FOLD, LINK
from greenhouse.progress.achievements import open_palettes
from greenhouse.progress.daily import DailyBests, longest_streak, streak
from greenhouse.sound.effects import TRACE
from greenhouse.testing import Bench
from tests.support import census
from tools.driver import Driver
from tools.samples import state

FLAT = " / ".join(["_ _ _ _ _"] * 2 + ["1 1 1 1 1"] * 3)


def on_board(tiles=FLAT, driver=None):
    driver = driver or Driver()
    play = driver.play("weave/zen")
    world = play.board.game.world
    world.despawn("pieces", *cells_of(world.where("pieces")))
    world.spawn(*census(Bench(tiles, level='mode = "weave"').world).values())
    steps = play.session.saved.steps
    steps[0] = msgspec.structs.replace(steps[0], state=save_state(world))
    play.board.refresh()
    driver.settle()
    return driver, play.board.marks


def hold(driver, *cells):
    driver.top.press(*driver.pixel(cells[0]))
    for cell in cells[1:]:
        driver.top.drag(*driver.pixel(cell))


def test_one_motion_event_across_five_tiles_adds_all_five():
    driver, marks = on_board()
    hold(driver, (2, 0), (2, 4))
    assert marks.path == tuple((2, col) for col in range(5))


@pytest.mark.parametrize("wobble", [-0.18, 0, 0.18])
def test_a_diagonal_catches_no_tile_beside_it(wobble):
    driver, marks = on_board()
    hold(driver, (2, 0), (2.5 + wobble, 0.5 - wobble), (3, 1), (4, 2))
    assert marks.path == ((2, 0), (3, 1), (4, 2))


def test_going_back_shortens_the_path_and_one_tile_escape_or_lost_focus_cancels():
    driver, marks = on_board()
    hold(driver, (2, 0), (2, 2), (2, 1))
    assert marks.path == ((2, 0), (2, 1))
    for cancel in (
        lambda: driver.keys("escape"),
        driver.shell.lose_focus,
        lambda: driver.top.drag(*driver.pixel((2, 0))),
    ):
        hold(driver, (2, 0), (2, 1))
        cancel()
        driver.top.release(*driver.pixel((2, 0)))
        driver.settle()
        assert (driver.top.game.score, marks.path) == (0, ())


def test_keys_trace_with_diagonals_of_their_own_or_two_arrows_at_once():
    driver, marks = on_board()
    driver.top.gesture.cursor = (2, 0)
    driver.keys("space", "c", "right")
    for key in ("up", "right"):
        driver.shell.key_down(key)
    driver.keys("up")
    assert marks.path == ((2, 0), (3, 1), (3, 2), (2, 3))
    driver.keys("space")
    driver.settle()
    assert driver.top.game.score == 9 * 4 * 10


def test_a_d_pad_that_rolls_into_a_diagonal_makes_one_step():
    driver, marks = on_board()
    pad = Controllers(driver.shell.key_down, driver.shell.key_up, lambda: driver.top.diagonals)
    driver.top.gesture.cursor = (2, 0)
    driver.keys("pad:a")
    for x, y in ((1, 0), (1, -1), (0, -1), (0, 0), (1, 0), (0, 0)):
        pad.on_dpad_motion(None, SimpleNamespace(x=x, y=y))
        driver.run(1 / 30)
    driver.run(0.2)
    assert marks.path == ((2, 0), (3, 1), (3, 2))


def test_ticks_rise_along_a_path_and_the_thump_grows_with_the_chain():
    driver, _ = on_board("_ _ _ / _ 3 _ / 1 1 2 / 5 4 1")
    heard, felt = [], []
    driver.services.feedback.speaker = lambda sound, rise, volume: heard.append((sound, rise))
    driver.services.feedback.motor = lambda strength, seconds: felt.append(strength)
    driver.make([Weave(((2, 0), (2, 1)))])
    assert heard[:6] == [(TRACE, 0), (TRACE, 1), (FOLD, 0), (LINK, 1), (LINK, 2), (LINK, 3)]
    assert felt[:6] == sorted(set(felt[:6]))


@pytest.mark.parametrize("name", ["weave/endless", "weave/daily", "weave/zen"])
def test_continue_picks_a_run_up_exactly(name):
    driver = Driver()
    play = driver.play(name)
    for _ in range(9):
        driver.make([longest(play.game, 4)])
        driver.draw()
        assert play.board.mismatches() == []
    assert play.session.can_undo == (name == "weave/zen")
    driver.shell.close()
    again = Driver()
    again.keys("enter")
    for game in (play.game, again.top.game):
        for _ in range(10):
            game.play(longest(game, 3))
    assert state(again.top.game) == state(play.game)


def test_a_zen_run_is_ended_from_the_pause_menu_and_joins_the_best_runs_with_its_replay():
    driver = Driver()
    play = driver.play("weave/zen")
    driver.make([longest(play.game, 4)])
    driver.keys("escape")
    driver.press("End run")
    driver.press("End run")
    for button in ("Leave", "Numberweave"):
        driver.press(button)
    assert driver.services.profile.in_progress() == []
    [control for control in driver.top.controls() if control.name == "Best runs"][-1].act("confirm")
    driver.press("Watch again")
    driver.run(4)
    assert state(driver.top.game) == state(play.game)


def test_a_restart_asks_first_then_files_the_run_and_deals_a_new_stack():
    driver = Driver()
    play = driver.play("weave/endless")
    driver.make([longest(play.game, 4)])
    driver.keys("r", "escape")
    assert driver.top is play
    driver.keys("r")
    driver.press("Restart")
    assert [result.score for result in driver.services.profile.best("weave/endless", 10)] == [play.game.score]
    assert driver.top.session.saved.setup.seed != play.session.saved.setup.seed


def test_the_coach_teaches_the_first_run_and_again_on_request():
    driver, lessons = Driver(), []
    driver.shell.games.open("weave/zen")
    driver.keys("enter")
    for _ in range(6):
        driver.settle()
        lessons.append(driver.top.presenter.caption())
        driver.make([longest(driver.top.game, 2)])
    assert (len(set(lessons)), lessons[-1]) == (6, "")
    driver.keys("escape")
    driver.press("Teach me again")
    assert driver.top.presenter.caption() == lessons[0]


def at(driver, moment):
    driver.services.profile.clock = lambda: moment


def daily_run(driver, finish=True):
    play = driver.play("weave/daily")
    driver.make([longest(play.game, 3)])
    if finish:
        driver.services.profile.finish(play.session)
    play.leave()
    return play


def test_the_daily_board_is_that_of_the_utc_date_in_any_time_zone():
    driver = Driver()
    at(driver, datetime(2031, 3, 1, 8, tzinfo=timezone(timedelta(hours=13))))
    assert driver.play("weave/daily").session.saved.setup.seed == 20310228


def test_a_run_left_at_midnight_counts_for_its_own_day_and_can_be_finished_after_todays():
    driver = Driver()
    profile = driver.services.profile
    at(driver, datetime(2031, 3, 1, 23, 59, tzinfo=UTC))
    left = daily_run(driver, finish=False)
    at(driver, datetime(2031, 3, 2, 0, 1, tzinfo=UTC))
    driver.run(0.1)

    def bests():
        return {day.day: best.score for day, best in DailyBests(profile, BUILT_IN, "weave/daily").items()}

    assert bests() == {1: left.game.score}
    todays = daily_run(driver)
    driver.press("Numberweave")
    assert "The next daily comes in 23 h 59 min" in driver.texts()
    driver.press("Finish the game of 2031-03-01")
    play = driver.top
    driver.make([longest(play.game, 3)])
    play.controller.end()
    assert bests() == {1: play.game.score, 2: todays.game.score} and play.game.score > left.game.score
    assert profile.totals("weave")["games"][0] == 2 and profile.in_progress() == []


def test_a_clock_set_back_loses_no_day_and_counts_none_ahead():
    driver = Driver()
    for day in (1, 2, 3, 5, 2):
        at(driver, datetime(2031, 3, day, 12, tzinfo=UTC))
        daily_run(driver)
    days = DailyBests(driver.services.profile, BUILT_IN, "weave/daily")
    assert [streak(days, date(2031, 3, day)) for day in range(1, 8)] == [1, 2, 3, 3, 1, 1, 0]
    assert longest_streak(days) == 3


def test_the_summary_is_shown_and_copied_and_a_missing_clipboard_is_no_error():
    driver, copied = Driver(), []
    at(driver, datetime(2031, 3, 1, tzinfo=UTC))
    daily_run(driver)
    driver.press("Numberweave")
    driver.press("Calendar")
    for write in (lambda text: 1 / 0, copied.append):
        driver.services.clipboard.write = write
        driver.press("Copy")
    assert copied[0].startswith("Numberweave 2031-03-01") and copied[0] in driver.texts()


def test_an_achievement_brings_a_toast_and_a_palette():
    driver, _ = on_board("_ _ _ / _ 3 _ / 1 1 2 / 5 4 1")
    assert open_palettes(driver.services.profile) == ["prism", "signal"]
    driver.make([Weave(((2, 0), (2, 1)))])
    assert any("Aurora palette" in text for text, _ in driver.services.toasts.waiting)
    assert open_palettes(driver.services.profile) == ["prism", "signal", "aurora"]
