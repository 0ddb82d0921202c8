from time import sleep

import pytest

from greenhouse import hint, load_level
from greenhouse.files.shipped import DATA
from greenhouse.levels.draft import Draft
from greenhouse.storage.settings import save_settings
from greenhouse.testing import board
from greenhouse.workshop import background_rating
from greenhouse.workshop.sharing import share_code
from tests.workshop.editing import BY_HAND, answer, layer, paint
from tools.driver import Driver
from tools.samples import FIXTURES


def test_a_fast_stroke_is_mirrored_and_undone_whole(editing, file):
    driver, document = editing(file)
    driver.control("Mirror").act("right")
    paint(driver, "Crystal Moss", (0, 0), (3, 0))
    assert layer(document, "ground") == board("1 . . 1 / " * 4)
    paint(driver, "Crystal Moss", (1, 3))
    assert layer(document, "ground").splitlines()[1] == ". . . ."
    driver.keys("u", "u")
    assert not document.changed
    driver.keys("y")
    assert layer(document, "ground") == board("1 . . 1 / " * 4)


def test_holes_roots_and_gems_make_way_for_each_other(editing, file):
    driver, document = editing(file)
    paint(driver, "Ruby Bloom", (0, 0), (0, 1))
    paint(driver, "Stone Root", (0, 1), (0, 3))
    paint(driver, "Hole", (0, 2))
    paint(driver, "Prism Core", (0, 3))
    assert [layer(document, name).splitlines()[0] for name in ("pieces", "blockers")] == [
        "r . # @",
        ". R2 . .",
    ]


def test_a_large_piece_is_painted_side_by_side_and_lifted_whole(editing, file):
    driver, document = editing(file)
    paint(driver, "Pumpkin", (0, 0), (0, 3))
    assert layer(document, "blockers") == board("P4 P4 P4 P4 / " * 2 + ". . . . / " * 2)
    paint(driver, "Stone Root", (1, 3))
    assert layer(document, "blockers") == board("P4 P4 . . / P4 P4 . R2 / " + ". . . . / " * 2)


def test_a_large_piece_goes_whole_when_the_bed_shrinks_through_it(editing, file):
    driver, document = editing(file)
    paint(driver, "Pumpkin", (2, 0))
    driver.press("Details")
    answer(driver, "Rows", "3")
    assert "no room for: 1 × Pumpkin" in driver.texts() and document.draft.rows == 4
    driver.press("Drop them")
    assert layer(document, "blockers") == board(". . . . / " * 3) and document.level


def test_gravity_and_trellises_are_mirrored_with_their_ways(editing, file):
    driver, document = editing(file)
    driver.control("Mirror").act("right")
    for brush, name in (("Turned Gravity, right", "gravity"), ("Trellis, right", "trellises")):
        paint(driver, brush, (0, 0))
        assert layer(document, name).splitlines()[0] == "> . . <"
    assert document.level


def test_the_keyboard_paints_too(editing, file):
    driver, document = editing(file)
    driver.keys("n", "right", "down", "space")
    assert layer(document, "ground").splitlines()[1] == ". 1 . ."


def test_a_problem_shows_on_its_cell_and_an_unfinished_bed_is_saved_and_reopened(editing, file):
    driver, document = editing(file)
    paint(driver, "Seed Entry", (0, 1))
    paint(driver, "Hole", (2, 1))
    assert (document.level, document.problems[0].cell) == (None, (1, 1))
    driver.draw()
    assert "no exit" in driver.texts()
    driver.keys("ctrl+s")
    assert editing(file)[1].draft == document.draft


def test_saving_keeps_comments_spelling_and_order(editing, file):
    driver, _ = editing(file)
    answer(driver, "Moves", "31")
    driver.press("Details")
    answer(driver, "Tip", 'Say "hi" \\ there')
    driver.keys("escape")
    answer(driver, "Target", "6,000")
    driver.keys("ctrl+s")
    saved = [line for line in file.read_text().splitlines() if not line.startswith("tip")]
    assert saved == BY_HAND.replace("= 20 ", "= 31 ").replace("5000", "6000").splitlines()
    assert load_level(file).tip == 'Say "hi" \\ there'


def test_resizing_drops_what_falls_off_and_the_goals_that_fit_the_bed_come_first(editing, file):
    driver, document = editing(file)
    paint(driver, "Glass Vine", (0, 0))
    paint(driver, "Locked Bud", (3, 3))
    driver.press("Details")
    answer(driver, "Rows", "3")
    driver.press("Drop them")
    answer(driver, "Columns", "6")
    driver.keys("escape")
    driver.press("Add a goal")
    names = [control.name for control in driver.top.controls()]
    assert names.index("Clear Glass Vine") < names.index("Clear Stone Root") < names.index("Clear Locked Bud")
    driver.press("Clear Glass Vine")
    assert (document.level.rows, document.level.cols, document.level.goals[1].subject) == (3, 6, "vine")


def test_unsaved_work_survives_a_kill(editing, file):
    driver, document = editing(file)
    paint(driver, "Hole", (0, 0))
    assert editing(file)[1].draft == document.draft and file.read_text() == BY_HAND
    driver.keys("escape")
    driver.press("Discard")
    assert not editing(file)[1].changed


def test_a_version_1_draft_still_opens(editing, home):
    (home / "drafts").mkdir(parents=True)
    (home / "drafts/any.json").write_bytes((FIXTURES / "draft-v1.json").read_bytes())
    assert editing()[1].level == load_level(FIXTURES / "level-v1.toml")


def test_it_asks_before_overwriting_a_file_that_changed(editing, file, home):
    driver, _ = editing(file)
    paint(driver, "Hole", (0, 0))
    file.write_text(theirs := BY_HAND.replace("Plot", "Theirs"))
    driver.keys("ctrl+s")
    assert "changed on disk" in driver.texts()
    driver.press("Save a copy")
    assert file.read_text() == theirs and load_level(home / "levels/plot.toml").cells.bit_count() == 15


@pytest.mark.parametrize("name", ["garden/03", DATA / "levels/garden/03.toml"], ids=["by name", "by path"])
def test_a_shipped_bed_is_saved_as_a_copy(editing, home, name):
    _, document = editing(name)
    assert document.path is None and document.save() == home / "levels/fern-hollow.toml"


def test_one_key_plays_the_bed_and_comes_back_leaving_the_profile_alone(editing, file):
    driver, _ = editing(file)
    driver.keys("t")
    driver.settle()
    driver.make([hint(driver.top.game)])
    driver.keys("t")
    assert (driver.screen, driver.services.profile.in_progress()) == ("Editor", [])


def test_bots_rate_a_mod_bed_in_the_background_and_one_button_takes_their_advice(editing, file, monkeypatch):
    monkeypatch.setattr(background_rating, "GAMES", {"greedy": 3})
    save_settings({"mods": {"frost": True}})
    driver, document = editing(file)
    paint(driver, "Frost", (0, 0))
    driver.run(1)
    while driver.top.bots.rating.busy:
        sleep(0.02)
        driver.run(0.04)
    advice = driver.top.bots.rating.report.advice
    driver.press("Take their advice")
    driver.keys("ctrl+s")
    assert (document.level.moves, document.level.stars) == (
        advice.moves,
        advice.stars,
    ) and 'mods = ["frost"]' in file.read_text()


def test_my_beds_shows_a_broken_file_with_its_reason_and_takes_a_pasted_code(home):
    (home / "levels").mkdir(parents=True)
    (home / "levels/bad.toml").write_text(BY_HAND.replace("MOVES", "movs"))
    driver = Driver()
    driver.services.clipboard.read = lambda: share_code(load_level("garden/05"))
    driver.press("My beds")
    driver.press("Paste a code")
    assert 'did you mean "moves"' in driver.texts() and "Beam Walk" in driver.texts()


TWO_GOALS = BY_HAND.replace(
    "[board]",
    '# rubies too\n[[goals]]\ntype = "collect"\ncolour = "ruby"  # red\ntarget = 9\n\n# the plot\n[board]',
)


@pytest.mark.parametrize("kept", [[0], [1], [0, 1, 0]])
def test_goals_come_and_go_without_disturbing_other_comments(kept):
    draft = Draft.read(TWO_GOALS)
    text = (changed := draft.with_keys(goals=[draft.keys["goals"][place] for place in kept])).written_over(
        TWO_GOALS
    )
    assert Draft.read(text) == changed and "# the plot\n[board]" in text
    assert ("# for now" in text, "# red" in text) == (0 in kept, 1 in kept)


def test_a_goal_is_added_to_a_file_that_ends_without_a_newline():
    text = 'name = "A"  # kept\n[board]\npieces = "."\n[[goals]]\ntype = "score"\ntarget = 9'
    draft = Draft.read(text).with_keys(
        goals=[{"type": "score", "target": 9}, {"type": "moss", "target": "all"}]
    )
    assert Draft.read(written := draft.written_over(text)) == draft and "# kept" in written


def test_unsaved_work_comes_back_even_if_the_file_has_been_broken_since(editing, file):
    driver, document = editing(file)
    paint(driver, "Hole", (0, 0))
    file.write_text("oops = [")
    assert editing(file)[1].draft == document.draft


def test_a_bed_stops_needing_a_mod_once_its_pieces_are_gone(editing, file):
    save_settings({"mods": {"frost": True}})
    driver, _ = editing(file)
    for _ in ("paint", "lift"):
        paint(driver, "Frost", (0, 0))
        driver.keys("ctrl+s")
    assert load_level(file).name == "Plot"


def test_in_a_tall_window_the_bed_lies_under_the_palette_and_the_arrows_cross_between_them(editing):
    driver, _ = editing()
    driver.services.resize(600, 900)
    editor = driver.top
    assert editor.draft_view.rect.y > editor.scroll.rect.bottom and editor.draft_view.rect.width > 500
    editor.set_focus(editor.draft_view)
    driver.keys("up")
    assert not editor.draft_view.focused
    driver.keys(*["down"] * 16)
    assert editor.draft_view.focused
