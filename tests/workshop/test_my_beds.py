"""Keeping one's own beds and packs in order."""

import pytest

from greenhouse import parse_level
from greenhouse.catalog import BUILT_IN
from greenhouse.levels.packs import loose_levels, own_packs
from greenhouse.workshop.document import Document
from greenhouse.workshop.sharing import share_code
from tests.workshop.editing import easy_bed, pack_in, win
from tools.driver import Driver


@pytest.fixture
def driver(home):
    pack_in(home / "levels", None, "a", "b")
    driver = Driver()
    driver.press("My beds")
    yield driver
    driver.shell.close()


def press(driver, name, which=0):
    [control for control in driver.top.controls() if control.name == name][which].act("confirm")


def chore(driver, name, which=0):
    press(driver, "Rename, duplicate, move or delete", which)
    driver.press(name)


def type_in(driver, text):
    driver.run(0.1)
    driver.top.type(text)
    driver.keys("enter")


def loose():
    return [bed.name for bed in loose_levels(BUILT_IN)]


def packs():
    return {pack.title: [bed.name for bed in pack.beds] for pack in own_packs(BUILT_IN)}


def stars(driver, path):
    return driver.services.profile.record(str(path)).stars


def win_the_first(driver):
    press(driver, "Play")
    win(driver)
    driver.press("Leave")


def test_renaming_keeps_comments_and_stars_and_a_name_is_only_text(driver, home):
    win_the_first(driver)
    chore(driver, "Rename")
    type_in(driver, name := '../"x" {0} \\')
    assert loose() == [name, "b"] and stars(driver, home / "levels/a.toml")
    assert "# generous" in (home / "levels/a.toml").read_text()
    chore(driver, "Duplicate")
    type_in(driver, "Pack")
    assert loose() == [name, "b", "Pack"] and not (home / "levels/pack.toml").exists()


@pytest.mark.parametrize("raw", [b"name = [", 'name = "\xe4"'.encode("cp1252")])
def test_a_file_that_cannot_be_read_for_sure_is_not_renamed(driver, home, raw):
    (home / "levels/a.toml").write_bytes(raw)
    driver.top.rebuild()
    chore(driver, "Rename")
    type_in(driver, "New")
    assert "Nothing was changed" in driver.texts() and (home / "levels/a.toml").read_bytes() == raw


def test_a_deletion_is_taken_back_with_its_stars_now_or_another_day(driver, home):
    win_the_first(driver)
    chore(driver, "Delete")
    assert loose() == ["b"] and not stars(driver, home / "levels/a.toml")
    driver.press("Take it back")
    assert loose() == ["a", "b"] and stars(driver, home / "levels/a.toml")
    chore(driver, "Delete")
    (home / "levels/a.toml").write_text(easy_bed("newcomer"))
    driver.keys("escape")
    driver.press("My beds")
    driver.press("Deleted")
    driver.keys("enter")
    assert sorted(loose()) == ["a", "b", "newcomer"] and stars(driver, home / "levels/a-2.toml")


def test_a_pack_is_made_filled_and_reordered_and_a_bed_brings_its_stars_and_unsaved_work(driver, home):
    win_the_first(driver)
    document = Document(str(home / "levels/a.toml"), BUILT_IN)
    document.change(document.draft.with_keys(moves=7))
    document.keep_safe()
    driver.press("New pack")
    type_in(driver, "Tour")
    type_in(driver, "Ada")
    for name in ("b", "a", "Paint a new bed"):
        driver.press("Add a bed")
        driver.press(name)
    driver.keys("ctrl+s")
    type_in(driver, "Fresh")
    driver.keys("escape")
    assert (home / "levels/tour/fresh.toml").exists()
    assert (loose(), packs()) == ([], {"Tour": ["b", "a", "Fresh"]})
    driver.top.set_focus([control for control in driver.top.controls() if control.name == "Earlier"][-1])
    driver.keys("enter", "enter")
    assert packs() == {"Tour": ["Fresh", "b", "a"]} and own_packs(BUILT_IN)[0].author == "Ada"
    assert stars(driver, moved := home / "levels/tour/a.toml")
    assert Document(str(moved), BUILT_IN).level.moves == 7
    chore(driver, "Delete", 1)
    assert not own_packs(BUILT_IN)[0].problems
    driver.keys("ctrl+z")
    assert packs() == {"Tour": ["Fresh", "b", "a"]}
    chore(driver, "Move to a pack", 1)
    driver.press("Out of this pack")
    assert (loose(), packs(), own_packs(BUILT_IN)[0].problems) == (["b"], {"Tour": ["Fresh", "a"]}, ())


def test_beds_that_are_painted_into_a_pack_stay_in_the_order_of_their_making(driver, home):
    driver.press("New pack")
    type_in(driver, "Tour")
    type_in(driver, "")
    for name in "zyx":
        driver.press("Add a bed")
        driver.press("Paint a new bed")
        driver.top.change(driver.top.document.draft.with_keys(name=name))
        driver.keys("ctrl+s", "escape")
    assert packs() == {"Tour": ["z", "y", "x"]}


def test_a_pack_is_duplicated_as_another_pack_and_deleted_whole(driver, home):
    pack_in(home / "levels/tour", None, "x")
    driver.top.rebuild()
    chore(driver, "Duplicate")
    type_in(driver, "Second tour")
    assert not own_packs(BUILT_IN)[0].is_version_of(own_packs(BUILT_IN)[1])
    chore(driver, "Delete", 1)
    assert packs() == {"Second tour": ["x"]}
    driver.press("Take it back")
    assert packs() == {"Second tour": ["x"], "tour": ["x"]}


@pytest.mark.parametrize(("answer", "beds"), [("Replace", 2), ("Keep both", 3)])
def test_a_revised_bed_asks_before_it_takes_the_old_ones_place(driver, home, answer, beds):
    win_the_first(driver)
    driver.services.clipboard.read = lambda: share_code(parse_level(easy_bed("a").replace("= 20", "= 9")))
    driver.press("Paste a code")
    driver.press(answer)
    assert len(loose()) == beds and stars(driver, home / "levels/a.toml")
    assert ("= 9" in (home / "levels/a.toml").read_text()) == (answer == "Replace")


def test_open_folder_hands_it_to_the_system_or_says_where_it_is(driver, home):
    driver.press("Open folder")
    assert str(home / "levels") in driver.texts()
    driver.keys("escape")
    opened = []
    driver.services.open_outside = lambda path: not opened.append(path)
    driver.press("Open folder")
    assert (opened, driver.screen) == ([home / "levels"], "MyBeds")


def test_a_dropped_file_that_is_no_bed_says_so(driver, tmp_path):
    (tmp_path / "notes.txt").write_text("shopping")
    driver.shell.screens.go("dropped", [str(tmp_path / "notes.txt"), str(tmp_path / "gone.toml")])
    assert (
        "notes.txt is not a share code" in driver.texts() and "gone.toml cannot be played" in driver.texts()
    )
