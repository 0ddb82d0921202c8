"""The settings page: its groups, sliders, switches and choices."""

from dataclasses import fields

import pytest

from greenhouse.app.screens.settings import grouped
from greenhouse.language.words import words
from greenhouse.ui.settings import Settings, load_settings
from tools.driver import Driver


@pytest.fixture
def driver():
    driver = Driver()
    driver.shell.screens.go("settings")
    driver.look()
    return driver


def along(driver, name, share):
    track = driver.control(name).track
    return track.x + track.width * share, track.centre[1]


def test_every_setting_is_on_the_page_and_down_visits_them_in_reading_order(driver):
    names = {words(f"setting.{setting.name}") for setting in fields(Settings) if setting.name != "keys"}
    visited = []
    for _ in names:
        visited.append(driver.top.focus)
        driver.keys("down")
    assert {entry.name for entry in visited} == names and visited == driver.top.controls()[:-2]
    assert visited[0].rect.right < visited[-1].rect.x


def test_music_goes_under_sound_and_a_setting_in_no_group_is_still_shown():
    groups = grouped(["effects", "music", "weather"])
    assert groups["sound"] == ["music", "effects"] and groups["play"] == ["weather"]


def test_a_slider_follows_the_pointer_until_it_is_let_go(driver):
    page = driver.top
    page.press(*along(driver, "Sound effects", 0.31))
    assert driver.services.settings.effects == 30
    page.drag(5000, 0)
    page.release(5000, 0)
    page.drag(*along(driver, "Sound effects", 0))
    assert driver.services.settings.effects == load_settings(pytest.fail).effects == 100


def test_dragging_the_text_size_is_not_upset_by_the_page_growing(driver):
    start, middle = along(driver, "Text size", 0), along(driver, "Text size", 0.5)
    driver.top.press(*start)
    for _ in range(3):
        driver.top.drag(*middle)
        assert driver.services.settings.text_size == 150


def test_a_click_on_a_sliders_name_only_takes_the_focus(driver):
    before, rect = driver.services.settings, driver.control("Room sounds").rect
    driver.click(rect.x + 20, rect.centre[1])
    assert driver.services.settings == before and driver.top.focus.name == "Room sounds"


def test_right_turns_a_switch_on_and_left_turns_it_off(driver):
    driver.top.set_focus(driver.control("Mute"))
    for key, muted in (("right", True), ("right", True), ("left", False), ("left", False), ("enter", True)):
        driver.keys(key)
        assert driver.services.settings.muted == muted


def test_a_choice_turns_either_way_by_its_arrows(driver):
    field = driver.control("Picture quality").field
    for x, quality in ((field.x + 5, "low"), (field.right - 5, "auto")):
        driver.click(x, field.centre[1])
        assert driver.services.settings.quality == quality
