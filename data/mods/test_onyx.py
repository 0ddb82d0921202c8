from onyx import MOD

from greenhouse import catalog_with
from greenhouse.testing import Bench


def test_onyx_matches_and_only_a_long_match_is_a_bouquet():
    bench = Bench(
        "o o o o / r r r .", level='goals = [{type = "bouquets", target = 5}]', catalog=catalog_with(MOD)
    )
    bench.beat("clear")
    assert bench.game.goals[0].progress == 1
