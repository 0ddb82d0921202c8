"""No slip of the hand costs a game, and the hands' habits work."""

import pytest

from greenhouse import parse_level
from greenhouse.effects.staging import middle
from greenhouse.storage.store import Store
from greenhouse.ui.bindings import action_for, bindable
from greenhouse.ui.settings import load_settings
from greenhouse.workshop.document import Document
from tools.driver import Driver
from tools.samples import level_text, recorded_wins, state, win

LEVELS = ["garden/12", "weave/endless", "pills/week"]


def under_way(level, moves=1):
    driver = Driver()
    play = driver.play(level)
    while driver.top is not play:
        driver.keys("enter")
    for _ in range(moves):
        driver.make(play.game.legal_moves()[:1])
        while driver.top is not play:
            driver.keys("enter")
    return driver, play


def untouched(driver, play):
    profile = driver.services.profile
    return profile.results("") == [] and [game.id for game in profile.in_progress()] == [
        play.session.saved.id
    ]


WAYS = {
    "the key": lambda driver: driver.keys("r"),
    "the key in the pause menu": lambda driver: driver.keys("p", "r"),
    "reloading": lambda driver: driver.keys("f3", "f5", "f3"),
    "the HUD's new deal": lambda driver: driver.keys("f3", "ctrl+d", "f3"),
    "the button": lambda driver: (driver.keys("p"), driver.press("Restart")),
}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("way", WAYS)
def test_a_restart_asks_first_and_the_next_slip_says_no(level, way):
    driver, play = under_way(level)
    WAYS[way](driver)
    driver.keys("r", "space")
    assert untouched(driver, play) and play in driver.shell.screens.stack


def test_a_restart_asks_while_the_first_move_is_still_falling_but_not_before_it():
    driver = Driver()
    first = driver.play("garden/12")
    driver.keys("r")
    assert driver.screen == "PlayScreen" and driver.top is not first
    driver.settle()
    driver.drag(*driver.top.game.legal_moves()[0].cells)
    driver.keys("r")
    assert driver.screen == "Confirmation"


def test_ending_a_run_asks_first():
    driver, play = under_way("weave/endless")
    driver.keys("p")
    driver.press("End run")
    driver.keys("enter")
    assert untouched(driver, play) and driver.screen == "PauseCard"


@pytest.mark.parametrize("level", LEVELS)
def test_a_new_game_asks_first_and_replaces_the_saved_one_only_with_its_first_move(level):
    driver, play = under_way(level)
    play.leave()
    new = driver.shell.games.begin(play.level)
    driver.press("New game")
    assert driver.screen == "Confirmation"
    driver.press("New game")
    driver.settle()
    assert untouched(driver, play)
    driver.make(new.game.legal_moves()[:1])
    profile = driver.services.profile
    assert [game.id for game in profile.in_progress()] == [new.session.saved.id]
    assert len(profile.results("")) == (level == "weave/endless")


@pytest.mark.parametrize("won", [True, False])
@pytest.mark.parametrize("key", ["space", "escape", "r"])
def test_quick_presses_at_the_end_show_the_result_and_leave_it_there(won, key):
    driver = Driver()
    play = driver.play("garden/01" if won else parse_level(level_text(moves=1)))
    for move in recorded_wins()["garden/01"][1] if won else play.game.legal_moves()[:1]:
        play.controller.play(move)
    driver.hasty = True
    for _ in range(3):
        driver.keys(key)
        driver.run(0.2)
    assert driver.screen == "ResultCard"
    driver.run(0.5)
    driver.keys(key)
    assert driver.screen != "ResultCard"


@pytest.mark.parametrize(
    ("before", "button", "screen"), [((), "Daily bed", "Waiting"), (("Settings",), "Back", "MainMenu")]
)
def test_the_second_click_of_a_double_click_does_nothing_on_the_next_screen(before, button, screen):
    driver = Driver((800, 600))
    for name in before:
        driver.press(name)
    point = driver.control(button).rect.centre
    driver.click(*point)
    driver.hasty = True
    driver.shell.guard.update(0.4)
    for control in driver.top.controls()[-1:]:
        control.shift(point[1] - control.rect.centre[1])
        control.rect = control.rect._replace(x=point[0] - 5)
    driver.click(*point)
    assert driver.screen == screen and driver.services.running
    driver.shell.guard.update(0.4)
    driver.click(*point)
    assert driver.screen != screen or not driver.services.running


def test_quick_clicks_on_one_screen_all_count():
    driver = Driver()
    driver.press("Settings")
    driver.look()
    driver.hasty = True
    for _ in range(3):
        driver.press("Grid coordinates")
    assert driver.services.settings.grid_coordinates
    driver.press("Grid coordinates")
    assert not driver.services.settings.grid_coordinates


def test_alt_altgr_and_super_are_neither_the_plain_key_nor_ctrl():
    pytest.importorskip("arcade", exc_type=ImportError)  # without it, pyglet wants a display
    keyboard = pytest.importorskip("greenhouse.app.platform.keyboard", exc_type=ImportError)
    key, keys = keyboard.key, load_settings(pytest.fail).keys
    for held in (key.MOD_ALT, key.MOD_WINDOWS, key.MOD_OPTION, key.MOD_CTRL | key.MOD_ALT):
        for symbol in (key.R, key.Z, key.SPACE, key.TAB):
            assert action_for(keyboard.key_name(symbol, held), keys) is None
    assert action_for(keyboard.key_name(key.RETURN, key.MOD_ALT | key.MOD_NUMLOCK), keys) == "full_screen"
    assert action_for(keyboard.key_name(key.R, key.MOD_CAPSLOCK), keys) == "restart"
    assert {keyboard.key_name(symbol, 0) for symbol in (key.LWINDOWS, key.RALT, key.NUMLOCK)} == {None}
    assert not any(map(bindable, ["ctrl", "lwindows", "ctrl+shift", "alt+r"]))


def test_in_the_background_it_ignores_the_controller_and_is_silent():
    (driver, play), heard = under_way("garden/12", 2), []
    driver.services.feedback.speaker = lambda *sound: heard.append(sound)
    driver.drag(*play.game.legal_moves()[0].cells)
    heard.clear()
    driver.shell.lose_focus()
    driver.settle()
    driver.keys("pad:leftshoulder")
    assert (play.session.saved.position, heard) == (3, [])
    driver.shell.gain_focus()
    driver.keys("pad:leftshoulder")
    assert play.session.saved.position == 2 and heard


def test_one_key_mutes_and_it_is_remembered():
    (driver, _), heard = under_way("garden/12", 2), []
    driver.services.feedback.speaker = lambda *sound: heard.append(sound)
    driver.keys("m", "u")
    assert heard == [] and load_settings(pytest.fail).muted
    driver.keys("m", "u")
    assert heard and [text for text, _ in driver.services.toasts.waiting][:1] == ["Sound is on."]


def test_a_notice_takes_the_place_of_the_tip_and_is_not_drawn_over_it():
    def drawn():
        driver.run(0.5)
        return " ".join(text for text, _ in driver.lines())

    driver = Driver()
    play = driver.play("garden/01")
    driver.run(0.1)
    assert (tip := play.caption.text) and tip in drawn()
    driver.keys("m")
    assert "Sound is off" in drawn() and tip not in drawn()


@pytest.mark.parametrize(
    ("steps", "wing"), [([-0.1] * 8, 0), ([-0.1] * 10, 1), ([-2], 2), ([-0.6, 0.3, -0.6], 0)]
)
def test_the_map_turns_a_wing_for_each_whole_notch(steps, wing):
    driver = Driver()
    driver.press("Map and repairs")
    for step in steps:
        driver.top.wheel(step)
    assert driver.control(f"garden/{12 * wing + 1:02}")


def test_a_held_undo_repeats_until_it_is_let_go():
    driver, play = under_way("garden/12", 8)
    driver.shell.key_down("u")
    driver.run(0.8)
    driver.shell.key_up("u")
    position = play.session.saved.position
    driver.run(1)
    assert 0 < play.session.saved.position == position <= 5


def with_a_trowel():
    driver = Driver()
    for name in list(recorded_wins())[:4]:
        win(driver.services.profile, name)
    play = driver.play("garden/05")
    driver.keys("1")
    assert "Trowel" in play.presenter.caption()
    return driver, play


def test_a_right_click_cancels_a_booster_a_selection_and_a_card_but_never_pauses():
    driver, play = with_a_trowel()
    driver.right_click(5, 5)
    assert play.presenter.caption() == ""
    driver.click_cells((3, 3))
    for _ in range(2):
        driver.right_click(5, 5)
    assert driver.top is play and play.board.marks.selected is None
    driver.keys("p")
    driver.right_click(5, 5)
    assert driver.top is play


def test_the_right_button_erases_in_the_editor_as_one_stroke():
    driver = Driver()
    text = level_text(ground=" / ".join(["1 1 1 1 1 1"] * 6))
    driver.shell.screens.go("editor", document := Document(None, driver.services.catalog, text))
    view = driver.top.draft_view.view
    driver.shell.right_press(*view.pixel(*middle((0, 0))))
    driver.top.right_drag(*view.pixel(*middle((0, 3))))
    driver.top.right_release()
    assert len(document.draft.tokens) == 32
    driver.keys("u")
    assert len(document.draft.tokens) == 36


def test_a_hint_puts_an_armed_booster_away_so_that_it_can_be_followed():
    driver, play = with_a_trowel()
    driver.keys("h")
    while not play.board.marks.hinted:
        driver.run(0.04)
    before = state(play.game)
    driver.click_cells(*play.board.marks.hinted)
    driver.settle()
    assert state(play.game) != before and not play.session.saved.assisted


@pytest.mark.parametrize("then", ["Cancel", "Quit", "closing again", "making room"])
def test_quitting_asks_first_while_moves_cannot_be_saved(monkeypatch, then):
    def full(*arguments):
        raise OSError(28, "No space left on device")

    driver, play = under_way("garden/12")
    monkeypatch.setattr(Store, "_write_waiting", full)
    play.controller.play(play.game.legal_moves()[0])
    driver.shell.screens.go("quit")
    assert driver.services.running and "could not be saved (No space left on device)" in driver.texts()
    if then == "making room":
        driver.press("Cancel")
        monkeypatch.setattr(Store, "_write_waiting", lambda *arguments: None)
    driver.press(then) if then in ("Cancel", "Quit") else driver.shell.screens.go("quit")
    assert driver.services.running == (then == "Cancel")
