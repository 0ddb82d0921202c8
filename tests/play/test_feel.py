"""The weight of each size of event, by the stage's own clock."""

from itertools import pairwise
from statistics import mean

import pytest

from greenhouse.art.canvas import Canvas
from greenhouse.components.events import Fired, Matched
from greenhouse.components.stage import Banner, Jolt, Mirrors, Shines, Tint, Transform
from greenhouse.components.stage_resources import Timing
from greenhouse.ecs import Entity
from greenhouse.effects.jolts import jolts
from greenhouse.effects.lights import FLASHES_A_SECOND
from greenhouse.testing.stage import NoDevice
from tools.move_times import FRAME, live, random_moves
from tools.strips import MOMENTS, SWAP, level_for


def frames(name, calm=False):
    """The board after each frame, from the swap until nothing moves."""
    board = live(level_for(name))
    board.clock.calm, board.view.callout_room = calm, (500, 60)
    board.game.submit(SWAP)
    while board.moving:
        board.update(FRAME)
        yield board


def first_clear(name):
    return next(b for b in frames(name) if {Matched, Fired} & set(map(type, b.scene.events)))


def frames_of_stillness(name, calm=False):
    return sum(board.clock.dt == 0 for board in frames(name, calm))


def test_a_bigger_event_weighs_more_and_is_longer_in_coming():
    ladder = [
        first_clear(name).stage[Timing]
        for name in ("match", "beam", "beam+beam", "beam+burst", "prism+prism")
    ]
    for lighter, heavier in pairwise(ladder):
        assert lighter.weight < heavier.weight and lighter.wind_up < heavier.wind_up
    assert ladder[0].wind_up == 0 and ladder[-1].wind_up > 1


def test_every_gem_is_still_there_while_two_prisms_wind_up():
    board = live(level_for("prism+prism"))
    gems = [(place, tint) for _, place, tint in board.stage.query(Mirrors, Transform, Tint)]
    board.game.submit(SWAP)
    for _ in range(60):
        board.update(FRAME)
    assert sum(place.across >= 1 and tint.alpha == 1 for place, tint in gems) == 64


def test_time_stops_only_for_a_big_hit():
    assert (
        0
        == frames_of_stillness("match")
        < frames_of_stillness("beam+burst")
        < frames_of_stillness("prism+prism")
    )


def test_neighbours_recoil_away_from_a_match_and_far_gems_stay_put():
    board = first_clear("match")
    cells = {sprite: shown.cell for sprite, shown in board.stage.query(Entity, Mirrors)}
    first_push = {}
    for _ in range(12):
        board.update(FRAME)
        first_push = {
            cells[gem]: push for gem, push in jolts(board.stage).items() if gem in cells
        } | first_push
    assert first_push[3, 5][1] < 0 < first_push[5, 5][1]
    assert first_push[4, 3][0] < 0 < first_push[4, 7][0]
    assert (0, 0) not in first_push


def test_light_falls_round_a_blast_and_reaches_beyond_it():
    ((_, pool),) = first_clear("burst").stage.query(Shines, Transform)
    assert (pool.x, pool.y) == (4.5, 4.5) and min(pool.across, pool.down) > 5


def test_reduced_motion_has_no_stillness_recoil_or_flash():
    assert frames_of_stillness("prism+prism", calm=True) == 0
    assert not any(
        board.stage.count(Jolt) or board.clock.flashed > 0 for board in frames("finale", calm=True)
    )


def test_a_finale_keeps_to_the_ration_of_flashes():
    flashes = sorted({board.clock.flashed for board in frames("finale")})
    assert len(flashes) > 4 and min(b - a for a, b in pairwise(flashes)) >= 1 / FLASHES_A_SECOND


@pytest.mark.parametrize("name", ["chain", "last_move", "finale"])
def test_a_callout_stays_above_the_top_row(name):
    parts = [place.y for board in frames(name) for _, place in board.stage.query(Banner, Transform)]
    assert parts and max(parts) < -0.4


@pytest.mark.parametrize("name", MOMENTS)
def test_each_moment_draws_and_leaves_every_sprite_in_its_place(name):
    canvas = Canvas(NoDevice())
    for number, board in enumerate(frames(name)):
        if number % 20 == 0:
            board.draw(canvas)
    assert board.mismatches() == []


def test_ordinary_moves_take_no_more_frames_than_they_did_with_no_weight():
    before = {"a plain match": 42.5, "a plain cascade": 71.4, "makes a special": 92.3}
    now = {kind: mean(times) / FRAME for kind, times in random_moves(2, 20).items()}
    assert {kind: now[kind] for kind in before if now[kind] > before[kind]} == {}
