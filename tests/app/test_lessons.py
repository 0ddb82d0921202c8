"""A bed's lesson, as a player meets it."""

from pathlib import Path

import pytest

from greenhouse import Swap
from greenhouse.art.canvas import Rect
from greenhouse.ecs import cells_of
from greenhouse.language.words import words
from greenhouse.levels.library import load_level
from greenhouse.modes.weave.bots import longest
from greenhouse.ui.placing import overlaps
from greenhouse.workshop.document import Document
from tools.driver import Driver, Proofreader
from tools.samples import FAR_GOAL, award, level_text

STAGED = """
    v v j a c p v
    j c r v j c p
    c r a r r j a
    p j v p c j v
    v p j c a c j
    j v p a j a c
"""
MAKE, FIRE, OTHER = Swap((1, 2), (2, 2)), Swap((2, 2), (3, 2)), Swap((4, 4), (5, 4))
FOUR, USE = "Line up four.", "Swap the beam."
TIP = "Mind the gap."


def lesson(*steps):
    return "".join(
        f'[[lesson]]\nline = "{line}"\nmove = {[list(cell) for cell in move.cells]}\n' for line, move in steps
    )


@pytest.fixture
def write(tmp_path):
    def write(steps=((FOUR, MAKE), (USE, FIRE)), pieces=STAGED, specials='["beam"]', **layers):
        keys = f'{FAR_GOAL}\ntip = "{TIP}"\nspecials = {specials}'
        (path := tmp_path / "bed.toml").write_text(level_text(pieces, keys, **layers) + lesson(*steps))
        return str(path)

    return write


@pytest.fixture
def driver():
    return Driver()


def begin(driver, path):
    driver.shell.screens.home()
    driver.shell.games.open(path)
    while driver.screen != "PlayScreen":
        driver.keys("enter")
    driver.run(0.6)
    return driver.top


def said(driver):
    driver.run(0.2)
    return " ".join(text for text, _ in driver.lines())


def cell_rects(play, cells):
    view = play.board.view
    return [Rect(*view.pixel(col, row), view.cell, view.cell) for row, col in cells]


def test_each_step_lights_what_its_move_will_match_or_hit(driver, write):
    play = begin(driver, write())
    driver.click(0, 0)
    assert FOUR in said(driver) and TIP not in said(driver)
    assert cells_of(play.presenter.guide.lit) == [(1, 2), (2, 1), (2, 2), (2, 3), (2, 4)]
    driver.make([MAKE])
    assert USE in said(driver) and FOUR not in said(driver)
    assert cells_of(play.presenter.guide.lit) == [(2, 2), *((3, col) for col in range(7))]
    driver.make([FIRE])
    assert USE not in said(driver) and not play.session.saved.assisted


def test_a_step_also_lights_the_cells_that_it_names(driver, write):
    path = Path(write(((FOUR, OTHER),)))
    path.write_text(path.read_text() + "light = [[0, 0], [11, 11]]")
    play = begin(driver, str(path))
    assert cells_of(play.presenter.guide.lit) == [(0, 0), (4, 4), (5, 3), (5, 4), (5, 5)]


def test_gems_that_a_prism_turns_into_beams_are_lit_and_not_all_that_they_hit(driver, write):
    swap = Swap((1, 1), (1, 2))
    play = begin(driver, write(((FOUR, swap),), "r a c v j / c @ r- j a / v j a c r / a c v j a"))
    assert cells_of(play.presenter.guide.lit) == [(0, 0), (1, 1), (1, 2), (2, 4)]


def test_the_swap_may_be_made_from_either_end(driver, write):
    begin(driver, write())
    driver.click_cells(MAKE.target, MAKE.source)
    driver.settle()
    assert USE in said(driver)


@pytest.mark.parametrize(("pick", "down"), [("space", "down"), ("pad:a", "pad:down")])
def test_the_cursor_starts_on_each_move(driver, write, pick, down):
    play = begin(driver, write(((FOUR, MAKE), (USE, OTHER))))
    for move in MAKE, OTHER:
        assert play.board.marks.cursor == move.source
        driver.keys(pick, down, pick)
        driver.settle()
    assert play.session.saved.position == 2


def test_another_swap_is_refused_for_nothing_even_while_pieces_fall(driver, write):
    play = begin(driver, write())
    assert OTHER in play.game.legal_moves()
    driver.make([OTHER])
    assert play.game.moves_left == 20 and FOUR in said(driver) and "the glove shows" in said(driver)
    driver.drag(*MAKE.cells)
    driver.run(0.1)
    driver.drag(*OTHER.cells)
    driver.settle()
    assert play.game.moves_left == 19 and USE in said(driver)


def test_a_hint_during_a_lesson_is_no_assistance(driver, write):
    play = begin(driver, write())
    play.controller.hints_assist = True
    driver.keys("h")
    driver.run(1)
    assert play.board.marks.hinted == MAKE.cells and not play.session.saved.assisted


SKIPS = {
    "button": lambda driver: driver.press("Skip (Tab)"),
    "key": lambda driver: driver.keys("tab"),
    "controller": lambda driver: driver.keys("pad:x"),
    "menu": lambda driver: (driver.keys("p"), driver.press("Skip the lesson")),
}


@pytest.mark.parametrize("way", SKIPS)
def test_a_skipped_lesson_frees_the_board_and_does_not_come_back(driver, write, way):
    play = begin(driver, write())
    SKIPS[way](driver)
    assert FOUR not in said(driver) and TIP in said(driver)
    assert (play.board.marks.selected, play.board.marks.hinted) == (None, ())
    driver.make([OTHER])
    assert play.game.moves_left == 19
    driver.services.profile.discard(play.session.saved.id)
    begin(driver, write())
    assert FOUR not in said(driver)


def test_the_key_that_hurries_a_cascade_does_not_skip_the_next_step_too(driver, write):
    begin(driver, write())
    driver.drag(*MAKE.cells)
    for _ in range(2):
        driver.run(0.1)
        driver.keys("tab")
    assert USE in said(driver)


def test_a_lesson_is_shown_once_unless_it_is_edited_or_asked_for(driver, write):
    play = begin(driver, write())
    driver.make([MAKE, FIRE])
    driver.services.profile.discard(play.session.saved.id)
    begin(driver, write())
    assert FOUR not in said(driver)
    driver.keys("p")
    driver.press("Show the lesson")
    assert FOUR in said(driver)
    begin(driver, write((("Another line.", MAKE),)))
    assert "Another line." in said(driver)


def test_undo_goes_back_a_step_and_a_saved_game_goes_on_from_its_own(driver, write):
    play = begin(driver, write())
    driver.make([MAKE])
    driver.keys("u")
    driver.settle()
    assert FOUR in said(driver) and play.board.marks.hinted == MAKE.cells
    driver.keys("y")
    driver.shell.close()
    driver = Driver()
    driver.shell.games.resume(play.session.saved.id)
    driver.settle()
    assert USE in said(driver)


def test_a_restart_begins_an_unfinished_lesson_again_but_not_a_finished_one(driver, write):
    begin(driver, write())
    for moves, again in ([MAKE], True), ([MAKE, FIRE], False):
        driver.make(moves)
        driver.keys("r")
        driver.press("Restart")
        driver.settle()
        assert driver.top.game.moves_left == 20 and (FOUR in said(driver)) == again


def test_another_deal_has_no_lesson_to_show(driver, write):
    play = driver.shell.games.begin(load_level(write(), driver.services.catalog), 77, intro=False, teach=True)
    driver.settle()
    assert MAKE in play.game.legal_moves() and FOUR not in said(driver)
    driver.keys("p")
    assert "Show the lesson" not in driver.texts()


def test_a_saved_game_that_began_another_way_gets_no_lesson(driver, write):
    play = driver.play(write(((FOUR, OTHER), (USE, Swap((1, 2), (2, 2))))))
    driver.make([MAKE])
    play.leave()
    driver.shell.games.resume(play.session.saved.id)
    driver.settle()
    assert not driver.top.presenter.guide.teaching


@pytest.mark.parametrize(
    "steps", [((FOUR, Swap((1, 0), (1, 1))),), ((USE, MAKE), (FOUR, Swap((9, 0), (9, 1))))]
)
def test_a_move_that_is_not_legal_ends_the_lesson_quietly(driver, write, steps):
    play = begin(driver, write(steps))
    driver.make([MAKE])
    assert FOUR not in said(driver) and play.game.moves_left == 19 and not play.presenter.guide.teaching


def test_a_lesson_stands_aside_for_a_booster_and_ends_if_it_is_used(driver, write):
    award(driver.services.profile, [3] * 6)
    play = begin(driver, write())
    driver.keys("1")
    assert FOUR not in said(driver)
    driver.keys("escape")
    assert FOUR in said(driver)
    driver.keys("1")
    driver.run(0.1)
    driver.click_cells((5, 0))
    driver.settle()
    assert play.session.saved.position == 1 and not play.presenter.guide.teaching


def test_a_trial_always_has_the_lesson_and_records_nothing_and_a_replay_never_has_it(driver, write):
    level = load_level(write(), driver.services.catalog)
    for _ in range(2):
        driver.shell.games.try_out(level)
        driver.settle()
        assert FOUR in said(driver)
        driver.make([MAKE, FIRE])
    driver.shell.games.show(driver.top.session.replay())
    assert FOUR not in said(driver)
    begin(driver, write())
    assert FOUR in said(driver)


def test_the_editor_warns_of_a_lesson_that_painting_broke_and_can_remove_it(driver, write):
    document = Document(write(), driver.services.catalog)
    driver.shell.screens.go("editor", document)
    document.change(document.draft.with_token("pieces", (1, 2), "p"))
    driver.press("Details")
    assert "Lesson, step 1" in driver.texts()
    driver.press("Lesson")
    while "lesson" in document.draft.keys:
        next(control for control in driver.top.controls() if control.name == "Remove").act("confirm")
    assert "Lesson, step" not in driver.texts() and "lesson" not in document.text and document.problems == ()


def cards_before(driver, path):
    driver.shell.games.open(path)
    names = []
    while driver.keys("enter") or driver.screen == "PieceCard":
        names.append(driver.top.piece.name)
    return names


@pytest.mark.parametrize(("followed", "later"), [(True, []), (False, ["beam"])])
def test_a_piece_that_the_lesson_shows_needs_no_card_unless_it_is_skipped(driver, write, followed, later):
    assert cards_before(driver, write(specials='["beam", "burst"]')) == ["burst"]
    driver.run(0.6)
    driver.make([MAKE, FIRE]) if followed else driver.keys("tab")
    assert cards_before(driver, write(())) == later


EVERY_CELL = "/ ".join([". . . . . . . . . "] * 4 + [". . . @ @ . . . . "] + [". . . . . . . . . "] * 4)
LONGEST = ("Swap the two prisms, and wonder. " * 5)[:160]


@pytest.mark.parametrize(
    ("pieces", "move"), [(STAGED, MAKE), (STAGED, OTHER), (EVERY_CELL, Swap((4, 3), (4, 4)))], ids=range(3)
)
def test_the_bubble_holds_its_words_in_the_window_and_off_what_is_lit_or_at_least_off_the_swap(
    driver, write, pieces, move
):
    play = begin(driver, write(((LONGEST, move),), pieces))
    for text_size in (100, 200):
        driver.services.change_settings(text_size=text_size)
        for size in (400, 400), (800, 600), (600, 800), (1366, 768), (2560, 1080), (700, 700):
            driver.services.resize(*size)
            guide = play.presenter.guide
            bubble = guide.bubble.rect
            assert bubble.within(Rect(0, 0, *size)) == pytest.approx(bubble)
            clear = move.cells if guide.lit == play.level.cells else cells_of(guide.lit)
            assert not any(overlaps(bubble, cell) for cell in cell_rects(play, clear))
            guide.draw_over(reader := Proofreader())
            assert all(rect.within(bubble) == pytest.approx(rect) for _, rect in reader.lines)
            assert " ".join(text for text, _ in reader.lines).startswith(LONGEST)


def test_a_click_on_the_bubble_picks_no_gem_beneath_it(driver, write):
    play = begin(driver, write())
    point = play.presenter.guide.bubble.rect.centre
    driver.click(*point)
    assert play.board.cell_at(*point) and play.board.marks.selected is None


def test_a_toast_waits_for_the_lesson_but_the_answer_to_a_key_stands_aside(driver, write):
    play = begin(driver, write())
    driver.services.tell("Well done")
    driver.run(6)
    driver.keys("m")
    assert "Well done" not in said(driver)
    (answer,) = (rect for text, rect in driver.lines() if text.startswith("Sound is off"))
    guide = play.presenter.guide
    assert not any(overlaps(answer, r) for r in (guide.bubble.rect, *cell_rects(play, cells_of(guide.lit))))
    driver.run(6)
    driver.keys("tab")
    assert "Well done" in said(driver)


def test_numberweaves_first_achievements_wait_for_the_coach(driver):
    driver.shell.games.open("weave/endless")
    driver.keys("enter")
    for _ in range(5):
        driver.settle()
        line = driver.top.presenter.caption()
        assert line and line in said(driver) and "Achievement" not in said(driver)
        driver.make([driver.top.hints.example or longest(driver.top.game, 3)])
    assert "First Thread" in said(driver)


@pytest.mark.parametrize(
    ("pieces", "specials", "missed"),
    [
        ("j c r v j / c r a r r / a j c v c", "[]", "Vine Beam"),
        ("j c r v j / r r a r r / a j c v c", "[]", "Prism Core"),
        ("j c r v j / c r a r j / a j r v c / c a r j v", '["beam"]', "Bloom Burst"),
        ("j c r v j / r r a r r / a j c v c", '["beam"]', None),
        ("j c r v j / c r a r j / a j c v c", "[]", None),
    ],
)
def test_a_match_that_would_make_a_special_elsewhere_is_told_why_it_did_not(
    driver, write, pieces, specials, missed
):
    play = driver.play(write((), pieces, specials))
    driver.make([Swap((0, 2), (1, 2))])
    assert f"makes a {missed}" in said(driver) if missed else "makes a" not in said(driver)
    assert play.game.moves_left == 19


def test_the_word_why_is_said_once_a_game(driver, write):
    driver.play(write((), specials="[]"))
    driver.make([MAKE])
    assert "makes a Vine Beam" in said(driver)
    driver.run(8)
    driver.keys("u")
    driver.make([MAKE])
    assert "makes a" not in said(driver)


@pytest.mark.parametrize("text_size", [100, 150, 200])
def test_a_hints_warning_finds_room_beside_the_coach_in_a_small_window(text_size):
    driver = Driver(size=(800, 600))
    driver.services.change_settings(text_size=text_size)
    driver.shell.games.open("weave/daily")
    driver.keys("enter")
    driver.settle()
    driver.keys("h")
    driver.run(2)
    assert driver.top.presenter.caption() in said(driver) and words("hint.assisted") in said(driver)
