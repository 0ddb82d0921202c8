from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from greenhouse import hint, load_level, parse_level
from greenhouse.catalog import BUILT_IN
from greenhouse.ecs.values import Component
from greenhouse.formats.states import load_state, save_state
from greenhouse.game import Engine
from greenhouse.model.catalog import Catalog
from greenhouse.play.session import Session
from greenhouse.progress.campaign import Campaign
from greenhouse.storage.profile import Profile, Record
from tools.samples import (
    FAR_GOAL,
    advance,
    award,
    level_text,
    play_at_random,
    random_level,
    recorded_wins,
    resumed,
    session_on,
    state,
    win,
)


@settings(max_examples=20)
@given(st.integers(0, 10**6))
def test_a_saved_state_continues_identically(seed):
    game = Engine(random_level(seed))
    play_at_random(game, 4, seed)
    loaded = Engine.at(load_state(save_state(game.world), game.level))
    assert play_at_random(game, 6, seed) == play_at_random(loaded, 6, seed)
    assert state(game) == state(loaded)


def test_continue_restores_the_game_its_stream_and_its_undo_and_redo_history(profile):
    session, seen = session_on(profile), []
    for _ in range(5):
        seen.append(state(session.game))
        advance(profile, session, 1)
    last = state(session.game)
    session.undo()
    profile.keep(session)
    profile.close()

    again = resumed(Profile(print), "garden/12")
    assert state(again.game) == seen[4] and again.saved.assisted
    again.redo()
    assert state(again.game) == last
    for before in reversed(seen):
        again.undo()
        assert state(again.game) == before
    assert not again.can_undo
    for _ in range(5):
        again.play(again.game.legal_moves()[-1])
    assert state(again.game) == last and again.figures["moves"] == 5


def test_a_new_move_after_undo_drops_the_redo(profile):
    session = session_on(profile, moves=3)
    session.undo()
    session.undo()
    session.play(session.game.legal_moves()[0])
    profile.keep(session)
    again = resumed(profile, "garden/12")
    assert not again.can_redo and again.replay() == session.replay()


def test_a_level_may_forbid_undo(profile):
    session = session_on(profile, parse_level(level_text(keys=f"undo = false\n{FAR_GOAL}")), moves=1)
    session.undo()
    assert (session.game.moves_left, session.saved.assisted) == (19, False)


def test_each_level_keeps_its_own_game_and_the_latest_comes_first(profile):
    first = session_on(profile, "garden/02", moves=1)
    session_on(profile, "garden/03", moves=2)
    advance(profile, first, 2)
    assert [(game.level, game.moves) for game in profile.in_progress()] == [
        ("garden/02", 3),
        ("garden/03", 2),
    ]


def test_a_saved_game_outlives_its_level_file(profile, tmp_path):
    path = tmp_path / "it's [mine]; DROP TABLE saved 🌱.toml"
    path.write_text(level_text().replace('"Test"', '"\'); -- \\"[b]/../🌱"'), encoding="utf-8")
    session = session_on(profile, load_level(path), moves=2)
    path.unlink()
    (saved,) = profile.in_progress()
    assert saved.name == "'); -- \"[b]/../🌱"
    assert state(resumed(profile, saved.level).game) == state(session.game)


def test_a_win_is_filed_once_unlocks_the_next_bed_and_ends_the_save(profile):
    assert not Campaign(profile, BUILT_IN).unlocked("garden/02")
    session = win(profile)
    profile.keep(session)
    stars = session.game.stars
    assert profile.record("garden/01") == Record(stars, stars, session.game.score, games=1)
    assert Campaign(profile, BUILT_IN).unlocked("garden/02") and profile.in_progress() == []
    assert profile.totals("garden")["moves"][0] == len(recorded_wins()["garden/01"][1])


def test_a_win_with_undo_earns_stars_but_no_best_score(profile):
    session = session_on(profile, "garden/01", moves=1)
    session.undo()
    win(profile, session=session)
    assert profile.record("garden/01") == Record(session.game.stars, 0, None, games=1)
    assert Campaign(profile, BUILT_IN).unlocked("garden/02")


def test_a_loss_that_is_taken_back_is_no_result(profile):
    session = session_on(profile, parse_level(level_text(moves=2)), moves=2)
    assert ([game.outcome for game in profile.results("")], profile.in_progress()) == (["lost"], [])
    session.undo()
    profile.keep(session)
    assert profile.results("") == []
    assert state(resumed(profile, session.saved.level).game) == state(session.game)


@pytest.mark.parametrize("same_game", [False, True])
def test_two_windows_give_each_game_one_result(profile, same_game):
    other, moves = Profile(pytest.fail), recorded_wins()["garden/01"][1]
    one = session_on(profile, "garden/01")
    one.play(moves[0])
    profile.keep(one)
    two = resumed(other, "garden/01") if same_game else session_on(other, "garden/01")
    for move in moves[0 + same_game : 1]:
        two.play(move)
    for move in moves[1:]:
        for window, session in ((profile, one), (other, two)):
            session.play(move)
            window.keep(session)
    assert profile.record("garden/01").games == other.record("garden/01").games == (1 if same_game else 2)


def test_two_windows_on_one_level_never_mix_their_moves(profile):
    other = Profile(pytest.fail)
    one, two = session_on(profile, seed=1, moves=3), session_on(other, seed=2, moves=5)
    advance(profile, one, 1)
    assert resumed(other, "garden/12").replay() == one.replay() != two.replay()


def test_two_games_may_each_have_a_resource_of_one_name():
    class Course(Component):
        held: int = 0

    other = replace(BUILT_IN.modes["weave"], name="other", pieces=(), starts_with=(Course(),))
    level = load_level("pills/week", Catalog((*BUILT_IN.modes.values(), other)))
    session = Session.start(level, 1, "2027-01-01")
    session.play(hint(session.game))
    again = Engine.at(load_state(session.saved.steps[-1].state, level))
    assert again.status() == session.game.status() and again.status()["prescribed"]


def test_the_stars_of_many_levels_come_in_the_order_asked_for(profile):
    award(profile, [1, 3])
    award(profile, [2])
    assert profile.stars(("garden/02", "garden/09", "garden/01")) == [3, 0, 2]
