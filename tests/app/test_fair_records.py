import pytest

from greenhouse import hint, load_level
from greenhouse.play import hint_search
from greenhouse.progress.daily import DailyBests
from tools.driver import Driver
from tools.samples import recorded_wins, resumed, win


def ask(driver):
    driver.keys("h")
    while driver.top.hints.busy:
        driver.run(0.04)
    driver.run(0.04)


def said(driver):
    return sum("counts as assisted" in text for text, _ in driver.services.toasts.waiting)


@pytest.mark.parametrize("level", ["garden/12", "weave/daily", "pills/week"])
def test_an_idle_nudge_is_some_legal_move_that_no_bot_chose(level, monkeypatch):
    monkeypatch.setattr(hint_search, "think", pytest.fail)
    driver = Driver()
    play = driver.play(level)
    while driver.top is not play:
        driver.keys("enter")
    driver.run(9, dt=0.1)
    assert play.board.marks.hinted in [move.cells for move in play.game.legal_moves()]
    assert play.board.marks.faint and not play.session.saved.assisted


def test_a_hint_in_a_daily_is_the_good_one_says_once_that_it_assists_and_is_saved_at_once():
    driver = Driver()
    play, profile = driver.play("weave/daily"), driver.services.profile
    driver.make(play.game.legal_moves()[:1])
    driver.run(9, dt=0.1)
    ask(driver)
    assert play.board.marks.hinted == hint(play.game).cells and said(driver) == 1
    assert resumed(profile, "weave/daily").saved.assisted
    driver.services.toasts.waiting.clear()
    driver.make([play.hints.move])
    ask(driver)
    play.controller.end()
    assert not said(driver) and not DailyBests(profile, driver.services.catalog, "weave/daily")


@pytest.mark.parametrize("level", ["garden/01", "pills/week"])
def test_a_hint_is_free_where_no_record_is_at_stake(level):
    driver = Driver()
    play = driver.play(level)
    while driver.top is not play:
        driver.keys("enter")
    ask(driver)
    assert not (play.session.saved.assisted or said(driver))


@pytest.mark.parametrize("undo", [False, True])
def test_a_hint_against_a_best_score_sets_no_new_one_and_leaves_the_stars_gold(undo):
    driver = Driver()
    profile = driver.services.profile
    first = win(profile)
    play = driver.play("garden/01")
    profile.db.execute("DELETE FROM games WHERE id = ?", (first.saved.id,))
    ask(driver)
    if undo:
        driver.make(play.game.legal_moves()[:1])
        driver.keys("u")
    driver.make(recorded_wins()["garden/01"][1])
    record = profile.record("garden/01")
    assert (record.stars, record.gold_stars, record.score) == (3, 0 if undo else 3, None)


def test_a_hint_takes_the_place_of_the_coachs_path():
    driver = Driver()
    play = driver.shell.games.begin(load_level("weave/endless"), seed=1, intro=False, teach=True)
    driver.settle()
    assert play.board.marks.hinted not in ((), hint(play.game).cells)
    ask(driver)
    assert play.board.marks.hinted == hint(play.game).cells


def test_word_of_a_hint_is_not_shown_over_the_next_game():
    driver = Driver()
    driver.play("weave/endless")
    ask(driver)
    assert said(driver)
    driver.keys("r")
    assert not said(driver)
