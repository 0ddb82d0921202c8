import pytest

from greenhouse import Swap
from greenhouse.pieces.seed import enter_seed
from greenhouse.testing import Bench, board


def seeds(pieces, target=5, at_once=2, columns="0", **layers):
    keys = f'sun_seeds = {{exits = "bottom", columns = [{columns}], at_once = {at_once}}}'
    return Bench(pieces, level=f'goals = [{{type = "seeds", target = {target}}}]\n{keys}', **layers)


def test_a_seed_takes_the_lowest_gap_and_only_one_enters_in_a_fall():
    bench = seeds("_ / _ / r")
    bench.run(enter_seed, enter_seed)
    assert bench.pieces == board("_ / s / r")


@pytest.mark.parametrize("limit", [{"target": 1}, {"at_once": 1}])
def test_no_seed_enters_beyond_the_goal_or_the_limit(limit):
    assert seeds("_ s / r r", **limit).run(enter_seed) == []


def test_only_a_gap_in_the_topmost_segment_lets_a_seed_in():
    assert seeds("r / a / _", blockers=". / V / .").run(enter_seed) == []


def test_the_column_is_drawn_in_the_levels_order():
    bench = seeds("_ _ / r r", columns="1, 0")
    bench.run(enter_seed)
    assert bench.pieces == board("s _ / r r")


def test_a_pushed_seed_falls_with_no_clear_and_the_fall_repeats_after_a_delivery():
    game = seeds("a / s / r", target=1).game
    game.submit(Swap((1, 0), (2, 0)))
    assert [beat.name for beat in iter(game.step, None)] == ["swap", "fall", "fall", "upkeep", "judge"]
    assert (game.outcome, game.score) == ("won", 400 + 500 + 19 * 300)
