import re

import pytest

from greenhouse import hint
from greenhouse.art import icons
from greenhouse.bots.trials import Trials, conclude
from greenhouse.modes.pills.components import Course
from greenhouse.modes.pills.risk import risk_of
from greenhouse.modes.pills.sight import in_sight
from greenhouse.modes.pills.story import required_swaps
from greenhouse.play import backlog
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


class Onlooker(Proofreader):
    """Notes the colour of each figure, and how strongly each danger sign is drawn."""

    def __init__(self, screen):
        super().__init__()
        self.colours, self.signs = {}, []
        screen.draw(self)

    def figures(self, text, x, y, face, size, colour, anchor=0.5):
        self.colours[text] = colour

    def picture(self, picture, x, y, size, colour="", alpha=1, **how):
        if picture == icons.WARNING:
            self.signs.append(alpha)


@pytest.mark.parametrize(("taken", "signs"), [((0, 0), 0), ((9, 3), 0), ((9, 9), 0), ((9, 10), 1)])
def test_the_prescribed_count_is_white_and_the_sign_waits_until_it_is_outnumbered(taken, signs):
    _, play = in_a_week()
    play.game.world.put(Course(0, (taken,)))
    seen = Onlooker(play)
    assert (seen.colours[f"{taken[0]} + "], len(seen.signs)) == ("#ffffff", signs)


@pytest.mark.parametrize(("calm", "flashes"), [(False, range(2, 7)), (True, [0])])
def test_the_sign_flashes_gently_and_holds_still_for_reduced_motion(calm, flashes):
    driver, play = in_a_week()
    driver.services.change_settings(reduced_motion=calm)
    play.game.world.put(Course(0, ((0, 3),)))
    lit = ""
    for _ in range(40):
        driver.run(0.05, 0.05)
        lit += "#" if Onlooker(play).signs[0] > 0.6 else "."
    assert "#" in lit and lit.count("#.") in flashes


def aim_by_keys(driver, swap):
    (row, col), (to_row, to_col) = swap.cells
    driver.top.gesture.cursor = swap.source
    driver.keys(
        "space", "down" if to_row > row else "up" if to_row < row else "right" if to_col > col else "left"
    )


def test_the_risk_is_worked_out_a_beat_at_a_time_and_ends_the_same_however_slow_the_machine(monkeypatch):
    driver, play = in_a_week()
    swap, before = hint(play.game), state(play.game)
    risk = conclude(risk_of(play.game, swap, in_sight(Trials(play.game), swap)))
    ticks = iter(range(10**6))
    monkeypatch.setattr(backlog, "perf_counter", lambda: next(ticks) * backlog.SECONDS_A_FRAME * 0.6)
    driver.services.change_settings(idle_hints=0)
    aim_by_keys(driver, swap)
    driver.run(100 / 30)
    assert re.fullmatch(r"In sight: .*\nNot yet seen: … risk .*", play.caption.text)
    driver.run(50)
    assert play.caption.text.endswith(
        f"{risk.percent}% risk of more wrong pills. Expect {risk.average} in all"
    )
    assert f"{risk.percent}% risk" in dict(Onlooker(play).lines) and state(play.game) == before
    driver.keys("escape")
    driver.run(0.1)
    assert not [line for line, _ in Onlooker(play).lines if "risk" in line]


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


def test_an_idle_nudge_is_always_for_the_prescribed_colour():
    driver, play = in_a_week()
    for _ in range(4):
        driver.run(9, dt=0.1)
        assert play.board.marks.hinted in [swap.cells for swap in required_swaps(play.game.world)]
        driver.make([hint(play.game)])
        while driver.top is not play:
            driver.keys("space")


def test_the_tab_counts_the_wrong_pills_in_sight_before_it_gives_the_risk_of_more():
    driver, play = in_a_week()
    swap = next(swap for swap in play.game.legal_moves() if swap not in required_swaps(play.game.world))
    aim_by_keys(driver, swap)
    driver.run(0.1)
    sure = len(in_sight(Trials(play.game), swap).over)
    assert sure >= 3 and any(line.startswith(f"{sure} for sure, ") for line, _ in Onlooker(play).lines)
