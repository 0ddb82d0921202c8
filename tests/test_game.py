"""The public API."""

import copy
import doctest
import subprocess
import sys

import pytest

import greenhouse
from greenhouse import Game, IllegalMove, Swap, load_level, testing
from greenhouse.catalog import BUILT_IN
from greenhouse.ecs.audit import index_agrees
from greenhouse.ecs.schedule import RunawayTurnError
from greenhouse.modding import Firing, Piece, System, fire, mask_of
from tests.support import game_of
from tools.samples import SHIPPED_BEDS, play_at_random, recorded_wins, state


@pytest.mark.parametrize("name", SHIPPED_BEDS)
def test_every_bed_has_a_recorded_win_on_its_own_seed(name):
    level = load_level(name)
    game, (score, moves) = Game(level), recorded_wins()[name]
    for move in moves:
        game.play(move)
    assert (game.outcome, game.score) == ("won", score)
    assert level.flavour and level.tip and not level.warnings
    assert game.legal_moves() == [] and greenhouse.hint(game) is None
    with pytest.raises(IllegalMove, match="over"):
        game.play(moves[-1])


def test_stepping_a_turn_gives_what_playing_it_gives():
    played, stepped = Game(load_level("garden/12")), Game(load_level("garden/12"))
    move = played.legal_moves()[0]
    stepped.submit(move)
    assert stepped.legal_moves() == []
    with pytest.raises(IllegalMove, match="under way"):
        stepped.submit(move)
    beats = list(iter(stepped.step, None))
    assert [event for beat in beats for event in beat.events] == played.play(move)
    names = [beat.name for beat in beats]
    assert (names[:3], names[-2:]) == (["swap", "clear", "fall"], ["upkeep", "judge"])
    assert all(beats) and state(stepped) == state(played)


def test_a_swap_may_be_written_either_way_round_or_with_lists():
    game = game_of()
    move = game.legal_moves()[0]
    game.play(Swap(list(move.target), list(move.source)))
    assert game.moves_left == 19


def test_a_seed_overrides_the_levels():
    level = load_level("garden/02")
    assert Game(level, level.random_seed).layers() == Game(level).layers() != Game(level, 0).layers()
    with pytest.raises(ValueError, match="seed"):
        Game(level, -1)


def test_a_seeded_fork_changes_refills_and_hidden_gems_and_nothing_else():
    game = Game(load_level("garden/11"))
    forks = [game.fork(seed) for seed in range(6)]
    covers = " ".join(game.layers()["blockers"]).split()
    columns = zip(
        covers, *(" ".join(fork.layers()["pieces"]).split() for fork in [game, *forks]), strict=True
    )
    assert all((len(set(tokens)) > 1) == (cover == "M1") for cover, *tokens in columns)
    for fork in forks:
        fork.play(game.legal_moves()[0])
    assert len({fork.layers()["pieces"][0] + fork.layers()["pieces"][1] for fork in forks}) > 1


def test_a_fork_in_the_middle_of_a_turn_finishes_it_alike():
    game = game_of()
    game.submit(game.legal_moves()[0])
    game.step()
    game.step()
    fork = copy.deepcopy(game)
    assert list(iter(fork.step, None)) == list(iter(game.step, None))
    assert state(fork) == state(game)


def with_system(run, beat, phase):
    piece = Piece(name="x", title="X", glyph=None, paint=print, systems=(System(run, beat, phase),))
    return game_of(catalog=BUILT_IN.with_pieces(piece))


def test_a_system_that_raises_sends_the_game_back_to_before_the_move():
    game = with_system(lambda world: 1 / 0, "fall", "enter")
    before = state(game)
    with pytest.raises(ZeroDivisionError):
        game.play(game.legal_moves()[0])
    assert state(game) == before and index_agrees(game.world)


def test_a_cascade_that_never_ends_becomes_an_error():
    game = with_system(lambda world: fire(world, Firing((0, 0), mask_of((0, 0)))), "fall", "tally")
    with pytest.raises(RunawayTurnError):
        play_at_random(game, 1)
    assert game.moves_left == 20


def test_the_rules_import_no_window():
    code = "import sys, greenhouse as g; assert 'numpy' not in sys.modules; g.hint(g.Game(g.load_level('garden/01')))"
    code += "; assert not {'arcade', 'pyglet'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("module", [greenhouse, testing])
def test_the_examples_in_docstrings_run(module):
    result = doctest.testmod(module)
    assert result.attempted and not result.failed
