"""Greenhouse inside somebody else's program."""

import pickle
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import esper
import pytest

from greenhouse import Game, catalog_with, hint, load_level, load_mods
from greenhouse.modding import Event, Matched
from greenhouse.storage.settings import save_settings
from greenhouse.systems.rules.match import match
from greenhouse.testing import Bench
from tools.samples import play_at_random, state

LEVELS = ["garden/12", "garden/39", "garden/48", "weave/endless", "pills/week"]


def finished(game):
    while game.step():
        pass
    return state(game)


@pytest.mark.parametrize("name", LEVELS)
@pytest.mark.parametrize("before", [0, 1, 2])
def test_a_fork_of_a_reseeded_fork_is_that_fork(name, before):
    game = Game(load_level(name))
    game.submit(hint(game))
    for _ in range(before):
        game.step()
    fork = game.fork(seed=99)
    for _ in range(3):
        fork.step()
    second = fork.fork()
    assert second.layers() == fork.layers()
    third = second.fork(seed=5)
    third.step()
    assert finished(third.fork()) == finished(third)
    assert finished(second) == finished(fork)


def test_a_host_programs_esper_world_stays_current():
    esper.switch_world("host")
    try:
        entity = esper.create_entity("its own")
        game = Game(load_level("garden/12"))
        for act in (game.fork, game.layers, lambda: game.play(hint(game)), lambda: Bench("r r r").run(match)):
            act()
            assert (esper.current_world, esper.get_component(str)) == ("host", [(entity, "its own")])
    finally:
        esper.switch_world("default")
        esper.delete_world("host")


@pytest.fixture(scope="module")
def worker():
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        yield pool


def plays_on_alike(worker, game):
    play_at_random(game, 3)
    there = worker.submit(play_at_random, game, 6).result()
    returned = worker.submit(Game.fork, game).result()
    assert there == play_at_random(game, 6) == play_at_random(returned, 6)
    assert state(returned) == state(game)


@pytest.mark.parametrize("name", LEVELS)
def test_a_game_and_a_level_cross_to_a_worker_and_play_on_identically(worker, name):
    level = load_level(name)
    assert state(worker.submit(Game, level, 7).result()) == state(Game(level, 7))
    plays_on_alike(worker, Game(level))


@pytest.mark.parametrize("name", ["toadstool/ring", "starflower/steps", "frost/rink"])
def test_so_does_one_with_a_mod(worker, name):
    save_settings({"mods": {name.partition("/")[0]: True}})
    plays_on_alike(worker, Game(load_level(name, load_mods())))


def test_so_does_one_whose_mod_has_been_loaded_again_since(worker):
    save_settings({"mods": {"toadstool": True}})
    game = Game(load_level("toadstool/ring", load_mods()))
    game.play(hint(game))
    load_mods()
    plays_on_alike(worker, game)


def test_so_does_one_with_a_mod_that_the_program_imported(worker):
    from frost import MOD

    plays_on_alike(worker, Game(load_level("frost/rink", catalog_with(MOD))))


def test_a_game_is_pickled_in_the_middle_of_a_turn():
    game = Game(load_level("garden/12"))
    game.submit(hint(game))
    game = game.fork(seed=3)
    for _ in range(3):
        game.step()
    assert finished(pickle.loads(pickle.dumps(game))) == finished(game)


def test_events_of_a_type_include_its_subclasses():
    class Rang(Event):
        pass

    class RangTwice(Rang):
        pass

    world = Bench("r r r").world
    world.emit(RangTwice(), Rang())
    match(world)
    assert list(world.events(Rang)) == world.turn_events(Rang) == [RangTwice(), Rang()]
    assert [type(event) for event in world.events(Event)] == [RangTwice, Rang, Matched]
    assert list(world.events(RangTwice)) == [RangTwice()]
