"""The editor's tools, by pointer and by keys."""

from random import Random

import pytest

from greenhouse.catalog import BUILT_IN
from greenhouse.effects.staging import middle
from greenhouse.storage.settings import save_settings
from greenhouse.testing import board
from greenhouse.workshop.document import Document
from greenhouse.workshop.patches import Area
from greenhouse.workshop.toolbox import Toolbox
from tests.workshop.editing import drag, layer, paint


def choose(driver, *names):
    for name in names:
        driver.control(name).act("confirm")
    driver.top.set_focus(driver.top.draft_view)


def test_a_rectangle_follows_the_pointer_spares_holes_and_is_one_step(editing, file):
    driver, document = editing(file)
    paint(driver, "Hole", (1, 1))
    choose(driver, "Crystal Moss", "Rectangle")
    drag(driver, (0, 0), (3, 3), (1, 2))
    assert layer(document, "ground") == board("1 1 1 . / 1 . 1 . / . . . . / . . . .")
    driver.keys("u")
    assert "1" not in layer(document, "ground") and "#" in layer(document, "pieces")


def test_by_keys_a_rectangle_takes_two_presses_and_escape_drops_it(editing, file):
    driver, document = editing(file)
    driver.keys("o", "space", "right", "down", "escape")
    assert driver.screen == "Editor" and not document.changed
    driver.keys("y")
    assert not document.changed
    driver.keys("space", "right", "right", "right", "right", "down", "space")
    assert layer(document, "pieces") == board(". . . . / . # # # / . # # # / . . . .")


def test_a_fill_stops_at_holes_and_at_other_things_on_its_layer(editing, file):
    driver, document = editing(file)
    paint(driver, "Hole", (0, 2), (1, 2))
    paint(driver, "Glass Vine", (2, 0), (2, 2))
    choose(driver, "Shadow Mist", "Fill")
    drag(driver, (0, 0))
    assert layer(document, "blockers") == board("M1 M1 . . / M1 M1 . . / V1 V1 V1 . / . . . .")


def test_the_eyedropper_takes_up_colour_number_and_way_and_goes_down_the_layers(editing, file):
    file.write_text(
        file.read_text().replace(".  .  .  .", "j| .  .  .", 1)
        + 'ground = """\n2 . . .\n'
        + ". . . .\n" * 3
        + '"""'
    )
    driver, document = editing(file)
    for column in (1, 2):
        driver.keys("i")
        drag(driver, (0, 0))
        drag(driver, (3, column))
    assert [layer(document, name).splitlines()[3] for name in ("pieces", "ground")] == [". j| . .", ". . 2 ."]


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_selection_moves_with_every_layer_and_stops_at_the_edge(editing, file, by_keys):
    driver, document = editing(file)
    paint(driver, "Crystal Moss", (0, 0), (0, 1))
    paint(driver, "Ruby Bloom", (0, 0))
    driver.keys("v")
    if by_keys:
        driver.keys("space", "right", "space", "left", "space", *["right"] * 3, "down", "space")
    else:
        drag(driver, (0, 0), (0, 1))
        drag(driver, (0, 0), (3, 3), (1, 3))
    assert layer(document, "ground") == board(". . . . / . . 1 1 / . . . . / . . . .")
    assert layer(document, "pieces") == board(". . . . / . . r . / . . . . / . . . .")
    driver.keys("u")
    assert layer(document, "ground").startswith("1 1")


def test_a_selection_takes_a_large_piece_whole_and_a_flip_turns_arrows(editing, file):
    driver, document = editing(file)
    paint(driver, "Pumpkin", (0, 0))
    paint(driver, "Trellis, right", (0, 2))
    driver.keys("v")
    drag(driver, (0, 1), (0, 2))
    assert driver.top.input.tools.selection == Area(0, 0, 2, 3)
    driver.keys("x")
    assert layer(document, "blockers").splitlines()[:2] == [". P4 P4 ."] * 2
    assert layer(document, "trellises").startswith("< . . .")
    driver.keys("shift+x")
    assert layer(document, "trellises").splitlines()[1] == "< . . ."


def test_a_copy_is_carried_until_it_is_put_down_and_reaches_another_bed(editing, file):
    driver, document = editing(file)
    paint(driver, "Stone Root", (0, 0), (0, 1))
    driver.keys("v")
    drag(driver, (0, 0), (0, 1))
    driver.keys("ctrl+c", "ctrl+v")
    driver.top.point(*driver.top.draft_view.view.pixel(*middle((1, 1))))
    drag(driver, (2, 2))
    assert layer(document, "blockers") == board("R2 R2 . . / . . . . / . . R2 R2 / . . . .")
    driver.shell.screens.go("editor", other := Document(None, BUILT_IN))
    driver.keys("ctrl+v", "down", "space")
    assert layer(other, "blockers").splitlines()[1].startswith("R2 R2 .")


def test_what_is_too_large_to_paste_is_refused(editing, file):
    driver, _ = editing()
    driver.keys("ctrl+a", "ctrl+c")
    driver.shell.screens.go("editor", small := Document(str(file), BUILT_IN))
    driver.keys("ctrl+v")
    assert not small.changed and "does not fit" in driver.services.toasts.waiting[0][0]


def test_gates_pair_and_number_themselves(editing, file):
    driver, document = editing(file)
    paint(driver, "Moon Gate", (3, 0), (2, 1), (1, 1), (0, 1))
    drag(driver, (3, 1))
    driver.lines()
    assert "gate 2 needs one way in and one way out" in driver.texts().lower()
    drag(driver, (0, 2))
    assert layer(document, "gates") == board(". o1 o2 . / . . . . / . . . . / i1 i2 . .") and document.level
    drag(driver, (0, 2), (0, 3))
    drag(driver, (0, 1))
    assert layer(document, "gates") == board(". . . o2 / . . . . / . . . . / . i2 . .")


def test_mirrored_and_copied_gates_get_numbers_of_their_own(editing):
    driver, document = editing()
    driver.control("Mirror").act("right")
    paint(driver, "Moon Gate", (7, 0), (0, 1))
    driver.keys("v")
    drag(driver, (7, 1), (0, 0))
    driver.keys("ctrl+c", "ctrl+v", "right", "right", "space")
    rows = layer(document, "gates").splitlines()
    assert (rows[0], rows[7]) == (". o1 . o3 . . o2 .", "i1 . i3 . . . . i2")


@pytest.mark.parametrize("bed", ["garden/12", "garden/30", "garden/48"])
def test_flipping_twice_changes_nothing(bed):
    dice, document = Random(bed), Document(bed, BUILT_IN)
    tools, start = Toolbox(document), document.level
    for _ in range(6):
        tools.select(
            Area.round(*dice.sample(document.draft.cells, 2)).grown(document.draft, document.catalog)
        )
        for down in [dice.random() < 0.5] * 2:
            tools.flip(down)
        assert (set(document.level.layout), document.level.cells) == (set(start.layout), start.cells)


def test_choosing_a_brush_moves_no_other(editing):
    save_settings({"mods": {"frost": True}})
    driver, _ = editing()
    before = driver.control("Frost").rect
    for name in ("Frost", "Stained Cloche", "Hole"):
        driver.press(name)
        assert driver.control("Frost").rect == before
