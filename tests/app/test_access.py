"""Cards, hints, settings, keys, sound and controllers."""

from dataclasses import replace

import pytest

from greenhouse import Swap, parse_level
from greenhouse.app.platform.controllers import Controllers
from greenhouse.app.shell import Shell
from greenhouse.catalog import BUILT_IN
from greenhouse.components.events import Moved, Shown
from greenhouse.components.particles import ParticleArrays
from greenhouse.components.traits import Kind
from greenhouse.ecs.cells import cells_of
from greenhouse.play.demos import demo_game, staged
from greenhouse.sound import effects
from greenhouse.ui.bindings import DEFAULTS
from greenhouse.ui.host import Host
from greenhouse.ui.piece_card import with_cards
from greenhouse.ui.settings import load_settings
from tools.driver import Driver
from tools.samples import FAR_GOAL, level_text

GARDEN = BUILT_IN.for_mode("garden")
WRITTEN = "r r a r j / c v j c v / v j c* v j / p c p- j c / a a v a p"


@pytest.fixture
def driver():
    return Driver()


@pytest.fixture
def play(driver):
    covers = ". . . . . / . . . . M / . . . . . / . . . . . / . . . . ."
    return driver.play(parse_level(level_text(WRITTEN, blockers=covers)))


@pytest.mark.parametrize("piece", with_cards(GARDEN), ids=lambda piece: piece.name)
def test_each_card_plays_a_move_that_involves_its_piece(piece):
    game, move = demo_game(piece, GARDEN)
    assert piece.rule and (piece.special or game.world.where(Kind(piece.name)))
    events = game.play(move)
    if piece.layer in ("pieces", "blockers", "ground"):
        assert any(getattr(event, "piece", None) and event.piece[Kind].name == piece.name for event in events)
    elif piece.name in ("trellis", "gravity"):
        plain = staged(replace(piece.demo, layers={}), GARDEN)
        assert [e for e in plain.play(move) if type(e) is Moved] != [e for e in events if type(e) is Moved]
    else:
        assert any(isinstance(event, Shown) for event in events)


def test_a_pieces_card_comes_once_and_stays_in_the_almanac(driver, tmp_path):
    mossy = level_text(
        ". . . . / " * 3 + ". . . .", f'{FAR_GOAL}\nspecials = ["beam"]', ground=". . . . / " * 3 + "1 1 1 1"
    )
    (path := tmp_path / "bed.toml").write_text(mossy)
    driver.shell.games.open(str(path))
    cards = []
    for _ in range(2):
        driver.keys("enter")
        cards.append(driver.top.piece.name)
    driver.run(2.5)
    assert cards == ["beam", "moss"] and driver.top.demo.played
    driver.keys("enter", "p")
    driver.press("Almanac")
    driver.press("Crystal Moss")
    assert "takes one layer" in driver.texts()
    driver.shell.games.open(str(path))
    driver.keys("enter")
    assert driver.screen == "PlayScreen"


def test_resting_on_a_piece_names_it_but_not_what_mist_hides(driver, play):
    play.point(*driver.pixel((1, 4)))
    driver.run(1)
    assert "Shadow Mist. Match beside it" in driver.texts() and "Violet" not in driver.texts()
    driver.keys("up", "down")
    driver.run(1)
    assert "Bloom Burst (citrine)" in driver.texts()


def test_selecting_a_special_shades_its_reach_or_that_of_the_pair(driver, play):
    driver.click_cells((3, 2))
    driver.run(0.1)
    assert cells_of(play.board.marks.shaded) == [(3, col) for col in range(5)]
    play.point(*driver.pixel((2, 2)))
    driver.run(0.1)
    assert play.board.marks.shaded.bit_count() == 21


def test_a_hint_comes_after_the_idle_time_unless_that_is_off(driver, play):
    driver.services.change_settings(idle_hints=0)
    driver.run(20)
    assert not play.board.marks.hinted
    driver.services.change_settings(idle_hints=2)
    driver.run(5)
    assert play.board.marks.hinted


def test_every_setting_applies_at_once_and_is_saved(driver):
    driver.press("Settings")
    for option in range(len(driver.top.controls()) - 2):
        before = driver.services.settings
        driver.keys("enter", "down")
        assert before != driver.services.settings == load_settings(pytest.fail), option
    assert driver.services.metrics.text_scale == 1.25 and driver.shell.scenery().contrast


def test_reduced_motion_is_quicker_and_has_no_particles(driver):
    def watch(reduced):
        driver.services.change_settings(reduced_motion=reduced)
        board, frames, particles = driver.play(parse_level(level_text(WRITTEN))).board, 0, 0
        driver.drag((2, 2), (3, 2))
        while not board.settled:
            driver.shell.update(1 / 30)
            frames, particles = frames + 1, max(particles, board.stage[ParticleArrays].live)
        return frames, particles

    (full, sparks), (short, none) = watch(False), watch(True)
    assert short < full * 0.7 and sparks > 0 == none


def test_reduced_motion_starts_from_the_system_and_the_file_overrides_it(driver):
    assert Shell(host=Host(prefers_reduced_motion=lambda: True)).services.settings.reduced_motion
    driver.services.change_settings(reduced_motion=False)
    assert not load_settings(pytest.fail, lambda: True).reduced_motion


def test_a_key_is_rebound_shown_and_saved_and_no_action_is_left_without_one(driver, play):
    driver.keys("f1")
    driver.press("Hint")
    driver.keys("p")
    assert (driver.control("Hint").value, driver.control("Pause").value) == ("P", "H")
    driver.press("Hint")
    driver.keys("escape")
    assert driver.screen == "HelpScreen" and load_settings(pytest.fail).keys == driver.services.settings.keys
    driver.keys("escape", "h")
    assert driver.screen == "PauseCard"
    driver.keys("f1")
    driver.press("Reset keys")
    assert load_settings(pytest.fail).keys == DEFAULTS


def test_cascades_climb_in_pitch_at_the_effects_volume_and_silence_is_kept(driver):
    heard = []
    driver.services.feedback.speaker = lambda *call: heard.append(call)
    play = driver.play("garden/01")
    while len({rise for sound, rise, _ in heard if sound == effects.MATCH}) < 2:
        driver.make(play.game.legal_moves()[-1:])
    assert heard[0] == (effects.SELECT, 0, 0.8)
    driver.services.change_settings(effects=0)
    heard.clear()
    driver.make(play.game.legal_moves()[-1:])
    assert heard == []


@pytest.fixture
def pad(x_display, driver):
    """A real pyglet controller over a fake device, plugged in through a manager."""
    from pyglet.input import base

    class Device(base.Device):
        def __init__(self):
            super().__init__(None, "fake")
            self.buttons = [base.Button(f"b{n}") for n in range(4)]
            self.axes = [base.AbsoluteAxis(name, -100, 100) for name in "xy"]

        def get_controls(self):
            return [*self.buttons, *self.axes]

        def get_guid(self):
            return "fake"

    class Manager(base.ControllerManager):
        def get_controllers(self):
            return []

    class Pad(base.Controller):
        def rumble_play_weak(self, strength=1.0, duration=0.5):
            self.rumbles.append(strength)
            raise OSError("unplugged")

    from pyglet.input.controller import Relation

    mapping = {name: Relation("button", n) for n, name in enumerate(("a", "b", "start", "y"))}
    mapping |= {"name": "fake", "guid": "fake", "leftx": Relation("axis", 0), "lefty": Relation("axis", 1)}
    pad, shell = Pad(Device(), mapping), driver.shell
    pad.rumbles, pad.manager = [], Manager()
    pad.controllers = Controllers(shell.key_down, shell.key_up, lambda: shell.top.diagonals)
    pad.controllers.start(pad.manager)
    shell.services.feedback.motor = pad.controllers.rumble
    pad.manager.dispatch_event("on_connect", pad)
    return pad


def tap(pad, button):
    for value in (True, False):
        pad.device.buttons[("a", "b", "start", "y").index(button)].value = value


def flick(pad, x, y):
    for axis, value in (*zip(pad.device.axes, (x, y), strict=True), *((axis, 0) for axis in pad.device.axes)):
        axis.value = value


def test_a_controller_works_menus_and_the_board_and_may_fail_or_leave(driver, pad):
    for _ in range(2):
        flick(pad, 0, 100)
    for _ in range(3):
        flick(pad, -100, 0)
    assert driver.top.focus.name == "Map and repairs"
    flick(pad, 0, 20)
    tap(pad, "a")
    assert driver.screen == "WingMap"
    tap(pad, "b")
    play = driver.play(parse_level(level_text(WRITTEN)))
    for step in ((0, -100), (0, -100), "a", (100, 0), "a"):
        tap(pad, step) if step == "a" else flick(pad, *step)
    driver.settle()
    assert play.game.moves_left == 19 and 0 < max(pad.rumbles) <= 0.6

    driver.services.change_settings(rumble=False)
    pad.rumbles.clear()
    driver.make([Swap((2, 2), (2, 1))])
    pad.device.axes[0].value = -100
    pad.manager.dispatch_event("on_disconnect", pad)
    cursor = play.gesture.cursor
    tap(pad, "start")
    driver.run(1)
    assert (driver.top, play.gesture.cursor, pad.rumbles) == (play, cursor, [])
