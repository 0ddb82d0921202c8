"""The cost of a frame against bare arcade, as ratios in one run: python -m tools.bench_frames"""

import math
from random import Random
from time import perf_counter, sleep

from greenhouse import Swap, load_level
from greenhouse.app.platform.bot_run import FRAME, run_frame, watch_bot
from greenhouse.components.particles import ParticleArrays
from greenhouse.components.stage import Burst
from greenhouse.effects.sparks import scatter
from greenhouse.game import Engine
from greenhouse.play.live_board import LiveBoard
from greenhouse.systems.stage.particles import particles
from greenhouse.ui.profiler import percentiles
from tools.studio import Studio

PARTICLES = 10_000


def bare_loop(window, frames=300):
    """Clear, ease 200 sprites and draw them. The flip, which waits for the rasteriser, is not timed."""
    import arcade

    sprites, times = arcade.SpriteList(), []
    texture = arcade.make_circle_texture(48, (200, 80, 80))
    sprites.extend(arcade.Sprite(texture) for _ in range(200))
    for frame in range(frames):
        start, share = perf_counter(), frame % 30 / 30
        for number, sprite in enumerate(sprites):
            eased = 1 - math.pow(1 - (share + number / 200) % 1, 3)
            sprite.position = 60 + number % 20 * 56, 60 + number // 20 * 56 + 56 * eased
        window.clear()
        sprites.draw()
        times.append(perf_counter() - start)
        window.flip()
        sleep(max(0, FRAME - (perf_counter() - start)))
    return percentiles(times)["p50"]


def prism_pairs(studio):
    """Each swap is saved, and followed by a hint."""
    frames = []
    for seed in range(1, 6):
        play = studio.play("garden/12", seed)
        for cell in ((3, 3), (3, 4)):
            play.board.game.world.set(cell, play.level.catalog["prism"].make())
        play.board.refresh()
        for _ in range(90):
            run_frame(studio.window)
        play.gesture.offer(Swap((3, 3), (3, 4)))
        while studio.shell.top is play and (play.board.moving or not play.hints.move):
            frames.append(run_frame(studio.window))
            if play.board.settled:
                play.hints.ask()
    return frames


def our_particles():
    """Particles are born and burn out all the while, as they are on the other side."""
    board = LiveBoard(Engine(load_level("garden/01")), {})
    board.clock.dt, times = FRAME, []
    for _ in range(300):
        start = perf_counter()
        scatter(
            board.stage,
            4,
            4,
            Burst("#ffffff", min(200, PARTICLES - board.stage[ParticleArrays].live), life=2.5),
        )
        particles(board.stage)
        times.append(perf_counter() - start)
    return percentiles(times[-100:])["p50"]


def arcades_particles():
    import arcade
    from arcade.particles import EmitMaintainCount, Emitter, FadeParticle

    texture, dice = arcade.make_soft_circle_texture(12, (255, 255, 255)), Random(1)
    emitter = Emitter(
        (0, 0),
        EmitMaintainCount(PARTICLES),
        lambda _: FadeParticle(texture, (dice.random(), dice.random()), dice.uniform(1.5, 2.5)),
    )
    times = []
    for _ in range(200):
        start = perf_counter()
        emitter.update()
        times.append(perf_counter() - start)
    return percentiles(times[-100:])["p50"]


def main():
    studio = Studio()
    bare = bare_loop(studio.window)
    cascades = watch_bot(studio.window, load_level("garden/12"), 14)
    usual, worst = (
        percentiles(f.python for f in cascades)["p50"],
        percentiles(f.python for f in prism_pairs(studio))["p99"],
    )
    print(f"median frame, bed 12: {usual:.2f} ms against a bare loop's {bare:.2f}: {usual / bare:.1f} times")
    print(f"99th percentile, prism + prism: {worst:.2f} ms: {worst / bare:.1f} times")
    print(f"draw calls: {max(frame.draw_calls for frame in cascades)} at most")
    ours, theirs = our_particles(), arcades_particles()
    print(
        f"{PARTICLES:,} particles: {ours:.2f} ms against the emitter's {theirs:.1f}: {ours / theirs:.3f} of it"
    )


if __name__ == "__main__":
    main()
