"""Aiming a swap shows what the moths will do."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from greenhouse import Swap, catalog_with, load_level, parse_level
from greenhouse.components.events import Damaged
from greenhouse.components.resources import Stream
from greenhouse.ecs import Entity, Place, cells_of
from greenhouse.game import Engine
from greenhouse.modding import Firing, Mod, System, draw, fire
from greenhouse.pieces.moth import FLOWER, MOTH, MOTHS
from greenhouse.play.forecast import Apparition, Flight, forecast
from greenhouse.ui.foresight import ARROWHEAD, CLEAR_OF_INITIALS, LANDING
from tools.driver import Driver, Proofreader
from tools.samples import award, level_text, state

GEMS = "r r a v j c / c v r c v j / v j r j c a / p c p p j c / a p v a p v"
EMPTY_ROWS = ". . . . . . / " * 4
BED = level_text(GEMS, moths=EMPTY_ROWS + ". . . . . m")


def moths(game):
    return {entity: place.cell for entity, place, _ in game.world.query(Entity, Place, MOTHS)}


@settings(max_examples=25)
@given(st.sampled_from([38, 41, 43, 46, 48]), st.integers(0, 10**6))
def test_every_flight_and_every_opening_is_foretold_and_nothing_else(bed, seed):
    game, dice = Engine(load_level(f"garden/{bed}"), seed), Random(seed)
    for _ in range(6):
        if game.outcome != "playing":
            break
        move = dice.choice(game.legal_moves())
        move = dice.choice([move, Swap(move.target, move.source)])
        before, perches = (state(game), game.world[Stream]), moths(game)
        foretold = forecast(game, move)
        assert (state(game), game.world[Stream]) == before
        events = game.play(move)
        flown = {(perches[moth], cell) for moth, cell in moths(game).items() if cell != perches[moth]}
        opened = {e.cell for e in events if isinstance(e, Damaged) and FLOWER in e.piece.components}
        assert {(part.start, part.end) for part in foretold if isinstance(part, Flight)} == flown
        assert {part.cell for part in foretold if isinstance(part, Apparition)} == opened


@pytest.mark.parametrize(("choose", "ends"), [(lambda world, cells: cells[0], [(0, 0)]), (draw, [])])
def test_a_mods_creature_is_foretold_too_unless_it_goes_by_chance(choose, ends):
    def hop(world):
        (cell,) = cells_of(world.where("frogs"))
        world.move("frogs", [(cell, choose(world, cells_of(world.where("pieces"))[:-1]))])

    frog = replace(
        MOTH, name="frog", layer="frogs", depth=46, demo=None, systems=(System(hop, "upkeep", "act"),)
    )
    catalog = catalog_with(Mod(name="frog", version="1", api=1, pieces=(frog,)))
    game = Engine(parse_level(level_text(GEMS, frogs=EMPTY_ROWS + ". . . . . m"), catalog=catalog))
    assert [flight.end for flight in forecast(game, Swap((0, 1), (0, 2)))] == ends


class Onlooker(Proofreader):
    def __init__(self, driver):
        super().__init__()
        self._view, self.drawn = driver.top.board.view, []
        driver.run(0.1)
        driver.shell.draw(self)

    def picture(self, picture, x, y, size, colour="", alpha=1, **how):
        self.drawn.append((picture, *self._view.point(x, y), alpha))

    @property
    def landings(self):
        return {(int(y), int(x)): alpha for picture, x, y, alpha in self.drawn if picture == LANDING}


@pytest.fixture
def driver():
    driver = Driver()
    driver.play(parse_level(BED))
    return driver


def test_the_mouse_aims_and_the_moth_lands_where_it_was_shown(driver):
    driver.click_cells((4, 1))
    driver.top.point(*driver.pixel((3, 1)))
    assert Onlooker(driver).landings == {(3, 2): 1}
    driver.click_cells((3, 1))
    driver.settle()
    assert list(moths(driver.top.game).values()) == [(3, 2)] and not Onlooker(driver).landings


@pytest.mark.parametrize(("pad", "confirm", "back"), [("", "enter", "escape"), ("pad:", "pad:a", "pad:b")])
def test_keys_and_a_controller_aim_and_going_back_takes_the_marks_away(driver, pad, confirm, back):
    driver.keys(*(pad + way for way in ("down", "down", "left", "left")), confirm, pad + "up")
    assert Onlooker(driver).landings == {(3, 2): 1}
    driver.keys(pad + "down", pad + "left")
    assert not Onlooker(driver).landings
    driver.keys(pad + "right", pad + "up", back)
    assert not Onlooker(driver).landings


def test_a_free_swap_moves_no_moth_and_promises_no_flight():
    driver = Driver()
    award(driver.services.profile, [3] * 3)
    game = driver.play("garden/38").game
    perches, move = moths(game), next(move for move in game.legal_moves() if forecast(game, move))
    driver.press("Free Swap")
    driver.click_cells(move.source)
    driver.top.point(*driver.pixel(move.target))
    assert not Onlooker(driver).landings
    driver.click_cells(move.target)
    driver.settle()
    assert driver.top.session.saved.position == 1 and moths(driver.top.game) == perches


def test_a_cascade_that_never_ends_is_given_up_long_before_the_engine_would():
    laps = []

    def relight(world):
        laps.append(1)
        fire(world, Firing((0, 0), world.where("pieces")))

    restless = replace(MOTH, name="imp", layer="imps", depth=46, demo=None)
    restless = replace(restless, systems=(System(relight, "fall", "deliver"),))
    catalog = catalog_with(Mod(name="imp", version="1", api=1, pieces=(restless,)))
    game = Engine(parse_level(level_text(GEMS, imps=EMPTY_ROWS + ". . . . . m"), catalog=catalog))
    assert forecast(game, Swap((0, 1), (0, 2))) == set() and 10 < len(laps) <= 50


def test_a_swap_that_would_be_refused_shows_no_flight(driver):
    driver.click_cells((4, 1))
    driver.top.point(*driver.pixel((4, 0)))
    assert not Onlooker(driver).landings


def test_a_piece_held_for_a_drag_shows_each_of_its_swaps_faintly_if_they_differ():
    driver = Driver()
    driver.play(
        parse_level(level_text(GEMS.replace("p c p p j", "p c p p @"), moths=EMPTY_ROWS + ". . . . . m"))
    )
    driver.top.press(*driver.pixel((3, 4)))
    landings = Onlooker(driver).landings
    assert set(landings) == {(2, 4), (4, 4), (3, 3), (3, 5)} and max(landings.values()) < 1


def test_the_trail_keeps_off_the_middles_of_cells_where_the_initials_are(driver):
    driver.click_cells((4, 1))
    marks = [complex(x % 1, y % 1) for picture, x, y, _ in Onlooker(driver).drawn if picture == ARROWHEAD]
    assert len(marks) > 3 and min(abs(mark - (0.5 + 0.5j)) for mark in marks) >= CLEAR_OF_INITIALS
