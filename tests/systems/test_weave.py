from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from greenhouse import LevelError, hint, load_level, parse_level
from greenhouse.components.moves import IllegalMove, Swap, Weave
from greenhouse.components.resources import Request
from greenhouse.components.traits import Rank
from greenhouse.ecs.audit import index_agrees
from greenhouse.game import Engine
from greenhouse.modes.weave.bots import longest, paths_from
from greenhouse.modes.weave.components import LevelReached, Loom, Resonated, Rose
from greenhouse.modes.weave.ghost import Ghost, ghost_of
from greenhouse.modes.weave.paths import ranks
from greenhouse.modes.weave.stack import lift, rise_due
from greenhouse.systems.rules.fold import fold
from greenhouse.systems.rules.resonate import resonate, score_weave
from greenhouse.systems.rules.rise import count_weave, rise
from greenhouse.testing import Bench, board
from tests.support import census
from tools.samples import state


def loom(tiles, keys="", weaves=0, clock=0, fewest=0):
    bench = Bench(tiles, level=f'mode = "weave"\nfewest_tiles = {fewest}\n{keys}')
    bench.world.put(Loom(weaves, clock))
    return bench


@pytest.mark.parametrize(("length", "gain"), [(2, 1), (3, 1), (4, 2), (7, 2), (8, 3), (15, 3), (16, 4)])
def test_a_fold_gains_by_the_length_of_its_path(length, gain):
    bench = loom("5 " * length)
    bench.world.put(Request(Weave(tuple((0, col) for col in range(length)))))
    bench.run(fold)
    assert bench.pieces == "_ " * (length - 1) + str(5 + gain)


@pytest.mark.parametrize(("clock", "due"), [(5, False), (6, True)])
def test_a_playable_stack_is_due_to_rise_only_by_the_clock(clock, due):
    assert rise_due(loom("_ _ / 1 1", clock=clock).world) == due


def test_resonance_climbs_link_by_link_and_multiplies_the_score():
    bench = loom("_ 3 _ / 1 1 2 / 5 4 1")
    bench.weave((1, 0), (1, 1))
    assert [(link.link, link.source, link.rank) for link in bench.events(Resonated)] == [
        (1, (1, 2), 3),
        (2, (0, 1), 4),
        (3, (2, 1), 5),
    ]
    assert (bench.pieces, bench.game.score) == (board("_ _ _ / _ _ _ / 5 5 1"), 5000)
    assert bench.game.status() == {"weaves": 1, "level": 1, "clock": 1, "top_rank": 5}


def test_of_two_equal_neighbours_the_first_clockwise_from_the_top_is_taken():
    bench = loom("1 _ _ / 2 1 2 / 8 2 8")
    bench.weave((0, 0), (1, 1))
    assert [link.source for link in bench.events(Resonated)] == [(1, 2)]


def test_a_diagonal_equal_does_not_resonate():
    bench = loom("_ _ _ / 1 1 _ / 7 7 2")
    bench.weave((1, 0), (1, 1))
    assert bench.pieces == board("_ _ _ / _ 2 _ / 7 7 2")


def test_the_stack_rises_when_the_clock_runs_out():
    bench = loom("_ _ _ / _ _ _ / 7 7 9", clock=5)
    bench.weave((2, 0), (2, 1))
    assert bench.pieces.splitlines()[:2] == ["_ _ _", "_ 8 9"]
    assert bench.game.status()["clock"] == 0


def test_a_weave_within_a_level_announces_none():
    bench = loom("_ _ _ / _ _ _ / 7 7 9", weaves=23)
    bench.weave((2, 0), (2, 1))
    assert not bench.events(LevelReached)


def test_a_new_level_shortens_the_interval_at_once():
    bench = loom("_ _ _ / _ _ _ / 7 7 9", weaves=24, clock=4)
    assert LevelReached(2) in bench.weave((2, 0), (2, 1))
    assert len(bench.events(Rose)) == 1


def test_a_full_column_ends_the_run_only_when_a_rise_is_due():
    for clock, outcome in ((4, "playing"), (5, "lost")):
        bench = loom("5 _ _ / 5 _ _ / 7 1 1", clock=clock)
        bench.weave((2, 1), (2, 2))
        assert bench.game.outcome == outcome


def test_in_zen_the_top_of_a_full_column_drifts_away():
    bench = loom("9 _ _ / 5 _ _ / 7 1 1", "drifts = true", clock=5)
    bench.weave((2, 1), (2, 2))
    assert (bench.pieces.splitlines()[:2], bench.game.outcome) == (["5 _ _", "7 _ 2"], "playing")


def test_too_few_tiles_bring_an_early_rise_that_leaves_the_clock_alone():
    bench = loom("_ _ _ / _ _ _ / _ _ _ / 7 7 8", clock=1, fewest=5)
    bench.weave((3, 0), (3, 1))
    assert (len(bench.events(Rose)), bench.game.status()["clock"]) == (2, 2)


def test_a_deadlock_rises_or_else_retunes_the_leftmost_full_column():
    roomy, full = loom("_ _ _ / 5 7 9"), loom("_ 1 11 / 5 7 9")
    roomy.run(rise)
    full.run(rise)
    assert (roomy.pieces.splitlines()[0], full.pieces) == ("5 7 9", board("_ 7 11 / 5 7 9"))


def test_low_ranks_are_dealt_most_often():
    bench, dealt = loom("_ " * 16), []
    for _ in range(400):
        bench.run(lift)
        dealt += bench.pieces.split()
        bench.world.despawn("pieces", *((0, col) for col in range(16)))
    assert [dealt.count(rank) / len(dealt) for rank in "123"] == pytest.approx(
        [3 / 6, 2 / 6, 1 / 6], abs=0.02
    )


@pytest.mark.parametrize(
    ("move", "complaint"),
    [
        (Weave(((1, 0),)), "two tiles or more"),
        (Weave(((1, 0), (1, 1), (1, 0))), "step 3 .* in the path already"),
        (Weave(((1, 0), (1, 2))), "step 2 .* does not touch"),
        (Weave(((1, 2), (1, 1))), "step 2 .* after a 2 comes a 2 or a 3"),
        (Weave(((1, 1), (0, 1))), "step 2 .* has rank 3"),
        (Weave(((1, 0), (0, 0))), "step 2 .* holds no tile"),
        (Weave(((1, 0), (1, -1))), "step 2 .* not on the board"),
        (Weave(("a1", 7)), "step 1"),
        (Swap((1, 0), (1, 1)), "played with Weave"),
    ],
)
def test_an_illegal_path_names_its_step_and_changes_nothing(move, complaint):
    game = loom("_ 3 _ / 1 1 2").game
    before = state(game)
    with pytest.raises(IllegalMove, match=complaint):
        game.play(move)
    assert state(game) == before


@given(st.integers(0, 10**6))
def test_the_ghost_is_what_then_happens(seed):
    game, dice = Engine(load_level("weave/endless"), seed), Random(seed)
    for _ in range(12):
        tiles = ranks(game.world)
        start = dice.choice(game.legal_moves()).cells[0]
        path = Weave(dice.choice(list(paths_from(tiles, start, 30))[1:]))
        ghost, score, links = ghost_of(game, path), game.score, []
        woven = next(entity for entity, (cell, _) in census(game.world).items() if cell == path.cells[-1])
        game.submit(path)
        while (beat := game.step()).name != "fall":
            links += [event.source for event in beat.events if isinstance(event, Resonated)]
        cell, tile = census(game.world)[woven]
        assert ghost == Ghost(cell, tile[Rank].number, tuple(links), game.score - score)
        while game.step():
            pass
        assert index_agrees(game.world)
        assert game.legal_moves()


@pytest.mark.parametrize(
    ("cap", "figures"), [(3, (106, 75_980, 9)), (6, (112, 195_780, 11)), (16, (120, 223_530, 11))]
)
def test_the_reference_bots_play_their_known_runs(cap, figures):
    game = Engine(load_level("weave/endless"), 1)
    while game.outcome == "playing":
        game.play(longest(game, cap))
    assert (game.status()["weaves"], game.score, game.status()["top_rank"]) == figures
    assert (game.outcome, game.legal_moves(), hint(game), game.moves_left, game.goals) == (
        "lost",
        [],
        None,
        None,
        [],
    )


def test_the_hint_looks_for_resonance():
    assert hint(loom("_ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ 3 _ _ 7 / 1 1 2 9 7 / 6 4 9 12 15").game).cells[
        -1
    ] == (4, 1)


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        ("[6, 5, 4, 3, 2, 2]", "[]", "rise_every"),
        ("rises = 5", "rises = 12", "opening_rises"),
        ("rows = 11", "rows = 17", r"line \d+: rows"),
    ],
)
def test_a_bad_number_is_refused_by_its_key(old, new, key):
    with pytest.raises(LevelError, match=key):
        parse_level(load_level("weave/endless").source.replace(old, new))


def test_each_system_of_a_weave_runs_alone():
    bench = Bench("1 1 2 / 5 5 5", level='mode = "weave"')
    with pytest.raises(KeyError, match=r"bench.request\(move\)"):
        bench.run(fold)
    bench.request(Weave(((0, 0), (0, 1))))
    bench.run(fold)
    assert bench.pieces == board("_ 2 2 / 5 5 5")
    bench.run(resonate)
    assert bench.pieces == board("_ 3 _ / 5 5 5")
    bench.run(score_weave, count_weave)
    assert (bench.game.score, bench.game.status()["top_rank"]) == (3 * 3 * 3 * 2 * 10, 3)
