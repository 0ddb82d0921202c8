from random import Random

import pytest

from greenhouse import Swap, parse_level
from greenhouse.art.canvas import Rect
from greenhouse.catalog import BUILT_IN
from greenhouse.ecs.cells import cells_of
from greenhouse.formats.replays import first_difference
from greenhouse.progress.campaign import Campaign
from tools.driver import Driver
from tools.samples import level_text, recorded_wins, state

WRITTEN = "r r a r j / c v j c v / v j c v j / p c p j c / a a v a p"


@pytest.fixture
def driver():
    return Driver()


@pytest.fixture
def play(driver):
    return driver.play(parse_level(level_text(WRITTEN)))


def test_clicking_two_neighbours_swaps_them(driver, play):
    driver.click_cells((0, 2), (0, 3))
    driver.settle()
    assert play.game.moves_left == 19


def test_a_second_pick_that_is_no_neighbour_moves_the_selection_and_a_repeat_drops_it(driver, play):
    driver.click_cells((0, 2), (3, 3))
    assert play.board.marks.selected == (3, 3)
    driver.click_cells((3, 3))
    assert play.board.marks.selected is None


def test_one_long_drag_swaps_with_the_neighbour_that_way(driver, play):
    driver.drag((0, 3), (0, 0))
    driver.settle()
    assert play.game.moves_left == 19


def test_losing_focus_cancels_a_drag(driver, play):
    play.press(*driver.pixel((0, 2)))
    driver.shell.lose_focus()
    play.drag(*driver.pixel((0, 3)))
    play.release(*driver.pixel((0, 3)))
    driver.settle()
    assert play.game.moves_left == 20


@pytest.mark.parametrize("keys", ["up up space right space", "w w enter d enter"])
def test_the_keyboard_swaps(driver, play, keys):
    driver.keys(*keys.split())
    driver.settle()
    assert play.game.moves_left == 19


def test_a_held_key_repeats_until_it_is_released(driver, play):
    driver.shell.key_down("left")
    driver.run(0.6)
    driver.shell.key_up("left")
    driver.keys("right")
    driver.run(0.6)
    assert play.board.marks.cursor == (2, 1)


def test_the_cursor_can_reach_every_cell_around_holes(driver):
    play = driver.play(parse_level(level_text(". . . . # # / . . . . # # / . . . . # # / # # # # # .")))
    reached, frontier = set(), [play.gesture.cursor]
    while frontier:
        if (cell := frontier.pop()) not in reached:
            reached.add(cell)
            for key in ("up", "down", "left", "right"):
                play.gesture.cursor = cell
                driver.keys(key)
                frontier.append(play.gesture.cursor)
    assert reached == set(cells_of(play.level.cells))


def test_a_refused_swap_costs_nothing(driver, play):
    before = state(play.game)
    driver.make([Swap((2, 0), (2, 1))])
    assert state(play.game) == before and play.board.mismatches() == []


@pytest.mark.parametrize(("second", "left"), [(((4, 2), (4, 3)), 18), (((0, 1), (1, 1)), 19)])
def test_a_move_made_during_a_cascade_is_played_only_if_its_pieces_stay(driver, play, second, left):
    driver.drag((0, 2), (0, 3))
    driver.run(0.1)
    driver.drag(*second)
    driver.settle()
    assert play.game.moves_left == left


def test_the_hint_key_and_button_mark_a_legal_move(driver, play):
    for ask in (lambda: driver.keys("h"), lambda: driver.press("Hint")):
        ask()
        driver.run(4)
        move = Swap(*play.board.marks.hinted)
        driver.make([move])
        assert play.board.marks.hinted == ()
    assert play.game.moves_left == 18


def test_a_dialog_takes_and_keeps_the_focus(driver, play):
    cell, hint_button = driver.pixel((0, 2)), driver.control("Hint").rect.centre
    driver.keys("escape")
    driver.click(*cell)
    driver.click(*hint_button)
    driver.keys("h", *["tab", "down", "left"] * 5)
    assert driver.screen == "PauseCard" and driver.top.focus in driver.top.controls()
    assert play.board.marks.selected is play.board.marks.cursor is None and not play.hints.busy
    driver.keys("p")
    assert driver.top is play


def test_a_restart_deals_the_beds_own_opening_again(driver):
    play = driver.play("garden/05")
    opening = state(play.game)
    driver.make(play.game.legal_moves()[:1])
    driver.keys("p")
    driver.press("Restart")
    driver.press("Restart")
    assert driver.screen == "PlayScreen" and state(driver.top.game) == opening


def test_the_first_twelve_beds_open_one_after_another(driver):
    driver.keys("enter")
    for number in range(1, 13):
        assert driver.screen == "IntroCard"
        while driver.screen != "PlayScreen":
            driver.keys("enter")
        assert driver.top.level.origin == f"garden/{number:02}"
        for move in recorded_wins()[driver.top.level.origin][1]:
            driver.drag(*move.cells)
            driver.keys("tab")
        driver.settle()
        assert driver.screen == "ResultCard"
        driver.keys("enter")


def test_a_locked_bed_does_not_open_and_a_win_on_one_unlocks_nothing(driver):
    driver.press("Map and repairs")
    driver.press("garden/02")
    assert driver.screen == "WingMap"
    driver.play("garden/04")
    driver.make(recorded_wins()["garden/04"][1])
    assert driver.screen == "ResultCard" and not Campaign(driver.services.profile, BUILT_IN).unlocked(
        "garden/05"
    )


def test_a_loss_offers_a_retry(driver):
    driver.play(parse_level(level_text(WRITTEN, moves=1)))
    driver.make([Swap((0, 2), (0, 3))])
    assert "Out of moves" in driver.texts()
    driver.keys("enter")
    assert driver.top.game.moves_left == 1


@pytest.mark.parametrize(
    "size", [(800, 600), (1366, 768), (3440, 1440), (600, 800), (1080, 1920), (900, 860)]
)
@pytest.mark.parametrize("name", ["garden/05", "garden/12"])
def test_the_layout_fits_and_a_click_picks_the_cell_under_it(size, name):
    driver = Driver(size)
    play, window = driver.play(name), Rect(0, 0, *size)
    view, hud = play.board.view, play.root.children[0].rect
    cells = Rect(view.left, view.top, view.cell * play.level.cols, view.cell * play.level.rows)
    for rect in (cells, hud, play.caption.rect):
        assert rect.within(window) == pytest.approx(rect)
    assert 0 in cells.within(hud)[2:] and view.cell >= 40
    for row, col in cells_of(play.level.cells):
        for dx, dy in ((0.02, 0.02), (0.98, 0.98)):
            assert play.board.cell_at(*view.pixel(col + dx, row + dy)) == (row, col)


@pytest.mark.parametrize("seed", range(2))
def test_random_input_racing_the_animation_never_parts_picture_and_game(driver, seed):
    dice, checked = Random(seed), 0
    driver.play("garden/12")
    for number in range(2500):
        if driver.screen == "Confirmation":
            driver.press("Restart")
        elif driver.screen != "PlayScreen":
            driver.keys("r")
        play, roll = driver.top, dice.random()
        if roll < 0.2 and (moves := play.game.legal_moves()):
            driver.drag(*dice.choice(moves).cells)
        elif roll < 0.6:
            dice.choice([play.press, play.drag, play.release])(
                *driver.pixel((dice.uniform(-1, 9), dice.uniform(0, 9)))
            )
        elif roll < 0.98:
            driver.keys(dice.choice(["up", "down", "left", "right", "space", "space"]))
        elif roll < 0.987:
            driver.services.resize(dice.randint(800, 1600), dice.randint(600, 1200))
        else:
            driver.keys(dice.choice("uuuyyyr"))
        driver.shell.update(dice.uniform(0, 0.05))
        if number % 100 == 99:
            play.board.hurry()
            assert play.board.mismatches() == []
            assert first_difference(play.session.replay(), BUILT_IN) is None
            checked += play.session.saved.position
    assert checked > 20
