"""The last moves, the finale and the HUD, as the player meets them."""

import pytest

from greenhouse import Game, load_level
from greenhouse.board.queries.windfall import windfall
from greenhouse.components.stage import Banner
from greenhouse.modes.garden.blooming import Blossom
from greenhouse.modes.garden.gauges import MoveCounter
from tools.driver import Driver
from tools.move_times import live, seconds_after_the_win
from tools.strips import SWAP, level_for


def on_screen(driver):
    return [text for text, _ in driver.lines()]


def final_score(level):
    game = Game(level)
    game.play(SWAP)
    return game.score


def in_the_finale():
    driver = Driver()
    play = driver.play(level_for("finale"))
    driver.drag(*SWAP.cells)
    driver.run(2)
    assert play.board.playing_out
    return driver, play


SKIPS = {
    "watched": lambda driver: driver.run(8),
    "enter": lambda driver: driver.keys("enter"),
    "escape": lambda driver: driver.keys("escape"),
    "undo": lambda driver: driver.keys("u"),
    "a controller": lambda driver: driver.keys("pad:a"),
    "a click on the board": lambda driver: driver.click_cells((2, 2)),
    "a click beside it": lambda driver: driver.click(5, 5),
}


@pytest.mark.parametrize("skip", SKIPS)
def test_a_finale_ends_in_the_same_score_and_in_flowers_however_it_is_skipped(skip):
    driver, play = in_the_finale()
    assert "Press any key or button to skip" in on_screen(driver)
    SKIPS[skip](driver)
    driver.run(1.5)
    assert driver.screen == "ResultCard" and play.game.score == final_score(play.level)
    assert play.board.stage.count(Blossom) == 2 * 64
    assert "Press any key or button to skip" not in on_screen(driver)


def test_the_counter_runs_down_as_the_spare_moves_are_sown():
    driver, play = in_the_finale()
    counts = []
    while play.board.playing_out:
        texts = on_screen(driver)
        counts.append(int(texts[texts.index("Moves") + 1]))
        driver.run(0.1)
    assert counts == sorted(counts, reverse=True) and len(set(counts)) > 4 and counts[-1] == 0


@pytest.mark.parametrize("moves", [2, 9, 30, 999])
def test_a_finale_is_soon_over_however_many_moves_are_spare(moves):
    assert 1 < seconds_after_the_win(live(level_for("finale", moves=moves)), SWAP) < 15


def test_a_bed_with_no_finale_counts_its_spare_moves_and_does_not_bloom():
    driver = Driver()
    play = driver.play(level_for("finale", finale=False))
    driver.make([SWAP])
    assert play.game.score == 180 + 500 + 8 * 300 and not play.board.stage.count(Blossom)


def test_the_last_move_is_called_and_then_made_in_slow_motion():
    driver = Driver()
    play = driver.play(level_for("last_move"))
    driver.drag(*SWAP.cells)
    driver.run(1)
    assert play.board.stage.count(Banner) and "Last move!" in on_screen(driver)
    assert play.board.clock.tempo == 1
    driver.drag(*play.game.legal_moves()[0].cells)
    driver.run(0.1)
    assert play.board.clock.tempo < 0.5


@pytest.mark.parametrize("size", [(1280, 800), (800, 600), (1920, 1080), (720, 1100)])
def test_the_hud_stands_in_one_place_on_every_bed_and_gives_its_number(size):
    driver, places = Driver(size), set()
    for number in range(1, 49):
        play = driver.shell.games.begin(load_level(f"garden/{number:02}"), intro=False)
        (counter,) = (widget for widget in play.root.walk() if isinstance(widget, MoveCounter))
        places.add((play.root.children[0].rect, counter.rect))
        assert f"Bed {number} " in driver.texts()
    assert len(places) == 1


def test_the_card_says_what_the_spare_moves_brought():
    driver, play = in_the_finale()
    driver.keys("enter")
    driver.run(1.5)
    assert f"{windfall(play.game.world):,} from {play.game.moves_left} spare moves" in driver.texts()


def test_a_replay_is_not_said_to_have_ended_until_its_finale_has():
    driver, _ = in_the_finale()
    driver.keys("enter")
    driver.run(1.5)
    driver.press("Watch again")
    while not driver.top.board.playing_out:
        driver.run(0.1)
    assert "End of the replay" not in on_screen(driver)
    driver.run(12)
    assert "End of the replay" in on_screen(driver)
