from greenhouse import hint
from greenhouse.modes.pills.components import Course
from greenhouse.modes.pills.story import required_swaps
from tools.driver import Driver, Proofreader
from tools.samples import state


def in_a_week():
    driver = Driver()
    driver.play("pills/week", seed=2)
    assert driver.screen == "DoseCard" and "1. Red" in driver.texts() and "2. Yellow" in driver.texts()
    driver.keys("space")
    return driver, driver.top


def test_a_card_comes_before_each_dose_and_can_be_reopened():
    driver, play = in_a_week()
    morning = play.presenter.setting().light
    driver.make([hint(play.game)])
    assert driver.top is play
    driver.press("Prescription")
    driver.press("OK")
    driver.make([hint(play.game)])
    assert "Day 1 of 7, Evening" in driver.texts() and "3. Yellow" in driver.texts()
    assert play.presenter.setting().light != morning


def test_a_drag_shows_what_it_would_take_and_can_be_taken_back_before_it_is_let_go():
    driver, play = in_a_week()
    swap = next(swap for swap in play.game.legal_moves() if swap not in required_swaps(play.board.game.world))
    play.press(*driver.pixel(swap.source))
    play.drag(*driver.pixel(swap.target))
    driver.run(0.1)
    assert play.caption.text.startswith("In sight: 0 prescribed")
    play.release(*driver.pixel(swap.source))
    driver.settle()
    assert play.game.moves_left == 60


def test_a_week_is_continued_exactly_and_has_no_undo():
    driver, play = in_a_week()
    driver.make([hint(play.game)])
    driver.keys("u")
    driver.shell.close()
    again = Driver()
    again.keys("enter")
    assert state(again.top.game) == state(play.game) and play.game.moves_left == 59


def test_a_finished_week_asks_for_no_further_pill():
    _, play = in_a_week()
    asks = []
    for step in (32, 33):
        play.board.game.world.put(Course(step, ((0, 0),)))
        play.draw(reader := Proofreader())
        asks.append(any(line.startswith("Take next") for line, _ in reader.lines))
    assert asks == [True, False]


def test_a_lost_week_gives_its_true_reason_and_its_days_and_replays():
    driver, play = in_a_week()
    while play.game.outcome == "playing":
        if driver.screen == "DoseCard":
            driver.keys("space")
        driver.make([play.game.legal_moves()[0]])
    assert (
        driver.texts().split()[0] == "Overdose" and "Day 1" in driver.texts() and "best" not in driver.texts()
    )
    driver.press("Watch again")
    driver.run(60, 0.1)
    assert state(driver.top.game) == state(play.game)
