"""A win, a loss and the end of a run each have a card of their own."""

import numpy as np
import pytest

from greenhouse.art.colour import rgb
from greenhouse.ui import theme
from greenhouse.ui.screen import Pace
from greenhouse.ui.widgets.crested import CardColours
from greenhouse.ui.widgets.crests import Garland, Medal, WiltedSprig
from tools.driver import Driver, Proofreader
from tools.samples import recorded_wins
from tools.studio import Director


@pytest.fixture
def driver():
    return Driver()


def finish(driver, name, choose=lambda game: game.legal_moves()[0]):
    director = Director(driver.shell)
    director.play(name, seed=2 if name.startswith("pills") else None)
    director.play_out(choose)
    return driver.top


def win(driver):
    moves = iter(recorded_wins()["garden/01"][1])
    return finish(driver, "garden/01", lambda game: next(moves))


def crest_of(card):
    return type(card.root.children[0])


def sprites(card):
    card.draw(canvas := Proofreader())
    drawn = []
    canvas._device.draw = lambda rows, clip: drawn.append(rows)
    canvas.flush()
    return np.concatenate(drawn)


def test_a_win_wears_a_garland_and_a_loss_is_smaller_and_offers_retry(driver):
    won = win(driver)
    assert crest_of(won) is Garland and "The bed is in bloom" in driver.texts()
    lost = finish(driver, "garden/12")
    assert crest_of(lost) is WiltedSprig and "to go" in driver.texts()
    assert lost.root.rect.width < won.root.rect.width and lost.pace() == Pace.STILL
    assert lost.focus.name == "Retry" and lost.focus.rect.width > driver.control("Leave").rect.width


@pytest.mark.parametrize("name", ["weave/daily", "pills/week"])
def test_a_game_without_stars_ends_on_a_medal_even_when_it_is_lost(driver, name):
    card = finish(driver, name)
    assert card.game.outcome == "lost" and crest_of(card) is Medal


def test_the_celebration_moves_and_then_comes_to_rest(driver):
    card = win(driver)
    before = sprites(card)
    driver.run(0.2)
    assert not np.array_equal(before, sprites(card))
    driver.run(7)
    assert card.pace() == Pace.STILL and len(sprites(card)) < len(before)


def test_nothing_moves_on_a_win_with_reduced_motion(driver):
    driver.services.change_settings(reduced_motion=True)
    card = win(driver)
    before = sprites(card)
    driver.run(0.5)
    assert card.pace() == Pace.STILL and np.array_equal(before, sprites(card))


def test_a_card_in_a_levels_own_pale_colours_still_carries_light_text():
    def luminance(colour):
        return np.dot(np.power(rgb(colour), 2.2), (0.2126, 0.7152, 0.0722)) + 0.05

    livery = CardColours.darkened("#ffffff", "#ffff00", theme.BRASS, 0.1, 8)
    assert all(luminance(theme.MUTED) / luminance(body) > 4.5 for body in (livery.top, livery.bottom))
