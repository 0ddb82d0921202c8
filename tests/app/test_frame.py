import gc
import weakref

import numpy as np
import pytest

from greenhouse import Game, Swap, load_level
from greenhouse.art.canvas import Canvas
from greenhouse.components.effects import as_effect
from greenhouse.components.stage import Cue, Particle, Sprite
from greenhouse.effects.sparks import scatter
from greenhouse.effects.staging import linear, tween
from greenhouse.play.live_board import LiveBoard
from greenhouse.systems.stage import blasts
from greenhouse.systems.stage.particles import particles
from greenhouse.systems.stage.tween import tween as run_tweens
from greenhouse.testing import Bench
from tests.app.driver import Paper

STAGE = ["timing", "mirror", "blasts", "effects", "audio", "tween", "particles", "render"]


def settled(game):
    board = LiveBoard(game)
    board.hurry()
    return board


def sprite_at(board, cell):
    return next(
        r.sprite for r in board.show.reflections.values() if r.cell == cell and r.bundle.layer == "pieces"
    )


def test_a_frame_goes_through_the_schedule_in_order_and_rules_wait_for_the_stage():
    ran, game = [], Game(load_level("garden/12"))
    board = LiveBoard(game, lambda system, world: (ran.append(system.__name__), system(world)))
    board.hurry()
    game.submit(game.legal_moves()[0])
    canvas, frames = Canvas(Paper()), []
    while not board.settled:
        ran.clear()
        board.update(1 / 20)
        board.draw(canvas)
        assert ran[-len(STAGE) :] == STAGE
        frames.append(ran[: -len(STAGE)])
    assert frames[:2] == [["swap", "boost", "pair_specials"], []]
    assert [rules for rules in frames if rules][1:3] == [
        ["match", "form_specials", "fire_specials", "damage", "score", "objective"],
        ["gravity", "chime", "enter_seed", "refill", "deliver", "score", "objective"],
    ]


def test_a_tween_waits_runs_and_ends_exactly():
    board, sprite = settled(Bench("r").game), Sprite(None, 0, 0)
    tween(board.stage, sprite, 1, linear, after=0.5, x=10)
    board.clock.dt, seen = 0.4, []
    for _ in range(5):
        run_tweens(board.stage)
        seen.append(sprite.x)
    assert seen == pytest.approx([0, 3, 7, 10, 10])


def test_particles_are_entities_that_burn_out():
    board = settled(Bench("r").game)
    scatter(board.stage, 1, 1, (1, 1, 1), 50, life=0.5)
    assert len({particle.slot for _, particle in board.stage.each(Particle)}) == 50
    board.clock.dt = 0.6
    particles(board.stage)
    assert board.stage.each(Particle) == []


def test_a_swap_is_tweened_and_new_gems_come_in_from_above():
    board = settled(Bench("r r a r / . . . .").game)
    moving = sprite_at(board, (0, 3))
    board.game.submit(Swap((0, 3), (0, 2)))
    board.update(0.08)
    assert 2.5 < moving.x < 3.5
    while getattr(board.update(0.01), "name", None) != "fall":
        pass
    assert sprite_at(board, (0, 0)).y < 0 == sprite_at(board, (0, 0)).ceiling
    board.hurry()
    assert board.mismatches() == []


def test_a_refused_swap_goes_most_of_the_way_and_springs_back():
    board = settled(Bench("r a").game)
    board.refuse(Swap((0, 0), (0, 1)))
    places = [(board.update(0.005), sprite_at(board, (0, 0)).x)[1] for _ in range(100)]
    assert (max(places), places[-1]) == pytest.approx((1.1, 0.5), abs=0.01)


def test_a_gem_under_mist_is_not_drawn():
    board = settled(Bench("r a", blockers="M .").game)
    assert (sprite_at(board, (0, 0)).alpha, sprite_at(board, (0, 1)).alpha) == (0, 1)


def test_the_validation_notices_a_stray_sprite():
    board = settled(Bench("r a").game)
    sprite_at(board, (0, 1)).x += 1
    assert board.mismatches() == ["the sprite at (0, 1) is out of place"]


def test_each_special_and_pairing_has_an_effect_of_its_own():
    effects = []
    for pair in ("r- a", "r* a", "@ a", "r- a|", "r- a*", "r* a*", "@ a-", "@ @", "rf a"):
        board = settled(Bench(f". . . . / a {pair} . / . . . .").game)
        board.game.submit(Swap((1, 1), (1, 2)))
        canvas, fired = Canvas(Paper()), []
        while not board.settled:
            beat = board.update(0.1)
            board.draw(canvas)
            fired += [
                as_effect(event.effect).like
                for event in (beat.events if beat else ())
                if hasattr(event, "effect")
            ]
        effects.append(fired[0])
        board.hurry()
        assert board.mismatches() == []
    assert sorted([*effects, "twinkle"]) == sorted(blasts.EFFECTS)


def test_a_full_atlas_is_emptied_and_drawing_goes_on():
    class Small(Paper):
        def upload(self, image):
            return None if self.textures == 3 else super().upload(image)

        def draw(self, sprites, clip):
            assert np.all(sprites[:, -1] <= self.textures)

    canvas = Canvas(Small())
    board = settled(Bench("r a c v j p").game)
    board.clock.calm = True
    board.draw(canvas)
    canvas.flush()
    assert canvas.sprites_drawn == 6


def test_a_board_that_is_dropped_in_the_middle_of_an_animation_is_freed():
    board = settled(Bench("r r a r / . . . .").game)
    board.game.submit(Swap((0, 3), (0, 2)))
    for _ in range(8):
        board.update(0.03)
    assert board.stage.each(Cue)
    stage = weakref.ref(board.stage)
    del board
    for _ in range(2):
        gc.collect()
        Bench("r")
    assert stage() is None
