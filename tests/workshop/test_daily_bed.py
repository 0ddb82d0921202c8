import zlib
from datetime import UTC, date, datetime

import pytest

from greenhouse.bots.trials import conclude
from greenhouse.catalog import BUILT_IN
from greenhouse.modes.garden.generator import generate
from greenhouse.storage.settings import save_settings
from tools.daily_year import checked
from tools.driver import Driver


@pytest.mark.parametrize(
    ("day", "checksum"),
    [(date(2027, 1, 1), 1643203664), (date(2027, 1, 31), 1563450864), (date(2028, 2, 29), 1745253997)],
)
def test_a_date_gives_a_symmetric_winnable_bed_and_always_the_same_one(day, checksum):
    """If this fails, players of two releases would get different beds: raise the generator's version."""
    assert zlib.crc32(checked(day).text.encode()) == checksum


@pytest.mark.parametrize(
    ("day", "checksum"), [(date(2027, 1, 1), 1737522658), (date(2027, 1, 31), 1296629145)]
)
def test_a_days_bed_is_the_one_that_the_first_generator_made_but_for_its_finale_and_stars(day, checksum):
    _, *lines = checked(day).text.splitlines()
    assert "finale = true" in lines
    kept = [line for line in lines if not line.startswith(("finale", "stars"))]
    assert zlib.crc32("\n".join(kept).encode()) == checksum


def open_it(driver, moment):
    driver.services.profile.clock = lambda: moment
    driver.press("Daily bed")
    while driver.screen == "Waiting":
        driver.run(0.04)
    while driver.screen != "PlayScreen":
        driver.keys("enter")
    driver.settle()
    return driver.top


def test_a_win_joins_the_calendar_and_a_retry_after_midnight_opens_the_new_bed():
    save_settings({"mods": {"toadstool": True}})
    driver = Driver()
    play = open_it(driver, datetime(2027, 1, 1, 23, 50, tzinfo=UTC))
    driver.services.profile.clock = lambda: datetime(2027, 1, 2, 0, 10, tzinfo=UTC)
    driver.make(conclude(generate(20270101, BUILT_IN)).win)
    assert "daily bed 2027-01-01" in driver.texts()
    driver.press("Retry")
    while driver.screen == "Waiting":
        driver.run(0.04)
    assert (play.level.random_seed, driver.top.game.level.random_seed) == (20270101, 20270102)


def test_the_editor_starts_from_a_generated_bed():
    driver = Driver()
    driver.press("My beds")
    driver.press("Generate")
    while driver.screen == "Waiting":
        driver.run(0.04)
    assert driver.top.document.changed and driver.top.document.level.goals


def test_a_bed_left_before_midnight_can_be_finished_after_it_and_every_offer_says_when_the_day_turns():
    driver = Driver()
    moves = conclude(generate(20270101, BUILT_IN)).win
    play = open_it(driver, datetime(2027, 1, 1, 23, 55, tzinfo=UTC))
    driver.make(moves[:1])
    play.leave()
    assert "New dailies in 5 min" in driver.texts()
    todays = open_it(driver, datetime(2027, 1, 2, 0, 5, tzinfo=UTC))
    driver.make(todays.game.legal_moves()[:1])
    todays.leave()
    driver.press("Daily bed")
    assert "The next daily comes in 23 h 55 min" in driver.texts()
    driver.press("Finish the game of 2027-01-01")
    driver.make(moves[1:])
    assert "daily bed 2027-01-01" in driver.texts()
    assert [game.id for game in driver.services.profile.in_progress()] == [todays.session.saved.id]
