from greenhouse.board.writes.stream import draws
from greenhouse.components.events import Dealt, Delivered, Moved
from greenhouse.components.traits import Colour, FallsTo
from greenhouse.ecs.cells import mask_of
from greenhouse.ecs.values import Bundle
from greenhouse.systems.rules.deliver import deliver
from greenhouse.systems.rules.gravity import gravity
from greenhouse.systems.rules.refill import refill
from greenhouse.testing import Bench, board


def test_pieces_slide_down_in_order():
    bench = Bench("r j / _ c / a v / _ p")
    events = bench.run(gravity)
    assert bench.pieces == board("_ j / _ c / r v / a p")
    assert events == [Moved((((2, 0), (3, 0)), ((0, 0), (2, 0))))]


def test_nothing_falls_through_a_hole_or_a_blocker_or_out_of_a_vine():
    bench = Bench("r r r / _ _ _ / # _ a / _ _ _", blockers=". . . / . . . / . R V / . . .")
    bench.run(gravity)
    assert bench.pieces == board("_ _ _ / r r r / # _ a / _ _ _")


def test_gravity_follows_the_fall_map():
    bench = Bench("r # / a _ / # _")
    bench.world.spawn(((1, 0), Bundle("ground", FallsTo((1, 1)))))
    bench.run(gravity)
    assert bench.world.split(Colour, "pieces") == {
        Colour("ruby"): mask_of((1, 1)),
        Colour("azure"): mask_of((2, 1)),
    }


def test_the_stream_is_mulberry32():
    assert draws(Bench("r", level="random_seed = 1").world, range(2**32), 3) == [
        2693262067,
        11749833,
        2265367787,
    ]


def test_refill_goes_by_column_then_segment_then_upwards():
    bench = Bench("_ _ / _ r / # r / _ r", level="random_seed = 1")
    assert bench.run(refill) == [Dealt(((1, 0), (0, 0), (3, 0), (0, 1)))]
    assert bench.pieces == board("r p / v r / # r / v r")


def test_refill_deals_only_the_levels_colours():
    bench = Bench(" ".join("_" * 16), level='colours = ["jade", "pearl", "ruby"]')
    bench.run(refill)
    assert set(bench.pieces.split()) == {"j", "p", "r"}


def test_only_a_free_seed_on_an_exit_is_delivered():
    bench = Bench("s s s r", blockers=". V . .", level="sun_seeds = {exits = [[0, 0], [0, 1], [0, 3]]}")
    bench.run(deliver)
    assert (bench.pieces, [event.cell for event in bench.events(Delivered)]) == ("_ s s r", [(0, 0)])
