from frost import MOD

from greenhouse import catalog_with
from greenhouse.testing import Bench, board


def test_a_match_on_it_or_beside_it_thaws_one_layer():
    bench = Bench("r r r / . . .", blockers="F . . / . frost2 .", catalog=catalog_with(MOD))
    bench.beat("clear")
    assert bench.blockers == board(". . . / . F1 .")
