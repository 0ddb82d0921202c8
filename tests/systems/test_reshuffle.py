from greenhouse.board.queries.runs import standing
from greenhouse.components.events import Ended, Reshuffled
from greenhouse.systems.rules.reshuffle import reshuffle
from greenhouse.testing import Bench, board


def test_a_board_with_a_move_is_left_alone():
    assert Bench("r r a r").run(reshuffle) == []


def test_a_dead_board_is_permuted_for_free_around_seeds_and_blockers():
    dead = "r a j c / j c r a / r a j c / j c r s"
    bench = Bench(dead, blockers="V . . . / . . . . / . . . . / . . . .", level="moves = 7")
    assert bench.run(reshuffle) == [Reshuffled()]
    tokens = bench.pieces.split()
    assert sorted(tokens) == sorted(board(dead).split())
    assert (tokens[0], tokens[-1], bench.game.moves_left) == ("r", "s", 7)
    assert bench.game.legal_moves() and not standing(bench.world)


def test_gems_that_no_order_can_match_are_dealt_afresh():
    bench = Bench("r a j / c v p / r a j")
    assert bench.run(reshuffle) == [Reshuffled()]
    assert bench.game.legal_moves() and not standing(bench.world)


def test_where_no_match_is_possible_the_first_gem_with_a_neighbour_becomes_a_beam():
    bench = Bench("j # r a")
    bench.beat("judge")
    assert (bench.pieces, bench.game.outcome) == ("j # r- a", "playing")


def test_where_nothing_can_ever_move_the_bed_is_lost_with_its_reason():
    bench = Bench("j # r")
    assert bench.beat("judge")[-1] == Ended("lost", "stuck")
    assert bench.pieces == "j # r"
