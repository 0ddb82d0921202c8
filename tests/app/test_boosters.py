from greenhouse.catalog import BUILT_IN
from greenhouse.formats.replays import first_difference
from greenhouse.progress.campaign import Campaign
from tools.driver import Driver
from tools.samples import recorded_wins, state, win


def with_stars(count):
    driver = Driver()
    for name in recorded_wins():
        if sum(Campaign(driver.services.profile, BUILT_IN).stars()) < count:
            win(driver.services.profile, name)
    return driver


def test_there_are_none_until_stars_earn_one():
    driver = Driver()
    play = driver.play("garden/01")
    driver.keys("1")
    driver.click_cells((2, 2))
    driver.settle()
    assert play.session.saved.position == 0 and "Trowel" not in [control.name for control in play.controls()]


def test_each_is_an_ordinary_move_to_undo_and_replays_and_marks_the_game_assisted():
    driver = with_stars(12)
    play = driver.play("garden/03")
    start = state(play.game)
    for name, cells in (("Trowel", [(3, 3)]), ("Free Swap", [(3, 3), (3, 4)]), ("Reshuffle", [(3, 3)])):
        driver.press(name)
        driver.click_cells(*cells)
        driver.settle()
    replay = play.session.replay()
    assert [line.split()[0] for line in replay.moves] == [
        "boost.trowel",
        "boost.free_swap",
        "boost.reshuffle",
    ]
    assert first_difference(replay, driver.services.catalog) is None
    assert play.session.saved.assisted and play.board.mismatches() == []
    driver.keys("u", "u", "u")
    assert state(play.game) == start


def test_one_that_is_used_in_another_saved_game_is_gone_and_escape_puts_one_back():
    driver = with_stars(6)
    held = sum(Campaign(driver.services.profile, BUILT_IN).stars()) // 6
    play = driver.play("garden/03")
    for keys in (("1", "escape"), ("1",)):
        driver.keys(*keys)
        driver.click_cells((3, 3))
        driver.settle()
    assert play.session.saved.position == 1
    assert (
        Campaign(driver.services.profile, BUILT_IN).boosters_in_hand(
            play.level.catalog.boosters, "garden/01"
        )["trowel"]
        == held - 1
    )


def test_the_last_one_cannot_be_used_again_while_the_board_is_moving():
    driver = with_stars(6)
    play = driver.play("garden/03")
    for cell in ((3, 1), (5, 5)):
        driver.keys("1")
        driver.click_cells(cell)
        driver.run(0.1)
    driver.settle()
    assert play.session.figures["boost.trowel"] == 1
