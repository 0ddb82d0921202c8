"""Stage systems, each stepped alone."""

import pytest

from greenhouse.components.stage import Departed, Displaced, Tween
from greenhouse.modding import Formed
from greenhouse.systems.rules.gravity import gravity
from greenhouse.systems.stage.effects import effects
from greenhouse.systems.stage.expiry import bursts, lifetimes, sweep
from greenhouse.systems.stage.mirror import mirror
from greenhouse.systems.stage.particles import particles
from greenhouse.systems.stage.render import render
from greenhouse.systems.stage.tween import tween
from greenhouse.testing import Particle, StageBench, Tint, Transform


def test_a_tween_waits_runs_and_ends_exactly():
    bench, seen = StageBench("r"), []
    bench.animate(gem := bench.sprite((0, 0)), 1, after=0.5, x=10.5, alpha=0)
    for _ in range(5):
        bench.run(tween, seconds=0.4)
        seen.append(bench.get(gem, Transform).x - 0.5)
    assert seen == pytest.approx([0, 3, 7, 10, 10]) and bench.get(gem, Tint).alpha == 0


def test_a_tween_outlives_its_target_harmlessly():
    bench = StageBench("r")
    bench.animate(bench.sprite((0, 0)), 1, x=3)
    bench.stage.despawn(bench.sprite((0, 0)))
    bench.run(tween, seconds=1)
    assert bench.count(Tween) == 0


def test_a_misspelt_field_is_named():
    bench = StageBench("r")
    with pytest.raises(ValueError, match="alfa"):
        bench.animate(bench.sprite((0, 0)), 1, alfa=0)


def test_particles_are_entities_that_fly_and_burn_out():
    bench = StageBench("_")
    bench.scatter((0, 0), 50, life=0.5)
    bench.run(particles, render, seconds=0.1)
    assert bench.count(Particle) == len({(x, y) for name, x, y, _ in bench.drawn if name == "particle"}) == 50
    assert {drawn.alpha for drawn in bench.drawn} == {1}
    bench.run(particles, render, seconds=0.19)
    assert all(0.05 < drawn.alpha < 0.95 for drawn in bench.drawn) and len(bench.drawn) == 50
    bench.run(particles, seconds=0.3)
    assert bench.count(Particle) == 0


def test_render_draws_from_the_ground_up_and_leaves_out_a_gem_under_mist():
    bench = StageBench("r a", blockers="M .", ground=". 1")
    bench.run(render)
    assert [drawn[:3] for drawn in bench.drawn] == [
        ("moss", 1.5, 0.5),
        ("azure", 1.5, 0.5),
        ("mist", 0.5, 0.5),
    ]


def test_the_mirror_keeps_a_sprite_with_its_entity_and_marks_what_differs():
    bench = StageBench("r a / _ j")
    ruby, azure = bench.sprite((0, 0)), bench.sprite((0, 1))
    bench.rules.run(gravity)
    bench.rules.world.despawn("pieces", (0, 1))
    bench.run(mirror)
    assert bench.sprite((1, 0)) == ruby and bench.get(ruby, Displaced).source == (0, 0)
    assert bench.get(azure, Departed).cell == (0, 1)


def test_an_effect_that_is_due_later_is_an_entity_with_a_lifetime():
    bench = StageBench("r-")
    bench.run(effects, events=[Formed((0, 0), beam := bench.rules.world.the("pieces", (0, 0)), beam)])
    counts = []
    for _ in range(3):
        bench.run(lifetimes, bursts, sweep, seconds=0.1)
        counts.append(bench.count(Particle))
    assert counts == [0, 14, 14]
