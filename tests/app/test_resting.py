"""With no input the game comes to rest and draws nothing, and whatever has to go on does. The clock is the test's."""

from datetime import UTC, datetime, timedelta
from itertools import pairwise
from typing import get_args

import numpy as np
import pytest

from greenhouse import hint
from greenhouse.art.canvas import Canvas
from greenhouse.art.scenes.spot import Motion, Movement
from greenhouse.art.scenes.vista import Vista
from greenhouse.testing.stage import NoDevice
from greenhouse.ui.ambient_motion import FADE_IN, AmbientMotion
from greenhouse.ui.easel import Easel
from greenhouse.ui.motions import draw_fireflies, draw_motions
from greenhouse.ui.screen import Pace
from tests.app.desktop import Desktop
from tools import scenes
from tools.display import xdotool
from tools.driver import Driver
from tools.studio import Director

NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)
FRAME_LENGTHS = {Pace.BUSY: 0.1, Pace.AMBIENT: 0.1, Pace.STILL: 0.18}
"""A still frame is a little late, as a real one often is."""


class Glass(NoDevice):
    def draw(self, sprites, clip):
        self.batches.append(sprites.copy())


class Unpainted(Canvas):
    """Tells pictures apart without the cost of painting them."""

    def texture(self, picture, size):
        return hash(picture) % 100_000, size, size

    def in_time(self, picture, size):
        return True


class Watcher(Driver):
    """Runs the shell as the window does: at its own pace, and drawing only when it is dirty."""

    def __init__(self):
        super().__init__((800, 600))
        self.canvas = Unpainted(glass := Glass())
        self._glass, self.shown = glass, None

    def picture(self):
        self._glass.batches = []
        self.draw()
        return np.concatenate(self._glass.batches)

    def wait(self, seconds):
        """The frames that were drawn."""
        frames, end = [], self.services.now + seconds
        while self.services.now < end:
            self.shell.update(FRAME_LENGTHS[self.shell.pace()])
            if self.shell.screens.dirty:
                frames.append(self.picture())
                self.shown = frames[-1]
        return frames

    @property
    def up_to_date(self):
        return np.array_equal(self.shown, self.picture())


@pytest.fixture
def watcher():
    opened = Watcher()
    opened.services.profile.clock = lambda: NOON
    yield opened
    opened.shell.close()


def test_a_timed_board_is_shown_again_as_soon_as_the_window_is_back_in_front(watcher):
    watcher.make([hint(watcher.play("garden/timed").game)])
    watcher.shell.lose_focus()
    watcher.wait(12)
    watcher.shell.gain_focus()
    assert watcher.wait(0.1) and watcher.up_to_date


PLACES = "menu bed_map board lesson piece_card pause tracing weave_coach pills_evening flood zen".split()  # noqa: SIM905


@pytest.mark.parametrize("place", PLACES)
def test_after_ten_seconds_nothing_is_drawn_and_nothing_needs_to_be(watcher, place):
    scenes.SCENES[place](Director(watcher.shell))
    watcher.shell.point(0, 0)
    watcher.wait(10)
    toasts = len(watcher.services.toasts.waiting)
    assert len(watcher.wait(20)) == toasts and watcher.up_to_date


@pytest.mark.parametrize(
    "touch",
    [
        lambda shell: shell.point(1, 1),
        lambda shell: shell.press(1, 1),
        lambda shell: shell.key_down("f12"),
        lambda shell: shell.key_down("pad:leftstick"),
    ],
)
def test_any_input_brings_the_full_rate_at_once(watcher, touch):
    play = watcher.play("garden/01")
    watcher.run(10, 0.1)
    assert watcher.shell.pace() == Pace.STILL
    touch(watcher.shell)
    assert watcher.shell.pace() == Pace.BUSY
    watcher.run(FADE_IN + 0.1)
    assert watcher.shell.pace() == Pace.AMBIENT and play.board.clock.liveliness == 1


def test_a_machine_too_slow_to_keep_up_rests_as_soon(watcher):
    watcher.run(10, dt=0.5)
    assert watcher.shell.pace() == Pace.STILL


def test_a_controller_that_is_playing_something_else_wakes_nothing(watcher):
    watcher.shell.lose_focus()
    watcher.run(10, 0.1)
    watcher.shell.key_down("pad:a")
    assert watcher.shell.pace() == Pace.STILL


def test_ambient_motion_fades_and_comes_back_with_no_jump():
    ambient, readings = AmbientMotion(lambda: False), []
    for frame in range(30 * 60):
        # The first comes in the middle of the fade.
        if frame in (9 * 60, 25 * 60):
            ambient.wake()
        ambient.update(1 / 60, wanted=True, held=False)
        readings.append((ambient.liveliness, ambient.now))
    assert readings[20 * 60] == readings[24 * 60] and readings[20 * 60][0] == 0 and readings[-1][0] == 1
    assert all(abs(a - b) < 0.06 and 0 <= now - then < 0.017 for (a, then), (b, now) in pairwise(readings))


@pytest.mark.parametrize("kind", get_args(Movement))
def test_nothing_is_left_hanging_in_the_air(kind):
    ambient, canvas, size = AmbientMotion(lambda: False), Canvas(NoDevice()), (800, 600)
    ambient.update(10, wanted=True, held=False)
    draw_motions(canvas, [Motion(kind, 0j, 1 + 1j, 1, "#ffffff")], Vista.of(size), ambient)
    draw_fireflies(canvas, size, ambient, 1)
    canvas.flush()
    assert canvas.sprites_drawn == (kind in ("flame", "swim"))


def test_a_demo_rests_before_its_move_and_goes_on_at_a_touch(watcher):
    scenes.piece_card(Director(watcher.shell))
    demo = watcher.top.demo
    watcher.run(20, 0.1)
    assert not demo.played and demo.board.game.score == 0
    watcher.shell.point(1, 1)
    watcher.run(0.5)
    assert demo.played


def test_scenes_are_painted_ahead_only_while_the_player_is_there(watcher, monkeypatch):
    scenes.bed_map(Director(watcher.shell))
    asked = []
    monkeypatch.setattr(watcher.services.easel, "want", lambda *order: asked.append(order[-1]))
    watcher.run(10, 0.1)
    watcher.shell.point(1, 1)
    watcher.run(0.1, 0.1)
    assert asked[0] and not asked[-2] and asked[-1] == asked[0]


def test_a_hint_that_falls_due_at_rest_is_shown(watcher):
    watcher.services.change_settings(idle_hints=20)
    play = watcher.play("garden/01")
    watcher.wait(15)
    assert not play.board.marks.hinted
    assert len(watcher.wait(10)) == 1 and play.board.marks.hinted and watcher.up_to_date


def test_a_toast_comes_and_goes_in_two_frames(watcher):
    watcher.wait(10)
    before = watcher.shown
    watcher.services.tell("Saved")
    shown, gone = watcher.wait(10)
    assert len(shown) > len(before) and np.array_equal(gone, before)


def test_the_countdown_to_the_daily_is_drawn_each_minute(watcher):
    watcher.services.profile.clock = lambda: NOON + timedelta(seconds=watcher.services.now)
    watcher.wait(10)
    first, second = watcher.wait(120)
    assert not np.array_equal(first, second) and watcher.up_to_date


def test_a_timed_game_loses_no_time_and_shows_each_second(watcher):
    play = watcher.play("garden/timed", seed=2)
    watcher.make([hint(play.game)])
    watcher.wait(10)
    left, began = play.controller.time_left, watcher.services.now
    frames = watcher.wait(100 * FRAME_LENGTHS[Pace.STILL])
    assert left - play.controller.time_left == pytest.approx(watcher.services.now - began, abs=0.01)
    assert len(frames) == 18 and watcher.services.now - began == pytest.approx(18, abs=0.19)
    watcher.run(left + 5, 0.1)
    assert watcher.screen == "ResultCard"


def test_a_replay_plays_on_with_its_ambient_motion(watcher):
    scenes.replay(Director(watcher.shell))
    watcher.run(12, 0.1)
    assert watcher.shell.pace() == Pace.BUSY and watcher.top.board.clock.liveliness == 1


def test_the_real_window_stops_drawing_and_any_event_brings_the_full_rate(x_display, monkeypatch):
    # Scenery would arrive in its own time, and be drawn.
    monkeypatch.setattr(Easel, "start", lambda easel: None)
    desktop, flips = Desktop(), []
    window, shell = desktop.window, desktop.shell
    window.flip = lambda: flips.append(1)
    shell.services.profile.clock = lambda: NOON
    try:
        for event in (desktop.at(9, 9), ("click", 4), ("key", "F12")):
            desktop.frame(10)
            desktop.until(lambda: shell.pace() == Pace.STILL and not shell.screens.dirty)
            desktop.frame()
            flips.clear()
            desktop.frame()
            assert not flips and window._pacer._length == pytest.approx(1 / 6)
            xdotool(*event)
            desktop.until(lambda: flips)
            assert window._pacer._length == pytest.approx(1 / 60)
    finally:
        window.close()
        shell.close()
