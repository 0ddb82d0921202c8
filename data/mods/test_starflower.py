from starflower import MOD

from greenhouse import catalog_with
from greenhouse.testing import Bench, board

CATALOG = catalog_with(MOD)


def test_a_step_is_a_legal_match_and_forms_one():
    bench = Bench("r r . . / . r a r", level='specials = ["starflower"]', catalog=CATALOG)
    bench.swap((1, 3), (1, 2))
    assert bench.pieces == board("_ _ . . / . _ rx a")


def test_with_a_beam_it_clears_eight_ways():
    bench = Bench(". . . . . / . . . . . / . rx a- . . / . . . . . / . . . . .", catalog=CATALOG)
    bench.swap((2, 1), (2, 2))
    assert bench.pieces == board("_ . _ . _ / . _ _ _ . / _ _ _ _ _ / . _ _ _ . / _ . _ . _")
