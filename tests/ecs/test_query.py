from itertools import count

import esper
import pytest

from greenhouse import Game, hint, load_level
from greenhouse.components.stage import Mirrors
from greenhouse.ecs.entities import Entity
from greenhouse.ecs.stage import Stage
from greenhouse.formats.states import save_state
from greenhouse.game import Engine
from greenhouse.modding import BLOCKERS, Bundle, Colour, Health, Kind, Place
from greenhouse.play.live_board import LiveBoard
from greenhouse.testing import Bench
from tests.support import census


def test_it_gives_the_components_of_entities_that_have_them_all():
    world = Bench("r a / j s", blockers="B2 . / . .", ground=". 2 / . .").world
    assert [(place.cell, health.points) for place, health in world.query(Place, Health)] == [
        ((0, 0), 2),
        ((0, 1), 2),
    ]
    assert world.query(Colour, Health) == []


def test_it_comes_in_board_order_however_the_pieces_got_there():
    bench = Bench("r a / j c")
    bench.world.move("pieces", [((0, 0), (1, 1)), ((1, 1), (0, 0))])
    assert [colour.name for (colour,) in bench.world.query(Colour)] == ["citrine", "azure", "jade", "ruby"]


def test_an_exact_component_or_a_layer_narrows_it():
    world = Bench("r a r", blockers=". V .").world
    assert [place.cell for place, _ in world.query(Place, Colour("ruby"))] == [(0, 0), (0, 2)]
    assert [bundle[Kind].name for bundle, _ in world.query(Bundle, BLOCKERS)] == ["vine"]


def test_the_world_may_be_changed_in_the_loop():
    bench = Bench("r a r")
    for place, _ in bench.world.query(Place, Colour("ruby")):
        bench.world.despawn(place.layer, place.cell)
    assert bench.pieces == "_ a _"


def test_it_reads_esper_and_not_the_index():
    world = Bench("r").world
    with world:
        esper.add_component(next(iter(census(world))), Colour("jade"))
    assert world.query(Colour) == [(Colour("jade"),)]
    assert world.query(Entity, Bundle)[0][1][Colour] == Colour("jade")


def test_what_is_no_component_is_refused():
    with pytest.raises(TypeError, match="query takes components"):
        Bench("r").world.query(int)
    with pytest.raises(TypeError, match=r"use world\.at"):
        Bench("r").world.query(Bundle, Place("pieces", (0, 0)))
    for keys in ((int, Entity), (Health(1),)):
        with pytest.raises(TypeError, match="types of component, with Entity only first"):
            Stage().query(*keys)


def a_few_moves(name):
    game = Game(load_level(name))
    for _ in range(2):
        game.play(hint(game))
    return game.layers()


def sprites():
    board = LiveBoard(Engine(load_level("garden/01")), {})
    board.hurry()
    return len(board.stage.query(Entity, Mirrors))


@pytest.mark.parametrize(
    "play",
    [lambda: a_few_moves("garden/01"), lambda: save_state(Engine(load_level("garden/01")).world), sprites],
    ids=["the board", "saving", "the mirror"],
)
def test_ordinary_play_needs_esper(play, monkeypatch):
    numbers, whole = count(1), play()
    stubs = {name: lambda *arguments: None for name in ("add_component", "remove_component", "delete_entity")}
    stubs["create_entity"] = lambda *components: next(numbers)
    for name, stub in stubs.items():
        monkeypatch.setattr(esper, name, stub)
    assert play() != whole


def test_the_stages_answers_follow_every_change():
    stage = Stage()
    first, second = stage.spawn(1, "a"), stage.spawn(2)
    changes = [
        (lambda: None, [(1, "a")]),
        (lambda: stage.add(second, "b"), [(1, "a"), (2, "b")]),
        (lambda: stage.add(first, 5), [(5, "a"), (2, "b")]),
        (lambda: stage.remove(second, str), [(5, "a")]),
        (lambda: stage.spawn(3, "c"), [(5, "a"), (3, "c")]),
        (lambda: stage.add(second, "d"), [(5, "a"), (2, "d"), (3, "c")]),
        (lambda: stage.despawn(first), [(2, "d"), (3, "c")]),
        (lambda: stage.query(int, str).clear(), [(2, "d"), (3, "c")]),
    ]
    for change, rows in changes:
        change()
        assert (stage.query(int, str), stage.count(str)) == (rows, len(rows))
