"""What is shown while a Numberweave path is traced."""

from random import Random

import pytest

from greenhouse.art import icons
from greenhouse.art.canvas import Rect
from greenhouse.modes.weave.paths import ranks, tiles_ahead
from greenhouse.modes.weave.strand import tile_picture
from tests.app.test_weave import hold, on_board
from tools.driver import Proofreader

FULL = " / ".join(["1 1 1 1 1 1 1"] * 11)
SNAKE = [(row, 6 - col if row % 2 else col) for row in range(11) for col in range(7)]
WINDOWS = [(400, 400), (800, 600), (1366, 768), (600, 1000), (2560, 1080)]


class Overlay(Proofreader):
    """Notes the pictures that are drawn, but for light and hollow frames."""

    def __init__(self):
        super().__init__()
        self.laid = []

    def picture(self, picture, x, y, size, *_, across=1, down=1, light=False, **__):
        if not light and picture not in (icons.DASHED, icons.CURSOR):
            width, height = size * across, size * down
            self.laid.append((picture, Rect(x - width / 2, y - height / 2, width, height)))

    def box(self, rect, skin, *_):
        self.laid.append((skin, rect))

    def topmost(self, x, y):
        return next(picture for picture, rect in reversed(self.laid) if rect.holds(x, y))


def over_the_board(driver):
    driver.top.presenter.draw(overlay := Overlay())
    return overlay


def covered_by_the_tag(driver, cells):
    view, tag = driver.top.board.view, driver.top.presenter.tag().rect
    squares = {cell: Rect(*view.pixel(cell[1], cell[0]), view.cell, view.cell) for cell in cells}
    return [cell for cell, square in squares.items() if min(square.within(tag)[2:]) > 0]


def wander(tiles, dice):
    path = [dice.choice(list(tiles))]
    for _ in range(dice.choice((1, 3, 12, 40))):
        if ahead := tiles_ahead(tiles, path):
            path.append(dice.choice(ahead))
    return tuple(path)


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("window", WINDOWS)
def test_nothing_hides_a_tile_of_the_path_and_the_tag_stays_in_the_window(window, text_size):
    driver, marks = on_board(FULL)
    driver.services.change_settings(text_size=text_size)
    driver.services.resize(*window)
    world, dice = driver.top.game.world, Random(window[0] + text_size)
    tile = tile_picture(1, driver.top.level.catalog)
    paths = [SNAKE, SNAKE[::-1], SNAKE[:7], SNAKE[-7:], *(wander(ranks(world), dice) for _ in range(12))]
    for path in paths:
        marks.path = tuple(path)
        overlay, tag = over_the_board(driver), driver.top.presenter.tag().rect
        assert covered_by_the_tag(driver, path) == []
        assert tag.within(Rect(0, 0, *window)) == pytest.approx(tag)
        assert all(overlay.topmost(*driver.pixel(cell)) == tile for cell in path)
        assert all(line.within(tag) == pytest.approx(line) for _, line in overlay.lines)


@pytest.mark.parametrize("text_size", [100, 200])
def test_with_room_above_the_stack_the_tag_covers_no_tile_and_leaves_the_caption_clear(text_size):
    driver, _ = on_board(" / ".join(["_ _ _ _ _ _ _"] * 6 + ["1 1 1 1 1 1 1"] * 5))
    driver.services.change_settings(text_size=text_size)
    driver.services.resize(800, 600)
    hold(driver, (10, 6), (10, 4))
    assert covered_by_the_tag(driver, ranks(driver.top.game.world)) == []
    assert driver.top.presenter.tag().rect.bottom < driver.top.caption.rect.y


def test_the_tag_shows_the_tile_and_the_points_that_letting_go_brings():
    driver, _ = on_board("_ _ _ / _ 3 _ / 1 1 2 / 5 4 1")
    hold(driver, (2, 0), (2, 1))
    overlay = over_the_board(driver)
    driver.top.release(*driver.pixel((2, 1)))
    driver.top.board.hurry()
    assert tile_picture(5, driver.top.level.catalog) in dict(overlay.laid)
    assert f"+{driver.top.game.score:,}" in dict(overlay.lines)


def test_the_tag_counts_down_to_each_length_that_gains_a_rank():
    driver, _ = on_board(FULL)
    said, gained = [], []
    for length in range(1, 18):
        hold(driver, *SNAKE[:length])
        said.append(over_the_board(driver).lines[-1][0])
        ghost = driver.top.presenter.ghost()
        gained.append(ghost.rank if ghost else 1)
    assert [int(line.split()[0]) for line in said[:15]] == [1, 2, 1, 4, 3, 2, 1, 8, 7, 6, 5, 4, 3, 2, 1]
    assert said[2] == "1 more tile gains a rank" and set(said[15:]) == {"The most a path can gain"}
    for line, now, then in zip(said, gained, gained[1:], strict=False):
        assert line.startswith("1 more") == (then > now)


def test_a_path_with_nowhere_to_go_is_told_how_far_short_it_is():
    driver, _ = on_board("_ _ _ / 7 1 9 / 1 1 5")
    hold(driver, (2, 0), (2, 1))
    assert over_the_board(driver).lines[-1][0] == "2 more tiles gain a rank"
    driver.top.drag(*driver.pixel((1, 1)))
    assert over_the_board(driver).lines[-1][0] == "1 tile short of another rank"
