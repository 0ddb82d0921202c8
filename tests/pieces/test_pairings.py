import pytest

from greenhouse.components.events import Converted, Fired
from greenhouse.testing import Bench, board


def after(pair):
    """Swap the pair, left onto right, in the middle of a 7x7 board."""
    rows = [". . . . . . ."] * 7
    rows[3] = f". . {pair} . . ."
    bench = Bench("\n".join(rows))
    bench.swap((3, 2), (3, 3))
    return bench.pieces, len(bench.events(Fired))


def test_a_beam_fires_from_where_it_lands():
    assert after("r| a") == (
        board(" / ".join([". . . _ . . ."] * 3 + [". . a _ . . ."] + [". . . _ . . ."] * 3)),
        1,
    )


def test_a_burst_takes_the_nine_cells_around_where_it_lands():
    bench = Bench(". . . . . / . a r* . . / . . . . .")
    bench.swap((1, 1), (1, 2))
    assert bench.pieces == board("_ _ _ . . / _ _ _ . . / _ _ _ . .")


def test_a_beam_passes_holes_blockers_and_seeds():
    bench = Bench("r- a # _ s j", blockers=". . . R . .")
    bench.swap((0, 0), (0, 1))
    assert (bench.pieces, bench.blockers) == ("_ _ # _ s _", ". . . R1 . .")


def test_beam_and_beam():
    assert after("r- a-") == (
        board("""
        . . . _ . . .
        . . . _ . . .
        . . _ _ _ . .
        _ _ _ _ _ _ _
        . . _ _ _ . .
        . . . _ . . .
        . . . _ . . ."""),
        1,
    )


@pytest.mark.parametrize("pair", ["r- a*", "r* a|"])
def test_beam_and_burst(pair):
    assert after(pair) == (
        board("""
        . . _ _ _ . .
        . . _ _ _ . .
        _ _ _ _ _ _ _
        _ _ _ _ _ _ _
        _ _ _ _ _ _ _
        . . _ _ _ . .
        . . _ _ _ . ."""),
        1,
    )


def test_burst_and_burst():
    assert after("r* a*") == (
        board(" / ".join([". . . . . . ."] + [". _ _ _ _ _ ."] * 5 + [". . . . . . ."])),
        1,
    )


def test_prism_and_prism():
    assert after("@ @") == (board(" / ".join(["_ _ _ _ _ _ _"] * 7)), 1)


def test_prism_and_gem_takes_every_unsealed_piece_of_that_colour():
    bench = Bench("@ a r a r a r r", blockers=". . . V . B . .")
    bench.swap((0, 0), (0, 1))
    assert (bench.pieces, bench.blockers) == ("_ _ r _ r a r r", ". . . . . B1 . .")


@pytest.mark.parametrize(
    ("row", "left"), [("@ s j a j a j", "s _ _ a _ a _"), ("@ s j a j a .", "s _ j _ j _ .")]
)
def test_prism_and_seed_takes_the_commonest_colour_or_the_earlier_of_two(row, left):
    bench = Bench(row)
    bench.swap((0, 0), (0, 1))
    assert bench.pieces == left


def test_prism_and_burst_converts_the_colour_and_fires_every_special_of_it():
    bench = Bench(
        "@ a* . . . a . . a| . a / . . . . . . . . . . .",
        blockers=". . . . . . . . . . M / . . . . . . . . . . .",
    )
    bench.swap((0, 0), (0, 1))
    assert bench.pieces == board("_ _ . . _ _ _ . _ . a / _ _ . . _ _ _ . _ . .")
    assert [event.cell for event in bench.events(Fired)] == [(0, 1), (0, 0), (0, 5), (0, 8)]


def test_prism_and_beam_draws_each_direction_from_the_stream():
    bench = Bench("@ a| . / a . . / . . a", level="random_seed = 1")
    bench.swap((0, 0), (0, 1))
    assert [event.cell for event in bench.events(Converted)] == [(1, 0), (2, 2)]
    assert bench.pieces == board("_ _ . / _ . . / _ _ _")


def test_a_swap_that_fires_also_scores_the_match_that_it_lines_up():
    bench = Bench("a a r| a / . . . .")
    bench.swap((0, 2), (0, 3))
    assert (bench.pieces, bench.game.score) == (board("_ _ _ _ / . . . _"), 180 + 250 + 2 * 30)
