import pytest
from pop import MOD

from greenhouse import Action, IllegalMove, catalog_with
from greenhouse.testing import Bench, board

CATALOG = catalog_with(MOD)


def bench_of(pieces, level=""):
    return Bench(pieces, level=f'mode = "pop"\n{level}', catalog=CATALOG)


def test_any_gem_of_a_group_bursts_it_and_an_empty_column_closes():
    bench = bench_of("a r j / a r j / c r r")
    bench.act("pop", (2, 2))
    assert bench.pieces == board("a _ _ / a j _ / c j _")
    assert bench.game.score == 120


def test_one_move_is_listed_for_each_group_and_a_lone_gem_is_none():
    bench = bench_of("r r r / a j a / a c c")
    assert bench.game.legal_moves() == [Action("pop", (cell,)) for cell in ((0, 0), (1, 0), (2, 1))]
    with pytest.raises(IllegalMove):
        bench.act("pop", (1, 1))


def test_a_large_group_leaves_a_burst_which_a_tap_fires():
    bench = bench_of("r r r / a j c", "burst_from = 3")
    bench.act("pop", (0, 1))
    assert (bench.pieces, bench.game.outcome) == (board("_ r* _ / a j c"), "playing")
    bench.act("tap", (0, 1))
    assert bench.pieces == board("_ _ _ / _ _ _")


@pytest.mark.parametrize(("target", "outcome"), [(20, "won"), (21, "lost")])
def test_it_ends_when_no_group_is_left(target, outcome):
    bench = bench_of("r r a", f'goals = [{{type = "score", target = {target}}}]')
    bench.act("pop", (0, 0))
    assert bench.game.outcome == outcome


@pytest.mark.parametrize(("target", "outcome"), [(20, "won"), (21, "lost")])
def test_it_ends_when_the_moves_run_out(target, outcome):
    bench = bench_of("r r a a", f'moves = 1\ngoals = [{{type = "score", target = {target}}}]')
    bench.act("pop", (0, 0))
    assert bench.game.outcome == outcome


def test_a_trellis_keeps_a_column_from_closing():
    bench = Bench("r a / r a", trellises="> . / > .", level='mode = "pop"', catalog=CATALOG)
    bench.act("pop", (0, 0))
    assert bench.pieces == board("_ a / _ a")
