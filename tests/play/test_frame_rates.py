"""What moves does so at the same speed on any monitor."""

import numpy as np
import pytest

from greenhouse.components.particles import ParticleArrays
from greenhouse.systems.stage.particles import particles
from greenhouse.testing import StageBench
from greenhouse.ui.key_repeat import KeyRepeat
from tools.driver import Driver
from tools.move_times import RATES, at_each_rate, live
from tools.strips import SWAP, level_for

A_FRAME = 1 / min(RATES)


def spread(figures):
    return max(figures) - min(figures)


@pytest.mark.parametrize(("moment", "speed"), [("match", 1), ("prism+beam", 1), ("finale", 3)])
def test_a_turn_takes_as_long_at_each_rate_however_many_beats_it_has(moment, speed):
    assert spread(list(at_each_rate(moment, speed))) <= A_FRAME


def test_a_frame_that_holds_several_beats_tells_of_all_their_events():
    def events(rate):
        board, seen = live(level_for("chain")), []
        board.game.submit(SWAP)
        while not board.settled:
            board.update(1 / rate)
            seen += board.scene.events
        return seen

    assert events(2) == events(144) != []


def test_particles_fly_as_far_at_each_rate():
    def places(rate):
        bench = StageBench("r")
        bench.stage[ParticleArrays].dice = np.random.default_rng(1)
        bench.scatter((0, 0), count=20, life=2)
        for _ in range(rate // 2):
            bench.run(particles, seconds=1 / rate)
        return bench.stage[ParticleArrays].place[:2, :20]

    assert places(30) == pytest.approx(places(144), abs=1e-3)


def test_the_score_counts_up_as_fast_at_each_rate():
    play, shown = Driver().play("garden/01"), []
    for rate in RATES:
        play.presenter._counted = -10_000
        for _ in range(rate // 6):
            play.presenter.update(1 / rate)
        shown.append(play.presenter.shown_score)
    assert spread(shown) <= 1 and -10_000 < shown[0] < 0


def test_a_held_key_repeats_as_often_at_each_rate():
    def steps(rate):
        repeat = KeyRepeat((made := []).append)
        repeat.press("left", "left", diagonals=False)
        for _ in range(5 * rate):
            repeat.update(1 / rate)
        return len(made)

    assert {steps(rate) for rate in RATES} == {53}
