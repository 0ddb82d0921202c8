"""The trellis, the shell, the pumpkin and the beehive."""

import pytest

from greenhouse import IllegalMove, LevelError, Swap, hint
from greenhouse.board.writes.mixing import mix_up
from greenhouse.components.events import Damaged, Fired, Produced
from greenhouse.components.traits import BLOCKERS
from greenhouse.ecs import Bundle, Place
from greenhouse.ecs.audit import index_agrees
from greenhouse.systems.rules.gravity import gravity
from greenhouse.testing import Bench, board
from tests.support import game_of


@pytest.mark.parametrize("trellises", [". . v / . . .", ". . . / . . ^"])
def test_no_swap_crosses_a_trellis_from_either_side(trellises):
    assert Bench("r r a / j c r").game.legal_moves() == [Swap((0, 2), (1, 2))]
    bench = Bench("r r a / j c r", trellises=trellises)
    assert bench.game.legal_moves() == [] and hint(bench.game) is None
    for move in (((0, 2), (1, 2)), ((1, 2), (0, 2))):
        with pytest.raises(IllegalMove, match="wall between"):
            bench.play(*move)


def test_neither_a_special_a_seed_nor_a_free_swap_crosses_a_trellis():
    bench = Bench("r- a s / j c v", trellises="> . v / . . .")
    assert bench.game.legal_moves() == [Swap((0, 0), (1, 0))]
    with pytest.raises(IllegalMove, match="cannot be used"):
        bench.boost("free_swap", (0, 0), (0, 1))


def test_matches_and_blasts_pass_a_trellis_and_leave_it_standing():
    bench = Bench("r r a j / c v r- p", trellises="> . > . / . . . .")
    bench.swap((1, 2), (0, 2))
    assert (bench.pieces, bench.layer("trellises")) == (
        board("_ _ _ _ / c v a p"),
        board("> . > . / . . . ."),
    )


def test_nothing_falls_through_a_trellis():
    bench = Bench("r a / _ _ / _ _", trellises=". . / v > / . .")
    bench.run(gravity)
    assert bench.pieces == board("_ _ / r _ / _ a")


def test_a_reshuffle_leaves_a_move_that_no_trellis_forbids():
    walls = "v v v v / v v v v / v v v v / . . . ."
    for seed in range(10):
        bench = Bench("r a j c / a j c r / j c r a / c r a j", trellises=walls, level=f"random_seed = {seed}")
        assert mix_up(bench.world)
        moves = bench.game.legal_moves()
        assert moves and all(move.source[0] == move.target[0] for move in moves)


def test_a_shell_ends_a_beam_and_spares_the_special_behind_it():
    bench = Bench(". r- . & a| . / . . . . . .")
    bench.swap((0, 1), (0, 2))
    assert bench.pieces == board("_ _ _ _ a| . / . . . . . .") and len(bench.events(Fired)) == 1


def test_a_shell_ends_a_beam_that_another_set_off():
    bench = Bench("r- . a| / . . & / . . .")
    bench.swap((0, 0), (0, 1))
    assert bench.pieces == board("_ _ _ / . . _ / . . .")


def test_a_shell_ends_only_its_own_line_of_a_broad_cross():
    bench = Bench(". . . . . . / r- a* . & . . / . . . . . . / . . . . . .")
    bench.swap((1, 0), (1, 1))
    assert bench.pieces == board("_ _ _ _ _ _ / _ _ _ _ . . / _ _ _ _ _ _ / _ _ _ . . .")


def test_a_shell_shelters_across_a_hole_but_not_from_a_prism():
    beam, prism = Bench("r- . & # . ."), Bench("@ r & r . r")
    for bench in (beam, prism):
        bench.swap((0, 0), (0, 1))
    assert (beam.pieces, prism.pieces) == ("_ _ _ # . .", "_ _ &1 _ . _")


def test_a_shell_falls_and_breaks_beside_a_match():
    bench = Bench("& . . & / _ . . _")
    bench.run(gravity)
    assert bench.pieces == board("_ . . _ / &1 . . &1")
    bench = Bench("r r a . / & . r &")
    bench.swap((1, 2), (0, 2))
    assert bench.pieces == board("_ _ _ . / _ . a &1")


@pytest.mark.parametrize("cover", ["V", "B", "M"])
def test_a_covered_shell_is_safe_from_a_match_beside_it(cover):
    bench = Bench("r r a / & . r", blockers=f". . . / {cover} . .")
    bench.swap((1, 2), (0, 2))
    assert bench.pieces == board("_ _ _ / &1 . a")


@pytest.mark.parametrize("blockers", [". . . / P P . / P P .", ". . . / P . . / . . ."])
def test_a_pumpkin_is_one_entity_in_four_cells(blockers):
    bench = Bench(". . . / _ _ . / _ _ .", blockers=blockers)
    ((place, pumpkin, _),) = bench.world.query(Place, Bundle, BLOCKERS)
    assert place.cell == (1, 0) and bench.world.at(BLOCKERS, (2, 1)) == pumpkin
    assert bench.blockers == board(". . . / P4 P4 . / P4 P4 .")


def test_a_pumpkin_takes_one_hit_however_many_of_its_cells_are_reached():
    bench = Bench("r r a / _ _ r / _ _ .", blockers=". . . / P P . / P P .")
    bench.swap((1, 2), (0, 2))
    assert bench.blockers == board(". . . / P3 P3 . / P3 P3 .") and len(bench.events(Damaged)) == 1


def test_a_broken_pumpkin_counts_once_and_all_its_cells_fill():
    goal = 'goals = [{type = "blockers", kind = "pumpkin", target = "all"}]'
    bench = Bench("r r a / _ _ r / _ _ .", blockers=". . . / P1 . . / . . .", level=goal)
    bench.play((1, 2), (0, 2))
    assert [(goal.progress, goal.target) for goal in bench.game.goals] == [(1, 1)]
    assert "_" not in bench.pieces and "P" not in bench.blockers and index_agrees(bench.world)


def test_a_large_piece_moves_whole_and_only_where_it_has_room():
    bench = Bench("_ _ _ _ / _ _ _ _", blockers="P P . R / P P . .")
    bench.world.move(BLOCKERS, [((0, 0), (0, 1))])
    assert bench.blockers == board(". P4 P4 R2 / . P4 P4 .")
    with pytest.raises(ValueError, match="room"):
        bench.world.move(BLOCKERS, [((0, 1), (0, 2))])
    assert bench.blockers == board(". P4 P4 R2 / . P4 P4 .") and index_agrees(bench.world)


@pytest.mark.parametrize("row", [". . . . . P", ". . . P R ."])
def test_a_pumpkin_with_no_room_is_refused_by_its_cell(row):
    with pytest.raises(
        LevelError, match=r"board.blockers at row 0, column [45]: a (pumpkin|larger piece) covers"
    ):
        game_of(blockers=" / ".join([row] + [". . . . . ."] * 5))


BEES = 'goals = [{type = "bees", target = 2}]'


def test_a_hive_sends_out_one_bee_a_step_and_never_breaks():
    bench = Bench("r- a r / . r . / . _ .", blockers=". . . / . . . / . H .", level=BEES)
    for bees in (1, 2):
        bench.boost("trowel", (2, 1))
        assert bench.game.goals[0].progress == bees and len(bench.events(Produced)) == 1
    assert (bench.blockers, bench.game.outcome) == (board(". . . / . . . / . H ."), "won")


def test_a_match_beside_a_hive_wakes_a_bee_and_one_further_off_does_not():
    for hive, bees in ((". . . / H . . / . . .", 1), (". . . / . . . / H . .", 0)):
        pieces = "r r a / _ . r / . . ." if bees else "r r a / . . r / _ . ."
        bench = Bench(pieces, blockers=hive, level=BEES)
        bench.swap((1, 2), (0, 2))
        assert bench.game.goals[0].progress == bees


def test_a_goal_of_bees_needs_a_hive():
    with pytest.raises(LevelError, match="no beehive"):
        game_of(keys=BEES)


def at(cell, token):
    return " / ".join(" ".join(token if (row, col) == cell else "." for col in range(6)) for row in range(6))


def test_check_knows_that_a_hive_never_goes():
    moss = game_of(
        keys='goals = [{type = "moss", target = "all"}]', blockers=at((2, 2), "H"), ground=at((2, 2), "1")
    )
    assert "can give only 0" in str(moss.level.warnings[0])
    seeds = 'goals = [{type = "seeds", target = 1}]\nsun_seeds = {exits = "bottom", columns = [2]}'
    with pytest.raises(LevelError, match="row 4, column 2: seeds that enter column 2 stop here"):
        game_of(keys=seeds, blockers=at((5, 2), "H"))


@pytest.mark.parametrize("rows", ["P . . / . P .", "P P . / . . .", "P2 P3 . / P P ."])
def test_a_pumpkin_that_is_written_only_in_part_or_two_ways_is_refused(rows):
    assert Bench("_ _ . / _ _ .", blockers="P2 P . / P P .").blockers == board("P2 P2 . / P2 P2 .")
    with pytest.raises(LevelError, match="alike in all"):
        Bench("_ _ . / _ _ .", blockers=rows)
