from ladybird import LUCK, MOD, count_luck

from greenhouse import catalog_with
from greenhouse.testing import Bench


def test_luck_grows_with_each_move_in_a_row_that_sends_one_home():
    bench = Bench("a a a / L . L", catalog=catalog_with(MOD))
    bench.beat("clear")
    before = bench.game.score
    bench.run(count_luck, count_luck)
    assert (LUCK.value(bench.world), bench.game.score - before) == ("×2", 1500)
