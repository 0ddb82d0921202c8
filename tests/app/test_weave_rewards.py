"""The card that ends a Numberweave run, and the page of palettes."""

import msgspec
import pytest

from greenhouse import Weave
from greenhouse.art.pictures import Dress
from greenhouse.modes.weave.palettes import PaletteCard
from greenhouse.modes.weave.strand import Strand, tile_picture
from greenhouse.ui.settings import load_settings
from tests.app.test_weave import on_board
from tests.app.test_weave_tag import FULL, SNAKE, Overlay
from tools.driver import Driver

STACK = [
    "_ 3 _ _ _ _ _",
    "1 1 2 1 6 6 7",
    "5 4 1 9 1 8 7",
    "7 7 7 7 7 7 7",  # enough that no early rise moves the rest
]
BOARD = " / ".join(["_ _ _ _ _ _ _"] * 7 + STACK)
THREE_LINKS = Weave(((8, 0), (8, 1)))
FIVE_TILES = Weave(((8, 4), (8, 5), (8, 6), (9, 6), (9, 5)))
TWO_TILES = Weave(((8, 3), (9, 4)))


def run_of(*moves, driver=None):
    driver, _ = on_board(BOARD, driver)
    driver.make(moves)
    assert driver.top.session.saved.position == len(moves)
    return driver


def end(driver):
    driver.keys("escape")
    driver.press("End run")
    driver.press("End run")
    return driver.texts()


def after_a_run_of(*moves):
    driver = run_of(*moves)
    end(driver)
    driver.press("Leave")
    return driver


def strands(driver):
    return [widget.tiles for widget in driver.top.root.walk() if isinstance(widget, Strand)]


def tiles(driver, *ranks):
    return [tile_picture(rank, driver.top.game.level.catalog) for rank in ranks]


def test_the_card_lays_out_the_longest_path_and_the_best_chain_as_they_were_woven():
    driver = run_of(THREE_LINKS, FIVE_TILES)
    driver.make([driver.top.game.legal_moves()[0]])
    said = end(driver)
    assert "Longest path: 5 tiles" in said and "Best chain: 3 links" in said and "first best" in said
    assert strands(driver)[:2] == [tiles(driver, 6, 6, 7, 7, 8), tiles(driver, 2, 3, 4, 5)]


def test_a_better_run_is_told_what_it_beat_and_a_worse_one_how_far_off_it_was():
    driver = after_a_run_of(TWO_TILES)
    old = driver.services.profile.record("weave/zen", wins_only=False).score
    said, best = end(run_of(THREE_LINKS, FIVE_TILES, driver=driver)), driver.top.game.score
    for line in ("finest run yet", f"{best - old:,} better", "Longest path yet", "Best chain yet"):
        assert line in said
    driver.press("Leave")
    said = end(run_of(THREE_LINKS, driver=driver))
    assert f"{best - driver.top.game.score:,} short of your best" in said and "yet" not in said


def test_an_assisted_run_claims_no_record():
    driver = run_of(THREE_LINKS, FIVE_TILES, driver=after_a_run_of(TWO_TILES))
    driver.top.session.assist()
    said = end(driver)
    assert "Longest path: 5 tiles" in said and "yet" not in said and "better" not in said


def test_the_card_lists_only_what_this_run_unlocked_though_it_was_resumed_and_offers_the_palette():
    driver = run_of(THREE_LINKS, driver=after_a_run_of(TWO_TILES))
    driver.shell.close()
    driver = Driver()
    driver.shell.games.resume(driver.services.profile.saved_game("weave/zen").id)
    said = end(driver)
    assert "New palette: Aurora" in said and "Peal of Bells" in said and "First Thread" not in said
    driver.press("Aurora")
    assert driver.services.settings.palette == "aurora" and "In use" in driver.texts()
    driver.press("Leave")
    assert "Peal of Bells" not in end(run_of(THREE_LINKS, driver=driver))


def test_a_damaged_step_costs_the_card_only_its_pictures():
    driver = run_of(FIVE_TILES, THREE_LINKS)
    steps = driver.top.session.saved.steps
    steps[0] = msgspec.structs.replace(steps[0], state=b"torn")
    assert "Longest path: 5 tiles" in end(driver) and strands(driver)[0] == tiles(driver, 2, 3, 4, 5)


@pytest.fixture
def page():
    driver = Driver()
    driver.press("Numberweave")
    driver.press("Palettes")
    return driver


def test_each_preview_is_the_tile_as_that_palette_paints_it_in_play(page):
    cards = [control for control in page.top.controls() if isinstance(control, PaletteCard)]
    in_play = tile_picture(7, page.services.catalog.for_mode("weave"))
    assert len(cards) == 8
    for card in cards:
        shown = card.preview.tiles[6].image(40, Dress(contrast=True))
        assert shown == in_play.image(40, Dress(True, card.name.lower()))


@pytest.mark.parametrize("keys", [("right", "enter"), ("pad:right", "pad:a")])
def test_an_open_palette_is_chosen_and_saved_and_a_locked_one_is_not(page, keys):
    page.keys(*keys)
    assert load_settings(pytest.fail).palette == "signal" == page.top.focus.name.lower()
    page.press("Ember")
    assert page.services.settings.palette == "signal"


def test_from_the_pause_card_the_page_counts_the_run_in_play():
    driver = run_of(FIVE_TILES)
    driver.keys("escape")
    driver.press("Palettes")
    said = driver.texts()
    assert "Trace a path of 16 tiles. 5 / 16" in said and "one Zen run. 1 / 200" in said
    assert "in Endless. 0 / 6" in said and "3 of 8 unlocked" in said


@pytest.mark.parametrize("window", [(800, 600), (600, 800)])
def test_a_path_over_the_whole_board_is_laid_out_inside_the_card_in_tiles_that_can_be_read(window):
    driver, _ = on_board(FULL)
    driver.services.resize(*window)
    driver.make([Weave(tuple(SNAKE))])
    end(driver)
    strand = next(widget for widget in driver.top.root.walk() if isinstance(widget, Strand))
    strand.draw(sheet := Overlay())
    laid = [rect for picture, rect in sheet.laid if picture in tiles(driver, 1)]
    assert len(laid) == 77 and min(rect.width for rect in laid) >= 18
    assert all(rect.within(strand.rect.inset(-1)) == pytest.approx(rect) for rect in laid)
