"""Gravity that a level has turned, and pieces that slide in under obstacles."""

import pytest

from greenhouse import LevelError, Swap
from greenhouse.components.events import Dealt, Delivered
from greenhouse.systems.rules.gravity import gravity
from greenhouse.systems.rules.refill import refill
from greenhouse.testing import Bench, board
from tests.support import game_of

SLIDE = "diagonal_slide = true"


def fallen(pieces, **rest):
    bench = Bench(pieces, **rest)
    bench.run(gravity)
    return bench.pieces


def dealt(bench):
    return sorted(cell for event in bench.events(Dealt) for cell in event.cells)


@pytest.mark.parametrize(
    ("way", "after"),
    [
        ("down", "_ _ _ / _ _ _ / _ r a"),
        ("up", "_ r a / _ _ _ / _ _ _"),
        ("left", "_ _ _ / r a _ / _ _ _"),
        ("right", "_ _ _ / _ r a / _ _ _"),
    ],
)
def test_everything_falls_the_way_that_the_level_says(way, after):
    assert fallen("_ _ _ / _ r a / _ _ _", level=f'gravity = "{way}"') == board(after)


def test_each_region_falls_its_own_way():
    assert fallen("_ _ / r a / _ _", gravity="^ . / ^ . / ^ .") == board("r _ / _ _ / _ a")


def test_pieces_turn_a_corner_in_order():
    assert fallen("r a _ / # # _ / # # _", gravity="> > v / . . v / . . v") == board("_ _ _ / # # r / # # a")


def test_where_streams_meet_the_straight_one_goes_on():
    assert fallen("# a / r _ / # _", gravity=". . / > . / . .") == board("# _ / r _ / # a")


def test_a_trellis_stops_a_sideways_fall():
    assert fallen("r _ _", trellises=". > .", level='gravity = "right"') == "_ r _"


def test_a_seed_is_pushed_and_delivered_the_way_that_it_falls():
    keys = 'gravity = "left"\nsun_seeds = {exits = "bottom"}'
    bench = Bench(". . . / . s . / . . .", level=keys)
    assert bench.game.legal_moves() == [Swap((1, 0), (1, 1))]
    bench.play((1, 1), (1, 0))
    assert [event.cell for event in bench.events(Delivered)] == [(1, 0)]


def test_a_loop_of_gravity_is_refused():
    with pytest.raises(LevelError, match=r"board.gravity.*loop"):
        game_of(gravity=" / ".join(["> v . . . .", "^ < . . . ."] + [". . . . . ."] * 4))


def test_a_piece_slides_in_under_a_root_only_where_the_level_says_so():
    layers = {"pieces": "r _ / a _ / j _", "blockers": ". R / . . / . ."}
    assert fallen(**layers) == board("r _ / a _ / j _")
    assert fallen(**layers, level=SLIDE) == board("_ _ / a _ / j r")


def test_the_side_with_more_above_it_gives_way():
    after = fallen("# . c / r _ a / j _ v", blockers=". . . / . R . / . . .", level=SLIDE)
    assert after == board("# . _ / r _ c / j a v")


def test_a_piece_falls_straight_before_it_slides():
    assert fallen("r _ / _ _", blockers=". R / . .", level=SLIDE) == board("_ _ / r _")


def test_a_stretch_that_is_slid_into_is_never_dealt_and_ends_full():
    bench = Bench(". _ . / . . . / . . . / . . .", blockers=". R9 . / . . . / . . . / . . .", level=SLIDE)
    bench.boost("trowel", (3, 1))
    assert dealt(bench) == [(0, 0)] and bench.pieces.count("_") == 1


def test_a_stretch_that_nothing_can_reach_is_dealt():
    bench = Bench("_ _ _ / . _ .", blockers="R R R / . . .", level=SLIDE)
    bench.run(gravity, refill)
    assert dealt(bench) == [(1, 1)]


def test_nothing_slides_round_a_corner_that_trellises_shut():
    layers = {"pieces": "r _ / a _", "blockers": ". R / . .", "level": SLIDE}
    assert fallen(**layers, trellises="> . / . .") == board("_ _ / a r")
    assert fallen(**layers, trellises="> . / > .") == board("r _ / a _")


def test_pieces_slide_under_sideways_gravity_too():
    after = fallen("r a / _ _", blockers=". . / R .", level=f'{SLIDE}\ngravity = "right"')
    assert after == board("_ a / _ r")
