from greenhouse.pieces.mist import creep
from greenhouse.pieces.moss import spread_moss
from greenhouse.testing import Bench, board

SPREADS = "moss_spreads = true"


def test_moss_spreads_only_where_the_level_says_so():
    assert Bench("r a", ground="1 .").run(spread_moss) == []


def test_moss_spreads_one_layer_and_never_onto_a_root_or_a_hole():
    bench = Bench("# r _ / . a .", blockers=". . R / . B .", ground=". 2 . / . . .", level=SPREADS)
    bench.run(spread_moss)
    assert bench.ground == board(". 2 . / . 1 .")


def test_candidates_are_listed_up_down_left_right():
    # The first output of seed 1 picks the third of four.
    bench = Bench(". . . / . . . / . . .", ground=". . . / . 1 . / . . .", level=SPREADS)
    bench.run(spread_moss)
    assert bench.ground == board(". . . / 1 1 . / . . .")


def test_moss_rests_after_a_move_that_removed_a_layer():
    bench = Bench("r r r a", ground="2 . . .", level=SPREADS)
    bench.beat("clear")
    assert bench.run(spread_moss) == []


def misty(first, count):
    return Bench(" ".join([first, "r", "a", *"j" * count]), blockers=" ".join([".", "M", *"." * (count + 1)]))


def test_mist_covers_a_free_plain_gem_while_eleven_free_pieces_remain():
    bench = misty("r-", 9)
    bench.run(creep)
    assert bench.blockers.startswith(". M1 M1 .")
    assert misty("r-", 8).run(creep) == misty("s", 9).run(creep) == []


def test_mist_rests_after_a_move_that_hit_it():
    bench = Bench("r r r a c j c j c j c j c j c j", blockers=". . . M2 . . . . . . . . . . . .")
    bench.beat("clear")
    assert bench.run(creep) == []
