import pytest

from greenhouse import catalog_with
from greenhouse.components.events import Cleared, Damaged
from greenhouse.modding import Health, Mod, Piece, Shields
from greenhouse.systems.rules.damage import damage
from greenhouse.systems.rules.match import match
from greenhouse.testing import Bench, board


def test_matched_pieces_go_and_their_moss_loses_a_layer():
    bench = Bench("r r r a", ground="1 2 . 1")
    bench.run(match, damage)
    assert (bench.pieces, bench.ground) == ("_ _ _ a", ". 1 . 1")
    assert [(event.cell, event.matched) for event in bench.events(Cleared)] == [
        ((0, n), True) for n in range(3)
    ]


def test_a_match_hits_roots_buds_and_mist_beside_it_but_not_vines_or_corners():
    bench = Bench("r r r a / _ a j a", blockers=". . . V / R B M B")
    bench.run(match, damage)
    assert (bench.blockers, bench.pieces) == (board(". . . V1 / R1 . . B1"), board("_ _ _ a / _ a j a"))


def test_a_blast_does_not_hurt_what_is_only_beside_it():
    bench = Bench("r- a / _ _", blockers=". . / R R")
    bench.swap((0, 0), (0, 1))
    assert bench.blockers == board(". . / R2 R2")


def test_a_blocker_takes_one_hit_a_step_from_all_causes():
    bench = Bench("r r r- _ / . . . a / . . . a / . . . a", blockers=". . . R / . . . . / . . . . / . . . .")
    bench.beat("clear")
    assert [(event.cell, event.broke) for event in bench.events(Damaged)] == [((0, 3), False)]


def test_what_is_under_a_seal_is_untouched_even_as_it_breaks():
    bench = Bench("r r r- a", blockers=". . . B", ground=". . . 1")
    bench.beat("clear")
    assert (bench.pieces, bench.blockers, bench.ground) == ("_ _ _ a", ". . . .", ". . . 1")


def test_a_vine_goes_in_one_hit_with_its_gem_and_the_moss_beneath():
    bench = Bench("r r r", blockers=". V3 .", ground=". 1 .")
    bench.run(match, damage)
    assert (bench.pieces, bench.blockers, bench.ground) == ("_ _ _", ". . .", ". . .")


def test_a_seed_stays_and_shields_its_moss_but_loses_its_vine():
    bench = Bench("r r r- s", blockers=". . . V", ground=". . . 1")
    bench.beat("clear")
    assert (bench.pieces, bench.blockers, bench.ground) == ("_ _ _ s", ". . . .", ". . . 1")


def test_a_shielding_piece_with_health_takes_the_hit_in_place_of_its_moss():
    nut = Piece(name="nut", title="Nut", glyph="nut", traits=(Shields(), Health(2)), paint=lambda *_: None)
    catalog = catalog_with(Mod(name="nut", version="1", api=1, pieces=(nut,)))
    bench = Bench("r r r- nut", ground=". . . 1", catalog=catalog)
    bench.beat("clear")
    assert (bench.pieces, bench.ground) == ("_ _ _ nut1", ". . . 1")


def test_a_protected_cell_loses_its_vine_and_hurts_its_neighbours():
    bench = Bench("r r r r / . . _ .", blockers=". . V . / . . R .")
    bench.beat("clear")
    assert (bench.pieces, bench.blockers) == (board("_ _ r- _ / . . _ ."), board(". . . . / . . R1 ."))


@pytest.mark.parametrize("shape", ["r r r r", "r r r r r", "r r r / . r . / . r .", "r . . / r . . / r r r"])
def test_a_four_five_t_or_l_on_moss_credits_every_cell(shape):
    bench = Bench(shape, ground=shape.replace("r", "1"), level='goals = [{type = "moss", target = "all"}]')
    bench.beat("clear")
    assert "1" not in bench.ground
    assert bench.game.goals[0].progress == shape.count("r")
