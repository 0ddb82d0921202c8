from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from greenhouse import Swap, hint, load_level
from greenhouse.board.queries.cover import hidden
from greenhouse.components.resources import Stream
from greenhouse.ecs.cells import cells_of
from greenhouse.game import Engine
from greenhouse.modes.weave.bots import _worth
from greenhouse.testing import Bench
from greenhouse.workshop.rating import jobs, play_all
from tools.samples import play_at_random, random_level, state


@settings(max_examples=12)
@given(st.integers(0, 10**6))
def test_a_hint_is_legal_and_leaves_the_game_and_its_stream_alone(seed):
    game = Engine(random_level(seed))
    before = state(game), game.world[Stream]
    move = hint(game)
    assert (state(game), game.world[Stream]) == before
    assert {move, Swap(move.target, move.source)} & set(game.legal_moves())


@pytest.mark.parametrize("seed", range(4))
def test_a_hint_sees_neither_the_refills_nor_under_the_mist(seed):
    game = Engine(load_level("garden/46"), seed)
    play_at_random(game, 2, seed)
    other = game.fork(seed=99)
    other.world.set(cells_of(hidden(other.world))[0], game.level.catalog["prism"].make())
    assert hint(game) == hint(other)


def test_a_hint_serves_the_goal_before_the_score():
    keys = 'specials = []\ngoals = [{type = "collect", colour = "jade", target = 30}]'
    assert hint(Bench("r r . r r # j j . j / . . r . . # . . . .", level=keys).game) == Swap((0, 8), (0, 9))


def test_a_hint_takes_a_sure_win_over_a_prism():
    keys = 'goals = [{type = "collect", colour = "jade", target = 3}]'
    assert hint(Bench("r r . r r # j j . j / . . r . . # . . . .", level=keys).game) == Swap((0, 8), (0, 9))


def test_equally_crowded_stacks_tie_exactly_so_that_no_python_rounds_one_ahead():
    def stack(heights):
        rows = (" ".join("1" if height > row else "_" for height in heights) for row in reversed(range(11)))
        return Bench(" / ".join(rows), level='mode = "weave"').world

    assert len({_worth(stack(heights), 10) for heights in permutations((1, 3, 7, 10))}) == 1


def test_a_rating_is_the_same_on_any_number_of_workers_and_greedy_beats_random():
    work = [job for bot in ("random", "greedy") for job in jobs(load_level("garden/08"), bot, 8)]
    alone = list(play_all(work, workers=1))
    assert alone == list(play_all(work, workers=2))
    assert sum(game.won for game in alone[:8]) < sum(game.won for game in alone[8:])
