"""The pieces of the later wings, and the boosters."""

import pytest

from greenhouse import IllegalMove, LevelError, Swap, hint, parse_level
from greenhouse.components.events import Dealt, Matched, Swapped
from greenhouse.components.resources import MovesLeft
from greenhouse.pieces import dandelion, moth, rill
from greenhouse.systems.rules.gravity import gravity
from greenhouse.systems.rules.refill import refill
from greenhouse.testing import Bench, board
from tools.samples import level_text

FIREFLIES = 'specials = ["firefly", "beam"]\n'
MOSSY = FIREFLIES + 'goals = [{type = "moss", target = "all"}]'
FIELD = ". . . . . . / {} . . . . / . . . . . . / . . . . . . / . . . . . ."
FAR_MOSS = ". . . . . . / " * 3 + ". . . . 1 . / . . . . . ."


def test_a_square_matches_and_forms_a_firefly_only_where_the_bed_allows_it():
    bench = Bench("r r . / r a r", level=FIREFLIES)
    bench.swap((1, 2), (1, 1))
    assert bench.pieces == board("_ _ . / _ rf a")
    assert Swap((1, 1), (1, 2)) not in Bench("r r . / r a r").game.legal_moves()


def test_a_firefly_hits_its_neighbours_and_flies_to_the_goal():
    bench = Bench(FIELD.format("rf a"), ground=FAR_MOSS, level=MOSSY)
    bench.swap((1, 0), (1, 1))
    assert bench.pieces == board(". _ . . . . / _ _ _ . . . / . _ . . . . / . . . . _ . / . . . . . .")


def test_a_firefly_prefers_a_countdown_and_never_a_cloche_of_another_colour():
    bench = Bench("rf a . . jd5 . _", blockers=". . . . . . aC", ground=". . . . . 1 .", level=MOSSY)
    bench.swap((0, 0), (0, 1))
    assert bench.pieces == "_ _ _ . _ . _"
    bench = Bench("rf a . _ . _", blockers=". . . rC . aC")
    bench.swap((0, 0), (0, 1))
    assert bench.blockers == ". . . . . aC1"


@pytest.mark.parametrize(
    ("pair", "after"),
    [
        ("rf a-", ". . . . . . / _ _ . . . . / . . . . . . / _ _ _ _ _ _ / . . . . . ."),
        ("a| rf", ". . . . _ . / _ _ . . _ . / . . . . _ . / . . . . _ . / . . . . _ ."),
        ("rf a*", ". . . . . . / _ _ . . . . / . . . _ _ _ / . . . _ _ _ / . . . _ _ _"),
        ("rf af", ". _ . . . . / _ _ _ . . . / . _ . . . . / . . . . _ . / . . . . _ _"),
        ("rf @", ". . . . . . / _ _ . . . . / . . . . . . / . . . . _ . / . . . . . ."),
    ],
)
def test_a_firefly_pairs_with_every_special(pair, after):
    bench = Bench(FIELD.format(pair), ground=FAR_MOSS, level=MOSSY)
    bench.swap((1, 0), (1, 1))
    assert bench.pieces == board(after)


def test_pieces_and_seeds_fall_through_a_gate_and_the_source_refills():
    bench = Bench("r # _ / s # _ / # # _", gates=". . o1 / i1 . . / . . .")
    bench.run(gravity)
    assert bench.pieces == board("_ # _ / _ # r / # # s")
    assert bench.run(refill) == [Dealt(((0, 2), (1, 0), (0, 0)))]


def test_a_rill_carries_its_pieces_round_or_back_to_its_spring_and_past_a_vine():
    ring, line = Bench("r a / j c", rills="> v / ^ <"), Bench("r a j c", rills="> > > >", blockers=". . V .")
    ring.run(rill.flow)
    line.run(rill.flow)
    assert (ring.pieces, line.pieces) == (board("j r / c a"), "c r j a")


def test_a_match_that_the_rill_makes_is_cleared_in_the_same_move():
    bench = Bench(
        "r . . . a / a . . . . / a . . . . / . j j . . / . . . j .", rills="> > > > > / " + ". . . . . / " * 4
    )
    bench.play((4, 3), (3, 3))
    assert ((0, 0), (1, 0), (2, 0)) in [match.group.cells for match in bench.events(Matched)]


NOTHING = [". . . . . ."] * 6


@pytest.mark.parametrize(
    ("layer", "rows", "complaint"),
    [
        ("gates", ["o1 . . . . .", "i1 . . . . ."], "loop"),
        ("gates", ["o2 o1 . . . .", "i1 i2 . . . ."], "loop"),
        ("gates", ["i1 . . . . ."], r"one way in \(i1\) and one way out \(o1\)"),
        ("gates", ["i1 i1 o1 . . ."], "needs one way in"),
        ("rills", ["> > . . . ."], "row 0, column 1: the rill stops short"),
        ("rills", ["> < . . . ."], "head on"),
        ("rills", [". . . . . v", "> > > > > >"], "flow into one cell"),
    ],
)
def test_check_refuses_a_loop_of_gates_or_a_broken_rill(layer, rows, complaint):
    with pytest.raises(LevelError, match=complaint):
        parse_level(level_text(**{layer: " / ".join((rows + NOTHING)[:6])}))


def test_only_its_own_colour_hurts_a_cloche():
    matched, blasted = (
        Bench("r r r / _ _ _", blockers=". . . / rC aC rC2"),
        Bench("a- r _ _", blockers=". . rC aC"),
    )
    matched.beat("clear")
    blasted.swap((0, 0), (0, 1))
    assert (matched.blockers, blasted.blockers) == (board(". . . / . aC1 rC1"), ". . rC1 .")


def test_a_dandelion_counts_down_and_loses_the_bed_at_zero_unless_that_move_wins():
    for target, ending in ((10**6, "lost"), (1, "won")):
        bench = Bench(
            "r r . r / . . . . / ad1 . . jd7", level=f'goals = [{{type = "score", target = {target}}}]'
        )
        bench.play((0, 3), (0, 2))
        assert (bench.pieces.splitlines()[2], bench.game.outcome) == ("ad0 . . jd6", ending)


def test_a_dandelion_matches_by_its_colour_and_the_hint_goes_for_it():
    bench = Bench(
        "j j . j . / . . . . . / r rd1 . r .",
        level='goals = [{type = "collect", colour = "jade", target = 90}]',
    )
    assert hint(bench.game) == Swap((2, 2), (2, 3))


def test_new_dandelions_are_sown_every_few_moves():
    bench, seen = Bench("r", level="dandelions = {every = 3, count = 8}"), []
    for left in (19, 18, 17):
        bench.world.put(MovesLeft(left))
        bench.run(dandelion.self_seed)
        seen.append(bench.pieces)
    assert seen == ["r", "r", "rd8"]


def test_a_moth_flies_three_cells_towards_the_swap_and_opens_the_flowers_on_its_way():
    bench = Bench(
        ". . . . . . / . _ . . . _", moths="m . . . . . / . . . . . .", blockers=". . . . . . / . O . . . O"
    )
    bench.world.emit(Swapped((0, 4), (0, 5)))
    bench.run(moth.flutter)
    assert (bench.layer("moths").splitlines()[0], bench.blockers.splitlines()[1]) == (
        ". . . m . .",
        ". . . . . O1",
    )


def test_no_blast_opens_a_moonflower():
    bench = Bench("r- a _", blockers=". . O")
    bench.swap((0, 0), (0, 1))
    assert bench.blockers == ". . O1"


def test_a_booster_costs_no_move_and_brings_no_upkeep():
    bench = Bench("j j _ / rd3 a j / . . .", blockers=". . R / . . . / . . .")
    bench.boost("trowel", (0, 2))
    bench.boost("free_swap", (1, 0), (1, 1))
    assert (bench.blockers.splitlines()[0], bench.game.moves_left) == (". . R1", 20)
    assert "rd3" in bench.pieces


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("trowel", [(0, 0)]),
        ("trowel", []),
        ("free_swap", [(0, 1), (0, 2)]),
        ("free_swap", [(0, 0), (0, 3)]),
        ("hoe", []),
    ],
)
def test_a_booster_that_could_do_nothing_is_refused(name, cells):
    with pytest.raises(IllegalMove):
        Bench("s r a j", blockers=". . V .").boost(name, *cells)


def test_a_prism_takes_the_colour_of_a_dandelion_and_reaches_a_cloche_of_it():
    bench = Bench("@ rd5 a / a r _", blockers=". . . / . . rC")
    bench.swap((0, 0), (0, 1))
    assert (bench.pieces, bench.blockers) == (board("_ _ a / a _ _"), board(". . . / . . ."))


def test_a_rill_that_leads_to_a_gate_is_no_loop():
    gates, rills = ["o1 . . . . .", *NOTHING[:4], ". . . . . i1"], [*NOTHING[:5], "> > > > > >"]
    assert parse_level(level_text(gates=" / ".join(gates), rills=" / ".join(rills))).fall_from((5, 4))[
        :3
    ] == [(5, 4), (5, 5), (0, 0)]
