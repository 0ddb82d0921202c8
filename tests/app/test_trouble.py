"""Odd levels, odd windows and unexpected errors."""

import pytest
from PIL import Image

from greenhouse import LevelError, parse_level
from greenhouse.art import lettering
from greenhouse.catalog import BUILT_IN
from greenhouse.files.shipped import DATA
from greenhouse.levels.reader import read_level
from greenhouse.ui import presenter
from greenhouse.workshop.document import Document
from greenhouse.workshop.rating import ENDLESS_CASCADE, jobs, play
from tools.driver import Driver
from tools.samples import COLOURS, FAR_GOAL, level_text, resumed, state


def chained(colours):
    """Ten columns, each falling into the next."""
    rows = [
        [".", *(f"o{n}" for n in range(1, 10))],
        *[["."] * 10] * 8,
        [*(f"i{n}" for n in range(1, 10)), "."],
    ]
    keys = f"colours = {COLOURS[:colours]}\n{FAR_GOAL}"
    return level_text(" / ".join([" ".join("." * 10)] * 10), keys, gates=" / ".join(map(" ".join, rows)))


def test_gates_that_chain_an_endless_cascade_are_refused_and_the_same_gates_with_more_colours_are_not():
    with pytest.raises(LevelError, match=r"board.gates: pieces fall through 100 cells.*never ends"):
        parse_level(chained(3))
    assert parse_level(chained(5))


@pytest.fixture
def runaway(monkeypatch):
    """As it comes from a saved game, which is never refused. Its cascades are cut short, to save time."""
    monkeypatch.setattr("greenhouse.ecs.schedule.MAX_LAPS", 2)
    return read_level(chained(3), "saved", BUILT_IN, mods=())


def test_a_runaway_that_gets_through_ends_that_move_with_a_message(runaway):
    driver = Driver()
    screen = driver.play(runaway)
    before = state(screen.game)
    driver.keys("h")
    while not screen.board.marks.hinted:
        driver.run(0.04)
    driver.make(screen.game.legal_moves()[-1:])
    assert "undone, because it sets off a cascade that never ends" in driver.texts()
    driver.keys("enter")
    assert driver.top is screen and state(screen.game) == before


def test_skipping_a_very_long_cascade_stages_only_the_start_of_it():
    driver = Driver()
    screen = driver.play(parse_level(chained(4)), seed=1)
    move = max(screen.game.legal_moves()[:8], key=lambda move: len(screen.game.fork().play(move)))
    whole, before = screen.game.fork(), screen.board.clock.now
    whole.play(move)
    screen.board.offer(move)
    driver.keys("tab")
    assert screen.board.clock.now - before < 20 and screen.session.figures["cascade"] > 20
    assert state(screen.game) == state(whole) and screen.board.mismatches() == []


def test_the_editor_opens_a_runaway_at_once_and_names_the_cause_when_it_is_tried(monkeypatch):
    monkeypatch.setattr("greenhouse.ecs.schedule.MAX_LAPS", 50)
    driver = Driver()
    driver.shell.screens.go("editor", Document(None, BUILT_IN, chained(3)))
    assert driver.top.document.level
    driver.keys("t")
    assert "never ends; add a colour" in driver.texts()


def test_a_rating_goes_on_past_a_runaway(runaway):
    assert play(jobs(runaway, "greedy", 1)[0]).status["reason"] == ENDLESS_CASCADE


@pytest.mark.parametrize(
    "broken", ["greenhouse.play.live_board.run_phases", "greenhouse.play.session.counted"]
)
def test_an_unexpected_error_saves_the_game_and_says_where_its_report_is(home, monkeypatch, broken):
    driver = Driver()
    screen = driver.play("garden/12")
    driver.make(screen.game.legal_moves()[:1])
    driver.drag(*screen.game.legal_moves()[0].cells)
    with monkeypatch.context() as patch, driver.shell.recovery.surviving():
        patch.setattr(broken, lambda *arguments: 1 / 0)
        driver.settle()
    driver.run(0.1)
    (report,) = home.glob("reports/*.txt")
    assert str(report) in driver.texts()
    assert all(part in report.read_text() for part in ("ZeroDivisionError", "Traceback", "garden/12"))
    assert resumed(driver.services.profile, "garden/12").saved.position == (
        2 if "run_phases" in broken else 1
    )


def test_an_error_in_every_frame_is_not_survived_for_ever():
    driver = Driver()
    with pytest.raises(ZeroDivisionError):
        for _ in range(10):
            driver.run(0.04)
            with driver.shell.recovery.surviving():
                raise ZeroDivisionError


@pytest.mark.parametrize("size", [(100, 100), (1, 1), (30, 900)])
def test_a_tiny_window_still_draws(size):
    driver = Driver(size)
    for route in (("menu",), ("level", "garden/12"), ("level", "pills/week"), ("settings",)):
        driver.shell.screens.go(*route)
        driver.draw()
        size = driver.services.size
        assert driver.shell.scenery().framed(Image.new("RGB", (64, 64)), size).size == size


def test_the_menu_reads_no_level_again_however_many_retellings_there_are(home, monkeypatch):
    (home / "levels").mkdir(parents=True)
    for number in range(70):
        (home / f"levels/{number}.toml").write_bytes((DATA / "levels/pills/week.toml").read_bytes())
    driver = Driver()
    monkeypatch.setattr(presenter, "load_level", pytest.fail)
    monkeypatch.setattr("greenhouse.levels.shelf.level_text", pytest.fail)
    driver.shell.screens.refresh()
    assert [control.name for control in driver.top.controls()].count("Pill Match") == 9


def test_a_long_word_is_broken_without_measuring_it_letter_by_letter(monkeypatch):
    measured = []

    class Font:
        def getlength(self, text):
            measured.append(text)
            return 10 * len(text)

    monkeypatch.setattr(lettering, "runs", lambda text, face, size: [(text, Font(), 0)])
    assert set(lettering.wrapped.__wrapped__("W" * 2000, "sans", 999, 2000)) == {"W" * 200}
    assert len(measured) < 30
