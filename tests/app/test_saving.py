import shutil

import pytest

from greenhouse import Game, Swap, load_level, parse_level
from greenhouse.formats.replays import read_replay
from tools.driver import Driver
from tools.samples import level_text, recorded_wins, state


def continued():
    driver = Driver()
    assert driver.top.focus.line.startswith("Continue")
    driver.keys("enter")
    return driver


@pytest.mark.parametrize("clean", [True, False])
def test_quitting_on_any_frame_resumes_before_or_after_the_whole_move(home, clean):
    game, moves = Game(load_level("garden/12")), recorded_wins()["garden/12"][1]
    game.play(moves[0])
    before = state(game)
    game.play(moves[1])
    found = []
    while True:
        shutil.rmtree(home, ignore_errors=True)
        driver = Driver()
        play = driver.play("garden/12")
        driver.make(moves[:1])
        driver.drag(*moves[1].cells)
        driver.run(len(found) / 5, dt=0.1)
        settled = play.board.settled
        if clean:
            driver.shell.close()
        found.append(state(continued().top.game))
        if settled:
            break
    assert all(resumed in (before, state(game)) for resumed in found)
    assert (found[0] == before, found[-1]) == (not clean, state(game))


def test_quitting_during_a_refused_swap_resumes_before_it():
    driver = Driver()
    play = driver.play("garden/02")
    driver.make(play.game.legal_moves()[:1])
    before = state(play.game)
    refused = next(
        m for col in range(7) if (m := Swap((4, col), (4, col + 1))) not in play.game.legal_moves()
    )
    driver.drag(*refused.cells)
    driver.run(0.1)
    driver.shell.close()
    assert state(continued().top.game) == before


def test_undo_and_redo_by_key_and_button_with_a_word_the_first_time():
    driver = Driver()
    play, seen = driver.play("garden/12"), []
    for _ in range(3):
        seen.append(state(play.game))
        driver.make(play.game.legal_moves()[:1])
    for undo in (lambda: driver.keys("u"), lambda: driver.keys("ctrl+z"), lambda: driver.press("Undo")):
        undo()
        driver.run(0.1)
        assert state(play.game) == seen[play.session.saved.position] and "assisted" in driver.texts()
    driver.press("Redo")
    driver.keys("ctrl+shift+z")
    driver.settle()
    assert state(play.game) == seen[2] and play.board.mismatches() == []


def test_undo_works_from_the_lost_screen():
    driver = Driver()
    play = driver.play(parse_level(level_text(moves=1)))
    driver.make(play.game.legal_moves()[:1])
    driver.press("Undo")
    driver.run(2)
    assert (driver.top, play.game.outcome, play.game.moves_left) == (play, "playing", 1)


def test_a_beds_card_offers_its_saved_game():
    driver = Driver()
    play = driver.play("garden/01")
    driver.make(play.game.legal_moves()[:1])
    driver.keys("p")
    driver.press("Leave")
    driver.press("Map and repairs")
    driver.keys("enter", "enter")
    assert state(driver.top.game) == state(play.game)


def test_a_finished_game_is_watched_paused_stepped_sped_up_and_exported(home):
    driver = Driver()
    play = driver.play("garden/01")
    driver.make(recorded_wins()["garden/01"][1])
    driver.press("Watch again")
    replay = driver.top
    driver.press("Pause")
    driver.run(3)
    assert replay.done == 0
    driver.press("Step")
    driver.run(3)
    assert replay.done == 1
    driver.press("1×")
    driver.press("2×")
    driver.press("Pause")
    driver.run(30)
    assert state(replay.game) == state(play.game) and "End of" in driver.texts()
    driver.press("Export")
    assert read_replay(next((home / "replays").iterdir())) == play.session.replay()

    driver.keys("escape", "escape")
    driver.shell.games.open("garden/01")
    driver.press("Past games")
    driver.press("Watch again")
    assert driver.screen == "ReplayScreen" and driver.services.profile.record("garden/01").games == 1


def test_a_failed_save_is_shown_once_and_play_goes_on(home):
    home.write_text("a file where the folder should be")
    driver = Driver()
    driver.run(0.1)
    assert "not being saved" in driver.texts()
    driver.keys("enter")
    play = driver.play("garden/02")
    for _ in range(3):
        driver.make(play.game.legal_moves()[:1])
    assert driver.top is play and play.session.saved.position == 3


def test_a_damaged_save_is_named_and_kept_until_the_player_discards_it():
    driver = Driver()
    driver.make(driver.play("garden/02").game.legal_moves()[:1])
    driver.services.profile.db.execute("UPDATE steps SET state = x'00'")
    driver = continued()
    assert "cannot be continued" in driver.texts() and driver.services.profile.in_progress()
    driver.press("Discard it")
    assert driver.services.profile.in_progress()
    driver.press("Discard it")
    assert driver.top.focus.name == "Bed 1: Dew Terrace"


def test_restarting_a_new_game_before_its_first_move_leaves_the_saved_one():
    driver = Driver()
    play = driver.play("garden/01")
    driver.make(play.game.legal_moves()[:1])
    play.leave()
    driver.play("garden/01")
    driver.keys("r")
    assert driver.services.profile.saved_game("garden/01").moves == 1
