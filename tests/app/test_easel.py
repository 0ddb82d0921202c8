import time
from threading import Event

import pytest
from PIL import Image

from greenhouse.art.scenes import painter
from greenhouse.art.scenes.setting import Setting
from greenhouse.ui.easel import MOST_PIXELS, Easel
from greenhouse.ui.scenery import Bed, Reveal, Scenery

SIZE = 400, 300
RED, BLUE = (Scenery(Setting(colour), on_show=True) for colour in ("red", "blue"))


class Painter:
    """It paints a scene in the colour that is its name, and takes until it is told to finish."""

    def __init__(self):
        self.begun, self.breaths, self.may_finish = [], 0, Event()

    def __call__(self, setting, size, breathe, draft):
        if draft:
            return Image.new("RGB", (4, 3), "lime"), ()
        self.begun.append((setting.scene, size))
        while not self.may_finish.wait(0.001):
            breathe()
            self.breaths += 1
        return Image.new("RGB", size, setting.scene), ()


@pytest.fixture
def hand(monkeypatch):
    monkeypatch.setattr(painter, "paint", fake := Painter())
    return fake


@pytest.fixture
def easel(hand):
    (easel := Easel()).start()
    yield easel
    easel.close()


def until(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.002)
    return result


def next_frame(easel, finished=True):
    def arrived():
        easel.update(1)
        return (frame := easel.take()) and frame.finished == finished and frame

    return until(arrived)


def test_a_draft_shows_until_the_scene_is_painted(easel, hand):
    easel.want(RED, SIZE, Reveal())
    until(lambda: next_frame(easel, finished=False).pixels[1] > 250)
    assert not easel.has(RED.setting)
    hand.may_finish.set()
    assert next_frame(easel).pixels[0] > 250 and easel.revealed == 0
    easel.update(1)
    assert easel.settled


def test_the_painter_stands_still_while_a_frame_is_being_made(easel, hand):
    easel.want(RED, SIZE, Reveal())
    until(lambda: hand.breaths)
    with easel.resting():
        with easel.resting():
            before = hand.breaths
        time.sleep(0.05)
        assert hand.breaths <= before + 1
    until(lambda: hand.breaths > before + 5)


def test_a_scene_that_is_no_longer_wanted_is_given_up(easel, hand):
    easel.want(RED, SIZE, Reveal())
    until(lambda: hand.begun)
    easel.want(BLUE, SIZE, Reveal())
    until(lambda: len(hand.begun) == 2)
    hand.may_finish.set()
    assert next_frame(easel).scenery == BLUE and not easel.has(RED.setting)


def test_a_scene_that_was_painted_ahead_or_before_is_not_painted_again(easel, hand):
    hand.may_finish.set()
    easel.want(RED, SIZE, Reveal(), [BLUE.setting])
    next_frame(easel)
    until(lambda: easel.has(BLUE.setting))
    for scenery in (BLUE, Scenery(RED.setting)):
        easel.want(scenery, SIZE, Reveal())
        assert next_frame(easel).scenery == scenery
    assert hand.begun == [("red", SIZE), ("blue", SIZE)]


def test_a_new_screen_waits_only_a_moment_for_its_scenery(easel, hand):
    hand.may_finish.set()
    easel.want(RED, SIZE, Reveal())
    next_frame(easel)
    easel.close()
    easel.want(BLUE, SIZE, Reveal())
    assert easel.awaited
    for _ in range(3):
        easel.update(0.5)
    assert not easel.awaited


@pytest.mark.parametrize("left", [140, None])
def test_a_boards_frame_is_never_shown_where_the_board_is_not(easel, hand, left):
    def bed_at(left):
        return Scenery(RED.setting, left and Bed(1, 1, 1, left, 100, 40, ("#000000", "#101010")))

    hand.may_finish.set()
    easel.want(bed_at(100), SIZE, Reveal())
    next_frame(easel)
    assert not easel.misplaced
    easel.want(bed_at(left), SIZE, Reveal())
    easel.update(1)
    assert easel.misplaced and not easel.awaited
    # Nor does it fade out under the new one.
    assert next_frame(easel).scenery == bed_at(left) and easel.revealed == 1 and not easel.misplaced


def test_a_4k_window_is_filled_from_a_smaller_painting(easel, hand):
    hand.may_finish.set()
    easel.want(RED, (3840, 2160), Reveal())
    assert len(next_frame(easel).pixels) == 3840 * 2160 * 4
    assert hand.begun[0][1][0] * hand.begun[0][1][1] < MOST_PIXELS * 1.01


def test_a_scene_that_cannot_be_painted_is_reported_once_and_nothing_waits_for_it(easel, hand):
    hand.may_finish.set()
    easel.want(spoilt := Scenery(Setting("no colour")), SIZE, Reveal())
    with pytest.raises(ValueError, match="no colour"):
        next_frame(easel)
    assert next_frame(easel).scenery == spoilt and easel.has(spoilt.setting) and len(hand.begun) == 1
