"""Lists that come a page at a time, and the prompt."""

import shutil

import pytest

from greenhouse.app.transfer.chooser import choose
from greenhouse.levels.packs import own_packs
from greenhouse.ui.prompt import Prompt, accept_anything
from tests.workshop.editing import pack_in
from tools.driver import Driver
from tools.samples import FIXTURES, win


@pytest.fixture
def driver():
    driver = Driver((800, 600))
    yield driver
    driver.shell.close()


def my_beds(driver, home):
    pack_in(home / "levels", None, *"abcdefghi")
    driver.press("My beds")
    return "Page 1 of 2", "Page 2 of 2"


def shelf(driver, home):
    pack_in(home / "levels" / "long", None, *"abcdefghijklm")
    driver.shell.screens.go("shelf", *own_packs(driver.services.catalog))
    return "More", "More"


def chooser(driver, home):
    (folder := home / "Downloads").mkdir()
    for number in range(11):
        shutil.copy(FIXTURES / "replay-v1.json", folder / f"{number}.json")
    choose(driver.services, "replay", folder)
    while driver.screen == "Waiting":
        driver.run(0.1)
    return "Page 1 of 2", "Page 2 of 2"


def past_games(driver, home):
    for _ in range(11):
        win(driver.services.profile)
    driver.shell.screens.go("past_games", "garden/01")
    return "Older", "Newer"


@pytest.mark.parametrize("open_list", [my_beds, shelf, chooser, past_games])
def test_a_turned_page_starts_at_its_top_and_the_focus_stays_on_the_button(driver, home, open_list):
    forward, back = open_list(driver, home)
    screen = driver.top
    first_page = [control.name for control in screen.controls()]
    screen.set_focus(driver.control(forward))
    screen.wheel(-5)
    driver.keys("enter")
    assert screen.focus.name == back and len(screen.controls()) < len(first_page)
    assert not (screen.scroll and screen.scroll.offset)
    driver.keys("enter")
    assert screen.focus.name == forward and [control.name for control in screen.controls()] == first_page


def test_typing_into_a_full_prompt_loses_none_of_its_text(driver):
    driver.shell.screens.push(prompt := Prompt(driver.services, "Name", "Rose bed", accept_anything, 10))
    driver.run(0.1)
    prompt.edit("home")
    prompt.type("My own ")
    assert prompt.text == "MyRose bed"
