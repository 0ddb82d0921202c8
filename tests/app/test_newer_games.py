"""The Year, Zen and Lamplight on screen."""

from dataclasses import replace

import pytest

from greenhouse import Wait, load_level, parse_level
from greenhouse.components.events import Reshuffled
from greenhouse.levels.lesson import lesson_of
from greenhouse.modding import Score, Triggered, cells_of
from greenhouse.play.session import Session
from greenhouse.ui.describe import describe
from tools.driver import Driver
from tools.samples import state, year_text


def drawn(driver):
    return " ".join(text for text, _ in driver.lines())


def at_an_offer(section=""):
    driver = Driver()
    play = driver.play(parse_level(year_text(f'grafts = ["dusk", "lens", "peat"]\n{section}', 1)), 1)
    driver.make(play.game.legal_moves()[:1])
    driver.run(1)
    return driver, play


def test_a_graft_is_picked_from_its_card_and_the_almanac_keeps_those_that_were_offered():
    driver, play = at_an_offer()
    assert "March's harvest is in" in driver.texts()
    driver.press("Dusk")
    driver.settle()
    assert driver.top is play and play.game.status()["grafts"] == ["dusk"] and "Dusk" in drawn(driver)
    driver.play("garden/01").pause()
    driver.press("Almanac")
    driver.press("All grafts")
    assert "Peat" in driver.texts() and "Rainbow" not in driver.texts()


def test_a_click_straight_after_a_pick_only_hurries_it_and_the_pause_key_works_on_the_card():
    driver, play = at_an_offer()
    driver.keys("p")
    assert driver.screen == "PauseCard"
    driver.shell.screens.pop()
    play.act("confirm")
    driver.top.pick("dusk")
    play.press(*driver.pixel((0, 0)))
    assert driver.top is play and play.game.status()["grafts"] == ["dusk"]


def test_an_offer_can_be_put_aside_and_is_still_there_after_quitting():
    driver, play = at_an_offer()
    driver.keys("escape")
    driver.run(2)
    assert driver.top is play
    driver.click_cells((0, 0))
    assert driver.screen == "GraftOffer"
    driver.shell.close()
    driver = Driver()
    driver.shell.games.resume(driver.services.profile.in_progress()[0].id)
    driver.run(2)
    assert driver.screen == "GraftOffer" and state(driver.top.controller.game) == state(play.game)


def test_with_no_room_a_second_card_asks_which_to_give_up_and_a_hint_marks_both():
    driver, play = at_an_offer('most_grafts = 1\nstart_with = ["glow_worm"]')
    driver.keys("h")
    driver.run(0.1)
    (marked,) = (control for control in driver.top.controls() if getattr(control, "hinted", False))
    driver.press(marked.name)
    assert driver.control("Glow-worm").hinted
    driver.press("Glow-worm")
    assert driver.top is play
    driver.settle()
    assert play.game.status()["grafts"] == [marked.name.lower()]


def test_the_hud_says_what_each_graft_added():
    driver = Driver()
    play = driver.play(parse_level(year_text('start_with = ["sunrise", "lens"]', 10**9)), 1)
    tap = play.game.legal_moves()[-1]
    driver.click_cells(*tap.cells)
    driver.settle()
    added = sum(event.points for event in play.game.world.turn_events(Triggered) if event.graft == "lens")
    assert added > 0 and f"+{added:,}" in drawn(driver)


def test_a_win_opens_the_next_climate_and_no_more():
    driver = Driver()
    level = replace(parse_level(year_text(harvest=1)), origin="garden/year")
    session = Session.start(level, 1, driver.services.profile.now())
    while moves := session.game.legal_moves():
        session.play(moves[0])
    driver.press("A Year")
    assert [control.name for control in driver.top.controls()].count("Play") == 1
    driver.services.profile.finish(session)
    driver.services.screens.refresh()
    assert [control.name for control in driver.top.controls()].count("Play") == 2


def test_a_copied_seed_gives_a_friend_the_same_year():
    driver, board = Driver(), []
    driver.services.clipboard.write, driver.services.clipboard.read = board.append, lambda: board[-1]
    play = driver.play("garden/year2")
    play.pause()
    driver.press("Copy the seed")
    driver.services.screens.home()
    driver.press("A Year")
    driver.press("Play a seed")
    driver.press("OK")
    assert driver.screen == "IntroCard" and state(driver.top.game) == state(play.game)
    assert not driver.top.session.saved.ranked


@pytest.mark.parametrize("name", ["garden/year", "garden/zen", "garden/timed"])
def test_the_first_game_has_a_lesson_with_a_tap_and_the_second_a_fresh_deal(name):
    driver = Driver()
    play = driver.shell.games.begin(level := load_level(name), intro=False, teach=True)
    for step in lesson_of(level):
        driver.settle()
        driver.run(0.3)
        assert play.presenter.guide.step == step and play.controller.time_left in (None, 90)
        driver.drag(*step.move.cells)
    driver.settle()
    assert not play.presenter.guide.teaching and play.session.figures["fired"]
    assert driver.shell.games.begin(level, teach=True).session.saved.setup.seed != level.random_seed


def test_zens_pointer_and_scenery_follow_its_shape():
    driver = Driver()
    play = driver.play("garden/zen", 2)
    play.game.world.put(Score(40_000))
    before = play.scenery()
    driver.make(play.game.legal_moves()[:1])
    after = play.scenery()
    assert after.bed.cells == play.game.level.cells != before.bed.cells and after.setting != before.setting
    assert play.board.mismatches() == []
    (closed, *_) = cells_of(before.bed.cells & ~after.bed.cells)
    assert play.board.cell_at(*driver.pixel(closed)) is None


@pytest.fixture
def lamplight():
    driver = Driver()
    play = driver.play("garden/timed", 3)
    driver.make(play.game.legal_moves()[:1])
    return driver, play


def test_the_bed_is_hidden_and_the_clock_stands_while_paused_or_out_of_focus(lamplight, monkeypatch):
    driver, play = lamplight
    draws = []
    monkeypatch.setattr(play.board, "draw", draws.append)
    for stop, go_on in (
        (play.pause, driver.shell.screens.pop),
        (driver.shell.lose_focus, driver.shell.gain_focus),
    ):
        stop()
        left = play.controller.time_left
        driver.run(2)
        assert "The bed is covered" in drawn(driver) and (play.controller.time_left, draws) == (left, [])
        go_on()
    driver.run(1)
    driver.lines()
    assert play.controller.time_left == pytest.approx(left - 1, abs=0.01) and draws


def test_a_slow_frame_a_cascade_and_a_hint_cost_no_oil(lamplight):
    driver, play = lamplight
    left = play.controller.time_left
    driver.shell.update(5)
    assert play.controller.time_left == pytest.approx(left - 0.1)
    driver.keys("h")
    while play.hints.busy:
        driver.shell.update(0.1)
    driver.drag(*play.hints.move.cells)
    while not play.board.settled:
        driver.shell.update(0.02)
    assert play.controller.time_left >= left - 0.101


def test_a_saved_lamplight_comes_back_paused(lamplight):
    driver, play = lamplight
    play.leave()
    driver.shell.games.resume(play.session.saved.id)
    assert driver.screen == "PauseCard"


def end_run(driver):
    driver.top.pause()
    drawn(driver)
    driver.press("End run")
    driver.press("End run")


def test_a_run_is_set_against_the_best_before_it():
    first = (driver := Driver()).play("garden/timed")
    driver.make(first.game.legal_moves()[:1])
    end_run(driver)
    assert "Your first best score" in driver.texts() and "covered" not in drawn(driver)
    second = driver.play("garden/timed")
    second.controller.play(Wait(1))
    end_run(driver)
    assert f"{first.game.score:,} short of your best" in driver.texts()


def test_playing_on_waits_for_a_move_and_shows_the_whole_game_but_counts_it_once(lamplight):
    driver, play = lamplight
    for _ in range(3):
        driver.run(1)
        driver.make(play.game.legal_moves()[:1])
    end_run(driver)
    driver.press("Review")
    while not driver.top.done:
        driver.shell.update(0.02)
    move = driver.top.review.turning_points[-1].move
    driver.shell.games.play_on(play.session.replay(), move)
    driver.run(0.2)
    left = (again := driver.top).controller.time_left
    driver.run(3)
    assert again.controller.time_left == left < 90
    driver.make([move.weighed.best])
    end_run(driver)
    shown = [text for text, _ in driver.lines()]
    assert shown[shown.index("Moves") + 1] == str(move.number) != "1"
    assert driver.services.profile.totals("lamplight")["moves"][0] == 4 + 1


def test_a_plain_gem_is_described_by_its_own_rule(lamplight):
    assert "Line up three" in describe(lamplight[1].game.world, (7, 0))


def test_a_cascade_that_is_ended_at_its_limit_leaves_the_picture_true():
    driver = Driver()
    keys = 'colours = ["ruby", "azure", "jade"]'
    play = driver.play(parse_level(year_text('start_with = ["furrow", "firefly_jar"]', 10**12, keys)), 2)
    driver.make(play.game.legal_moves()[:1])
    assert play.game.world.turn_events(Reshuffled) and play.board.mismatches() == []
