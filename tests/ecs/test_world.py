import gc
from random import Random

import esper
import pytest

from greenhouse import load_level
from greenhouse.components.traits import PIECES, Colour, Falls, Health
from greenhouse.ecs.audit import index_agrees, rebuilt_index
from greenhouse.ecs.cells import around, beside, cells_of, mask_of
from greenhouse.ecs.schedule import Schedule, System
from greenhouse.ecs.snapshots import Snapshot
from greenhouse.ecs.values import Bundle, Place
from greenhouse.ecs.world import World
from greenhouse.game import Engine
from greenhouse.testing import Bench
from tests.support import census

RED = Bundle(PIECES, Colour("ruby"), Falls())


def test_every_thing_on_the_board_is_an_esper_entity():
    with Bench("r a- s", blockers=". V .", ground="1 . .").world:
        places = sorted((place.layer, place.cell) for _, place in esper.get_component(Place))
        colours = sorted(colour.name for _, colour in esper.get_component(Colour))
    assert places == [("blockers", (0, 1)), ("ground", (0, 0)), *(("pieces", (0, col)) for col in range(3))]
    assert colours == ["azure", "ruby"]


def test_the_index_can_be_rebuilt_from_the_components():
    bench = Bench("r r a / a j r / c c _", blockers=". . . / . . . / . . R", ground="1 2 . / . . . / . . .")
    bench.play((0, 2), (1, 2))
    rebuilt = rebuilt_index(bench.world)
    assert index_agrees(bench.world)
    assert cells_of(rebuilt.where(Health)) == [(0, 1), (2, 2)]


def test_a_component_changed_behind_the_index_is_noticed():
    world = World()
    world.spawn(((0, 0), RED))
    with world:
        esper.add_component(next(iter(census(world))), Colour("jade"))
    assert not index_agrees(world)


def test_set_and_move_keep_the_entity():
    world = World()
    world.spawn(((0, 0), RED))
    (entity,) = census(world)
    world.set((0, 0), RED.changed(Health(2), without=(Falls,)))
    world.move(PIECES, [((0, 0), (3, 4))])
    assert census(world) == {entity: ((3, 4), Bundle(PIECES, Colour("ruby"), Health(2)))}
    assert (world.where(Falls), world.where(Colour("ruby"))) == (0, mask_of((3, 4)))
    assert index_agrees(world)


def test_two_things_cannot_share_a_cell_of_one_layer():
    world = World()
    world.spawn(((0, 0), RED), ((0, 1), RED))
    with pytest.raises(ValueError, match="taken"):
        world.spawn(((0, 0), RED))
    with pytest.raises(ValueError, match="empty cell"):
        world.move(PIECES, [((0, 0), (0, 1))])
    assert index_agrees(world)


@pytest.mark.parametrize("recycle", [False, True])
@pytest.mark.parametrize("bed", ["garden/12", "garden/40", "walled/05", "walled/12"])
def test_a_snapshot_puts_back_every_component_and_a_true_index(bed, recycle):
    game = Engine(load_level(bed))
    world = game.world
    snapshot, board, moves = Snapshot(world), world.query(Place, Bundle), game.legal_moves()
    for seed in range(4):
        dice = Random(seed)
        for _ in range(3):
            game.play(dice.choice(game.legal_moves()))
        snapshot.restore(world, recycle)
        assert (world.query(Place, Bundle), game.legal_moves(), game.score) == (board, moves, 0)
        assert index_agrees(world)


def test_only_a_recycling_restore_keeps_the_entity_of_a_cell_that_differs():
    world = World()
    world.spawn(((0, 0), RED))
    snapshot, entities = Snapshot(world), set(census(world))
    for recycle in (True, False):
        world.set((0, 0), Bundle(PIECES, Health(2)))
        snapshot.restore(world, recycle)
        assert [*census(world).values()] == [((0, 0), RED)] and (set(census(world)) == entities) == recycle


def test_worlds_coexist_and_dropped_ones_are_freed():
    one, other = World(), World()
    one.spawn(((0, 0), RED))
    other.spawn(((1, 1), RED), ((2, 2), RED))
    assert [rebuilt_index(world).where(PIECES).bit_count() for world in (one, other)] == [1, 2]
    gc.collect()
    World()
    before = len(esper.list_worlds())
    for _ in range(50):
        World()
    assert len(esper.list_worlds()) <= before


def test_masks_do_not_wrap_round_the_widest_board():
    assert cells_of(beside(mask_of((3, 15)))) == [(2, 15), (3, 14), (4, 15)]
    assert cells_of(around((0, 0))) == [(0, 0), (0, 1), (1, 0), (1, 1)]


def test_a_system_in_an_unknown_phase_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match='"fall" has gravity, refill'):
        Schedule({"fall": {"gravity": [], "refill": []}}, [System(print, "fall", "float")])
