from datetime import UTC, datetime

import pytest

from greenhouse.bots.trials import conclude
from greenhouse.play.figures import WHOLE, of_whole_game
from greenhouse.progress.playing_on import play_on
from tools.driver import Driver
from tools.samples import FAR_GOAL, level_text, state


@pytest.fixture
def lost(home):
    driver = Driver()
    (path := home / "short.toml").write_text(level_text(keys=FAR_GOAL, moves=5))
    play = driver.play(str(path))
    positions = []
    while moves := play.game.legal_moves():
        positions.append(state(play.game))
        driver.make(moves[:1])
    assert driver.screen == "ResultCard"
    return driver, play, positions


def worked_out(driver):
    while not driver.top.done:
        driver.shell.update(0.02)
    return driver.top.review


def test_the_review_fills_in_over_many_frames_from_the_result_card_or_past_games(lost):
    driver, play, _ = lost
    driver.press("Review")
    driver.shell.update(0.02)
    assert not driver.top.done and "Looking at move 1 of 5" in [text for text, _ in driver.lines()]
    review = worked_out(driver)
    assert str(review.accuracy) in [text for text, _ in driver.lines()]
    driver.shell.screens.go("past_games", play.session.saved.level)
    driver.press("Review")
    assert worked_out(driver).moves == review.moves


def test_a_turning_point_shows_the_better_move_and_is_played_on_from_as_an_assisted_game(lost):
    driver, play, positions = lost
    driver.press("Review")
    move = worked_out(driver).turning_points[-1].move
    driver.press(f"Move {move.number}")
    shown = driver.top
    driver.press("Show better")
    shown.board.hurry()
    assert state(shown.game) != positions[move.number - 1]
    driver.run(2)
    assert state(shown.game) == positions[move.number - 1]
    driver.press("Play on")
    driver.run(0.2)
    again = driver.top
    assert (
        state(again.game) == positions[move.number - 1]
        and again.board.marks.hinted == move.weighed.best.cells
    )
    assert again.session.saved.assisted
    assert [name for name in again.session.figures if not name.startswith(WHOLE)] == []
    driver.make([move.weighed.best])
    assert again.session.figures["moves"] == 1
    assert of_whole_game(again.session.figures)["moves"] == move.number
    assert driver.services.profile.latest(play.session.saved.level, 9)[-1].id == play.session.saved.id


@pytest.mark.parametrize(
    ("name", "level"), [("weave/daily", "weave/daily/2027-01-01"), ("garden/year", "garden/year")]
)
def test_playing_on_earns_nothing_in_a_daily_or_in_a_game_without_undo(name, level):
    driver = Driver()
    profile = driver.services.profile
    profile.clock = lambda: datetime(2027, 1, 1, tzinfo=UTC)
    session = driver.play(name).session
    session.play(session.game.legal_moves()[0])
    profile.clock = lambda: datetime(2027, 1, 5, tzinfo=UTC)
    saved = conclude(play_on(profile, session.replay(), 1, driver.services.catalog)).saved
    assert (saved.level, saved.ranked, saved.position) == (level, False, 1)
