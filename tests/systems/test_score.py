import pytest

from greenhouse.components.events import Delivered, Scored
from greenhouse.components.resources import Cascade
from greenhouse.systems.rules.score import score
from greenhouse.testing import Bench


@pytest.mark.parametrize(
    ("pieces", "layers", "points"),
    [
        ("r r r", {}, 180),
        ("r r r r", {}, 180 + 25 + 150),
        ("r r r r r", {}, 180 + 50 + 150),
        ("r r r- a j", {}, 180 + 250 + 2 * 30),
        ("r r r _", {"blockers": ". . . R"}, 180 + 100),
        ("r r r _", {"blockers": ". . . R1"}, 180 + 350),
        ("r r r", {"blockers": "V . ."}, 180 + 350),
        ("r r r", {"ground": "2 1 ."}, 180 + 2 * 80),
    ],
)
def test_a_steps_points(pieces, layers, points):
    bench = Bench(pieces, **layers)
    bench.beat("clear")
    assert bench.game.score == points


@pytest.mark.parametrize(("index", "points"), [(0, 355), (1, 533), (2, 710), (3, 888)])
def test_the_cascade_multiplies_and_halves_round_up(index, points):
    bench = Bench("r r r r")
    bench.world.put(Cascade(index))
    assert bench.beat("clear")[-1] == Scored(points, index)


def test_a_delivery_takes_the_multiplier_of_the_step_before():
    bench = Bench("s")
    bench.world.put(Cascade(1))
    bench.world.emit(Delivered((0, 0), bench.world.the("pieces", (0, 0))))
    assert bench.run(score) == [Scored(600, 1)]
