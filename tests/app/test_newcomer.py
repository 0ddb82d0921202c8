"""What a first playthrough needs in order to make sense."""

import pytest

from greenhouse.art.canvas import Rect
from tools.driver import Driver
from tools.samples import award, recorded_wins


def on_screen(driver):
    return dict(driver.lines())


@pytest.mark.parametrize("game", ["Bed 1: Dew Terrace", "Numberweave", "Pill Match"])
def test_each_game_is_two_clicks_from_the_menu(game):
    driver = Driver()
    driver.press(game)
    driver.click(*driver.top.first_focus().rect.centre)
    driver.settle()
    driver.make([driver.top.hints.example or driver.top.game.legal_moves()[0]])
    assert driver.services.profile.in_progress()[0].moves == 1


def test_a_button_with_no_words_says_its_name_and_real_key_when_pointed_at_or_focused():
    driver = Driver()
    driver.services.change_settings(keys={**driver.services.settings.keys, "hint": ("j",)})
    play = driver.play("garden/01")
    assert "Hint (J)" not in on_screen(driver)
    driver.shell.point(*driver.control("Hint").rect.centre)
    assert "Hint (J)" in on_screen(driver)
    play.leave()
    driver.press("Numberweave")
    driver.keys("down")
    assert "Best runs" in on_screen(driver)


def test_a_tooltip_goes_with_the_click_and_comes_back_with_the_pointer():
    driver = Driver()
    driver.play("garden/01")
    x, y = driver.control("Hint").rect.centre
    driver.shell.point(x, y)
    driver.click(x, y)
    driver.shell.point(x + 1, y)
    assert "Hint (H)" not in on_screen(driver)
    driver.shell.point(0, 0)
    driver.shell.point(x, y)
    assert "Hint (H)" in on_screen(driver)


@pytest.mark.parametrize("size", [(800, 600), (1280, 800), (600, 800)])
def test_a_toast_hides_no_cell(size):
    driver = Driver(size)
    play = driver.play("garden/12")
    driver.services.tell("Well done")
    view = play.board.view
    cells = Rect(view.left, view.top, play.level.cols * view.cell, play.level.rows * view.cell)
    assert cells.bottom <= on_screen(driver)["Well done"].y < size[1]


def test_the_win_that_earns_a_booster_says_so():
    driver = Driver()
    results = []
    for bed, stars_before in ("garden/01", []), ("garden/03", [3, 2]):
        award(driver.services.profile, stars_before)
        play = driver.play(bed)
        driver.make(recorded_wins()[bed][1])
        results.append("earned a Trowel" in driver.texts())
        play.leave()
    assert results == [False, True]
