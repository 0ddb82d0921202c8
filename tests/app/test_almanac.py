"""The cards of the specials, and of their pairings."""

import pytest

from greenhouse.catalog import BUILT_IN
from greenhouse.components.events import Fired, Formed, Matched
from greenhouse.components.traits import Fires, Kind
from greenhouse.files.shipped import DATA
from greenhouse.language.words import words
from greenhouse.modes.garden.almanac import Almanac
from greenhouse.modes.garden.pairings import pairings_in
from greenhouse.ui.piece_card import PieceCard
from tools.driver import Driver

GARDEN = BUILT_IN.for_mode("garden")


def turns_played(driver, count):
    """The events of each, as the card on top plays them."""
    game, turns, busy = driver.top.demo.board.game, [], False
    for _ in range(600):
        driver.shell.point(0, 0)  # a demo rests when the player is away
        driver.shell.update(0.1)
        if busy and not game.beat_due:
            turns.append([*game.world.turn_events(object)])
        busy = game.beat_due
        if len(turns) == count:
            break
    return turns


def count(events, kind):
    return sum(isinstance(event, kind) for event in events)


@pytest.mark.parametrize("piece", GARDEN.specials, ids=lambda piece: piece.name)
def test_a_specials_card_makes_it_then_uses_it_and_begins_again(piece):
    driver = Driver()
    driver.shell.screens.push(card := PieceCard(driver.services, piece, GARDEN))
    assert not card.demo.board.game.world.where(Fires)
    turns = turns_played(driver, 4)
    assert [event.piece[Kind].name for event in turns[0] if isinstance(event, Formed)] == [piece.name]
    assert [(count(turn, Matched), count(turn, Fired)) for turn in turns] == [(1, 0), (0, 1)] * 2


def test_every_pairing_has_a_name_and_a_line_of_its_own():
    pairings = pairings_in(GARDEN)
    assert len(pairings) == sum(len(piece.special.pairings) for piece in GARDEN.specials)
    assert len({pairing.line for pairing in pairings} - {words("almanac.some_pairing")}) == len(pairings)
    assert all(pairing.title != pairing.recipe for pairing in pairings)


@pytest.mark.parametrize("pairing", pairings_in(GARDEN), ids=lambda pairing: pairing.title)
def test_a_pairings_card_fires_that_pairing(pairing, monkeypatch):
    driver, calls = Driver(), []
    name = pairing.partner.name if pairing.partner else "gem"
    real = pairing.special.special.pairings[name]
    driver.shell.screens.push(Almanac(driver.services))
    driver.press("Pairings")
    driver.press(pairing.recipe)
    monkeypatch.setitem(pairing.special.special.pairings, name, lambda *at: calls.append(at) or real(*at))
    (turn,) = turns_played(driver, 1)
    assert len(calls) == 1 and count(turn, Fired) and pairing.line in driver.texts()


def test_a_mods_pairing_is_in_the_almanac_too(home):
    (home / "mods").mkdir(parents=True)
    for suffix in ("py", "toml"):
        (home / f"mods/starflower.{suffix}").write_text((DATA / f"mods/starflower.{suffix}").read_text())
    driver = Driver()
    driver.shell.screens.push(Almanac(driver.services))
    driver.press("Pairings")
    driver.press("Starflower + Vine Beam")
    (turn,) = turns_played(driver, 1)
    hit = next(event for event in turn if isinstance(event, Fired))
    assert {(0, 0), (0, 3), (3, 0), (6, 0)} <= set(hit.cells)
