from datetime import UTC, date, datetime

import pytest
from typer.testing import CliRunner

from greenhouse.bots.trials import conclude
from greenhouse.catalog import BUILT_IN
from greenhouse.cli.commands import app
from greenhouse.modes.garden.generator import generate
from greenhouse.progress.daily import DailyBests
from tools.daily_year import checked
from tools.driver import Driver
from tools.samples import state


def on(day):
    driver = Driver()
    driver.services.profile.clock = lambda: datetime(2027, 1, day, 12, tzinfo=UTC)
    return driver


def open_late(driver, daily):
    driver.shell.screens.go("calendar", daily)
    driver.press("2027-01-01")
    driver.press("Play 2027-01-01")
    while driver.screen == "Waiting":
        driver.run(0.04)
    assert "2027-01-01, played late" in driver.texts()


def test_a_past_bed_is_won_late_and_marked_so_and_is_no_part_of_a_streak():
    driver = on(2)
    open_late(driver, "garden/daily")
    while driver.screen != "PlayScreen":
        driver.keys("enter")
    play = driver.top
    for move in conclude(generate(20270101, BUILT_IN)).win:
        play.controller.play(move)
    driver.settle()
    assert play.game.outcome == "won" and "played late" in driver.texts()
    driver.press("Leave")
    assert driver.control("2027-01-01").played == "late" and f"Best: {play.game.score:,}" in driver.texts()
    assert (
        not DailyBests(driver.services.profile, BUILT_IN, "garden/daily")
        and "Days in a row: 0" in driver.texts()
    )
    assert "2027-01-03" not in [control.name for control in driver.top.controls()]


def test_a_past_weave_has_that_days_deal_and_a_save_of_its_own():
    that_day = state(on(1).play("weave/daily").game)
    driver = on(9)
    open_late(driver, "weave/daily")
    driver.keys("enter")
    play = driver.top
    assert state(play.game) == that_day
    driver.make(play.game.legal_moves()[:1])
    play.leave()
    assert driver.services.profile.saved_game("weave/daily") is None
    open_late(driver, "weave/daily")
    driver.press("Continue")
    assert state(driver.top.game) == state(play.game)
    driver.top.restart()
    assert state(driver.top.game) == that_day


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("weave/daily/2026-02-03", ": ok"),
        ("weave/daily/2999-01-01", "not over"),
        ("weave/daily/2026-02-30", "with a date"),
    ],
)
def test_a_past_day_has_a_name_for_the_commands(name, said):
    assert said in CliRunner().invoke(app, ["check", name]).stdout


@pytest.mark.parametrize(
    ("day", "mark"),
    [
        (1, '"bees"'),
        (3, '"shell"'),
        (4, "gates ="),
        (9, '"up"'),
        (10, '"dandelions"'),
        (12, "rills ="),
        (13, "moths ="),
        (16, "trellises ="),
        (21, '"pumpkin"'),
    ],
)
def test_from_february_2027_each_daily_bed_has_one_of_the_later_pieces(day, mark):
    assert mark in checked(date(2027, 2, day)).text
