import pytest

from greenhouse import IllegalMove, Swap
from greenhouse.components.events import Swapped
from greenhouse.components.resources import Request
from greenhouse.systems.rules.swap import swap
from greenhouse.testing import Bench


def legal(*args, **kwargs):
    return [move.cells for move in Bench(*args, **kwargs).game.legal_moves()]


def test_a_swap_exchanges_two_pieces_and_spends_a_move():
    bench = Bench("r a", level="moves = 5")
    bench.world.put(Request(Swap((0, 0), (0, 1))))
    assert bench.run(swap) == [Swapped((0, 0), (0, 1))]
    assert (bench.pieces, bench.game.moves_left) == ("a r", 4)


@pytest.mark.parametrize(
    ("pieces", "moves"),
    [
        ("r r . r", [((0, 2), (0, 3))]),
        ("r . r r", [((0, 0), (0, 1))]),
        ("r . r / . r .", [((0, 1), (1, 1))]),
        (". r . / r . r", [((0, 1), (1, 1))]),
        ("r . / . r / r .", [((1, 0), (1, 1))]),
        ("r / r / . / r", [((2, 0), (3, 0))]),
        ("r r # r", []),
        ("r r a j", []),
    ],
)
def test_a_swap_is_legal_when_it_lines_up_three(pieces, moves):
    assert legal(pieces) == moves


def test_a_special_swaps_with_anything_free():
    assert legal("a @ s / . j .") == [((0, 0), (0, 1)), ((0, 1), (0, 2)), ((0, 1), (1, 1)), ((0, 2), (1, 2))]


def test_a_seed_is_pushed_only_down_and_not_past_another_seed():
    assert legal("r . / s . / s . / a .") == [((2, 0), (3, 0))]


def test_a_vined_gem_matches_but_does_not_swap():
    assert legal("r r . r", blockers="V . . .") == [((0, 2), (0, 3))]
    assert legal("r r . r", blockers=". . . V") == []


@pytest.mark.parametrize("cover", ["B", "M"])
def test_a_sealed_gem_does_not_match(cover):
    assert legal("r r . r", blockers=f"{cover} . . .") == []


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Swap((0, 0), (0, 1)), "makes no match"),
        (Swap((0, 0), (1, 1)), "share an edge"),
        (Swap((0, 0), (0, 0)), "share an edge"),
        (Swap((0, 0), (-1, 0)), "not on the board"),
        (Swap((1, 2), (1, 3)), "not on the board"),
        (Swap((1, 0), (1, 1)), "free to move"),
        (Swap("a1", None), "not a cell|not on the board"),
        (((0, 2), (0, 3)), "Swap"),
    ],
)
def test_an_illegal_swap_says_why_and_costs_nothing(move, reason):
    game = Bench("r r a r / j c v #", blockers=". . . . / V . . .").game
    before = game.layers(), game.moves_left
    with pytest.raises(IllegalMove, match=reason):
        game.play(move)
    assert (game.layers(), game.moves_left) == before
