"""A game is counted once, through exports, imports and two windows."""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from random import Random

import msgspec
import pytest

from greenhouse import load_level, parse_level
from greenhouse.storage import exports, rows
from greenhouse.storage.database import transaction
from greenhouse.storage.profile import Profile
from greenhouse.storage.transfer import export_profile, import_profile, read_profile, reset_profile
from tools.bench_profile import ACTIONS, fill
from tools.driver import Driver
from tools.samples import FIXTURES, advance, level_text, recorded_wins, resumed, session_on, win


def counts(profile):
    return len(profile.results("")), len(profile.in_progress())


def weave(driver, moves=1):
    for _ in range(moves):
        driver.make(driver.top.game.legal_moves()[:1])


def test_a_run_that_was_exported_half_way_does_not_come_back_once_it_is_over(profile, tmp_path):
    run = session_on(profile, "weave/endless", moves=2)
    export_profile(profile, tmp_path / "e.json")
    advance(profile, run, 1)
    profile.finish(run)
    import_profile(profile, read_profile(tmp_path / "e.json"))
    assert counts(profile) == (1, 0)


def test_a_result_from_another_machine_ends_the_same_game_here(profile, tmp_path):
    other = Profile(pytest.fail, folder=tmp_path / "other")
    session_on(profile, "weave/endless", moves=2)
    export_profile(profile, tmp_path / "e.json")
    import_profile(other, read_profile(tmp_path / "e.json"))
    other.finish(resumed(other, "weave/endless"))
    export_profile(other, tmp_path / "e.json")
    import_profile(profile, read_profile(tmp_path / "e.json"))
    assert counts(profile) == (1, 0)


def test_yesterdays_daily_is_one_game_however_often_it_is_imported(tmp_path):
    other = Profile(pytest.fail, lambda: datetime(2020, 1, 1, tzinfo=UTC), tmp_path / "other")
    session_on(other, "weave/daily", moves=2)
    export_profile(other, tmp_path / "e.json")
    for time in range(3):
        driver = Driver()
        profile = driver.services.profile
        import_profile(profile, read_profile(tmp_path / "e.json"))
        assert counts(profile) == ((1, 0) if time else (0, 1))
        if not time:
            profile.finish(resumed(profile, "weave/daily"))
        driver.run(0.1)
    assert counts(profile) == (1, 0)


def test_a_version_1_save_is_the_same_game_in_the_profile_in_its_export_and_as_a_result(home):
    shutil.unpack_archive(FIXTURES / "home-v1.zip", home)
    profile = Profile(pytest.fail)
    finished, saved = counts(profile)
    profile.finish(run := resumed(profile, "weave/endless"))
    contents = read_profile(home / "export.json")
    # As the release would have filed it on another machine, under an id of its own making.
    (result,) = profile.results("WHERE id = ?", run.saved.id)
    contents.games.append((msgspec.structs.replace(result, id="made at the end"), b""))
    import_profile(profile, contents)
    assert counts(profile) == (finished + 1, saved - 1)


@pytest.mark.parametrize("replacing", [False, True])
def test_two_runs_in_two_windows_are_two_runs_at_every_moment(replacing):
    one, two = Driver(), Driver()
    profile = one.services.profile
    one.play("weave/endless")
    two.play("weave/endless")
    weave(one)
    if replacing:
        two.top.session.replaces = one.top.session.saved.id
    for driver in (two, one, two, one):
        weave(driver)
        assert sum(counts(profile)) == 2
    for driver in (one, two):
        driver.top.controller.end()
    assert counts(profile) == (2, 0) and profile.totals("weave")["moves"][0] == 5


def test_a_win_in_one_window_outlasts_the_same_game_lost_in_another(profile, told):
    other, moves = Profile(told.append), recorded_wins()["garden/12"][1]
    one = session_on(profile)
    one.play(moves[0])
    profile.keep(one)
    two = resumed(other, "garden/12")
    for move in moves[1:]:
        one.play(move)
    profile.keep(one)
    while two.game.outcome == "playing":
        advance(other, two, 1)
    assert two.game.outcome == "lost"
    two.undo()
    other.keep(two)
    assert [result.outcome for result in profile.results("")] == ["won"]
    assert profile.in_progress() == [] and len(told) == 1 and "won in another window" in told[0]


def test_a_save_that_the_release_brought_back_after_its_run_ended_is_not_filed_again(home):
    shutil.unpack_archive(FIXTURES / "home-v1.zip", home)
    with closing(sqlite3.connect(home / "profile.sqlite")) as db, db:
        db.execute("""INSERT INTO games SELECT 'made at the end', level, name, 'weave', started, played, 'playing',
            1, 0, 0, 1, '{}' FROM saved WHERE level = 'weave/endless'""")
    profile = Profile(pytest.fail)
    finished, saved = counts(profile)
    profile.finish(resumed(profile, "weave/endless"))
    assert counts(profile) == (finished, saved - 1)


@pytest.mark.parametrize("ended_there", [False, True])
def test_an_import_never_replaces_a_long_run_with_the_start_of_it(profile, tmp_path, ended_there):
    other, run = (
        Profile(pytest.fail, folder=tmp_path / "other"),
        session_on(profile, "weave/endless", moves=1),
    )
    export_profile(profile, tmp_path / "e.json")
    advance(profile, run, 5)
    import_profile(other, read_profile(tmp_path / "e.json"))
    (other.finish if ended_there else other.keep)(resumed(other, "weave/endless"))
    export_profile(other, tmp_path / "e.json")
    import_profile(profile, read_profile(tmp_path / "e.json"))
    assert [game.moves for game in profile.in_progress()] == [6]


def test_an_import_does_not_bring_back_a_loss_that_was_undone(profile, tmp_path):
    game = session_on(profile, parse_level(level_text(moves=2)), moves=2)
    export_profile(profile, tmp_path / "e.json")
    game.undo()
    profile.keep(game)
    import_profile(profile, read_profile(tmp_path / "e.json"))
    assert counts(profile) == (0, 1)


def test_a_hint_in_one_window_leaves_the_fair_result_of_the_other(profile):
    run = session_on(profile, "weave/endless", moves=2)
    same = resumed(profile, "weave/endless")
    profile.finish(run)
    same.assist(gold=True)
    profile.keep(same)
    profile.finish(same)
    assert profile.record("weave/endless", wins_only=False).score == run.game.score


@pytest.mark.parametrize("ends", [False, True])
def test_a_window_left_behind_does_not_wipe_the_moves_of_the_other(profile, told, ends):
    stale, other = session_on(profile, "weave/endless", moves=1), Profile(pytest.fail)
    advance(other, resumed(other, "weave/endless"), 5)
    advance(profile, stale, 2)
    if ends:
        profile.finish(stale)
    assert [game.moves for game in profile.in_progress()] == [6]
    assert len(told) == 1 and "played further in another window" in told[0]


@pytest.mark.parametrize("locked", [False, True])
@pytest.mark.parametrize("restarts", [False, True])
def test_a_window_left_behind_cannot_wipe_moves_by_restarting_or_by_quitting(profile, locked, restarts):
    ahead, behind = session_on(profile, moves=2), Profile(print)
    stale = resumed(behind, "garden/12")
    if not locked:
        advance(profile, ahead, 5)
    with closing(sqlite3.connect(profile.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE" if locked else "SELECT 1")
        behind.discard(stale.saved.id) if restarts else advance(behind, stale, 1)
        behind.close()
    if locked:
        advance(profile, ahead, 5)
    assert [game.moves for game in Profile(pytest.fail).in_progress()] == [7]


def test_a_new_game_replaces_the_save_of_an_earlier_start_when_the_player_says_so(profile):
    session_on(profile, moves=3)
    driver = Driver()
    driver.shell.games.begin(load_level("garden/12"))
    driver.press("New game")
    driver.press("New game")
    driver.settle()
    weave(driver)
    assert [game.moves for game in profile.in_progress()] == [1]


def test_an_import_keeps_both_games_of_one_level(profile, tmp_path):
    other = Profile(pytest.fail, folder=tmp_path / "other")
    session_on(other, "weave/endless", moves=3)
    session_on(profile, "weave/endless", moves=1)
    export_profile(other, tmp_path / "e.json")
    import_profile(profile, read_profile(tmp_path / "e.json"))
    assert [game.moves for game in profile.in_progress()] == [1, 3]


@pytest.mark.parametrize("too_large", [False, True])
def test_the_backup_of_a_reset_can_be_imported_at_any_size(profile, monkeypatch, too_large):
    win(profile)
    session_on(profile, moves=2)
    if too_large:
        monkeypatch.setattr(exports, "LARGEST_FILE", 1024)
    backup = reset_profile(profile)
    assert counts(profile) == (0, 0) and profile.record("garden/01").stars == 0
    import_profile(profile, read_profile(backup))
    assert counts(profile) == (1, 1) and profile.record("garden/01").stars


def test_the_tallies_agree_with_the_games_whatever_is_filed_and_taken_back(profile):
    win(profile)
    dice, (sample,) = Random(1), profile.results("")
    for _ in range(400):
        with transaction(profile.db):
            game = str(dice.randrange(12))
            figures = {name: dice.randrange(-3, 9) for name in dice.sample(["a", "b", "c"], 2)}
            if dice.random() < 0.7:
                changes = {"score": dice.randrange(99), "assisted": dice.random() < 0.3, "figures": figures}
                rows.put_result(
                    profile.db, msgspec.structs.replace(sample, id=game, level="x", **changes), b""
                )
            if dice.random() < 0.5:
                rows.drop_result(profile.db, dice.choice((game, str(dice.randrange(12)))))
        games, totals = profile.results("WHERE level = 'x'"), profile.totals("garden", "x")
        for name in "abc":
            values = [game.figures[name] for game in games if name in game.figures]
            assert totals.get(name) == ((sum(values), max(values)) if values else None)
        best = max((game.score for game in games if not game.assisted), default=None)
        assert (profile.record("x").score, profile.record("x").games) == (best, len(games))


def test_no_screen_and_no_move_reads_the_whole_history():
    """Work is counted in SQLite's own steps, so the clock has no part in it."""

    def steps(games):
        driver, counted, work = Driver(), [], {}
        fill(driver.services.profile, games)
        for action in ACTIONS.values():
            action(driver)()
        driver.services.profile.db.set_progress_handler(lambda: counted.append(1), 10)
        for name, action in ACTIONS.items():
            measured = action(driver)
            counted.clear()
            measured()
            work[name] = len(counted)
        driver.shell.close()
        return work

    few, many = steps(1500), steps(6000)
    assert [name for name in ACTIONS if many[name] > few[name] * 1.3] == []
