"""When frames begin, on a clock that the test turns."""

from types import SimpleNamespace

import pytest
from pyglet.clock import Clock

from greenhouse.app.platform.monitors import Monitor, fitting_size, monitors_of, rate_under
from greenhouse.app.platform.pacing import Pacer, frame_length
from greenhouse.storage.placement import Placement
from greenhouse.ui.screen import Pace


class Loop:
    """As pyglet's, on a system that wakes it a millisecond late."""

    def __init__(self, length, work=0.002):
        self.now, self.work, self.frames = 1.0, work, []
        self.clock = Clock(lambda: self.now)
        self.pacer = Pacer(self.clock, self.frame, length)

    def frame(self, dt):
        self.frames.append(dt)
        self.now += self.work

    def run(self, seconds):
        end, before = self.now + seconds, len(self.frames)
        while self.now < end:
            self.clock.tick()
            self.now = min(end, self.now + (self.clock.get_sleep_time(True) or 0) + 0.001)
        return self.frames[before:]


@pytest.mark.parametrize("rate", [30, 59.94, 60, 144])
def test_there_is_a_frame_for_each_refresh_and_no_time_is_lost(rate):
    frames = Loop(frame_length(Pace.BUSY, rate, thrifty=False)).run(10)
    assert len(frames) == pytest.approx(10 * rate, abs=1) and sum(frames) == pytest.approx(10, abs=0.04)


def test_frames_that_were_missed_are_not_made_up_in_a_rush():
    loop = Loop(1 / 60, work=0.3)
    assert len(loop.run(0.9)) == 3
    loop.work = 0.002
    assert len(loop.run(1)) == pytest.approx(60, abs=2)


def test_input_does_not_wait_for_a_slow_frame_and_a_closed_window_has_none():
    loop = Loop(1 / 10)
    loop.run(0.11)
    loop.pacer.keep(1 / 60)
    assert len(loop.run(0.002)) == 1 and len(loop.run(1)) == pytest.approx(60, abs=1)
    loop.pacer.stop()
    loop.pacer.keep(1 / 144)
    assert loop.run(0.1) == []


def test_time_that_is_taken_between_frames_is_not_given_again():
    loop = Loop(1 / 10)
    loop.run(0.18)
    taken = loop.pacer.lap()
    loop.pacer.keep(1 / 60)
    assert taken == pytest.approx(0.08, abs=0.003) and loop.run(0.002) == [0]


@pytest.mark.parametrize(
    ("pace", "rate", "thrifty", "refreshes"),
    [
        (Pace.AMBIENT, 60, False, 2),
        (Pace.AMBIENT, 144, False, 5),
        (Pace.AMBIENT, 24, False, 1),
        (Pace.STILL, 60, False, 10),
        (Pace.BUSY, 144, True, 2),
    ],
)
def test_a_slower_pace_is_a_whole_number_of_refreshes(pace, rate, thrifty, refreshes):
    assert frame_length(pace, rate, thrifty) * rate == pytest.approx(refreshes)


@pytest.mark.parametrize(
    ("mode", "rate"),
    [
        (lambda: SimpleNamespace(rate=143.98), 143.98),
        (lambda: SimpleNamespace(rate=0.0), 60),  # a Mac's built-in screen, and Xvfb
        (lambda: SimpleNamespace(rate=1), 60),  # Windows' "the hardware's default"
        (lambda: None, 60),
        (lambda: 1 / 0, 60),
    ],
)
def test_a_monitor_that_does_not_say_its_rate_is_taken_for_sixty(mode, rate):
    screen = SimpleNamespace(x=0, y=0, width=1920, height=1080, get_mode=mode)
    assert monitors_of(SimpleNamespace(get_screens=lambda: [screen]))[0].rate == rate


@pytest.mark.parametrize(("x", "rate"), [(100, 60), (-300, 60), (-700, 144), (9000, 60)])
def test_the_rate_is_that_of_the_monitor_with_most_of_the_window(x, rate):
    monitors = [Monitor(Placement(0, 0, 1920, 1080), 60), Monitor(Placement(-2560, 0, 2560, 1440), 144)]
    assert rate_under(Placement(x, 100, 1280, 800), monitors) == rate


@pytest.mark.parametrize(
    ("screen", "density", "size"),
    [((1920, 1080), 1, (1280, 800)), ((3840, 2160), 2, (2560, 1600)), ((1366, 768), 1.25, (1106, 691))],
)
def test_the_first_window_follows_the_density_and_fits_the_screen(screen, density, size):
    assert fitting_size(SimpleNamespace(width=screen[0], height=screen[1]), density) == size
