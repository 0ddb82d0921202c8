"""The cost of a frame against bare arcade, as ratios in one run: python -m tools.bench_frames

Each scene is played in the real window. A stretch of the bare loop runs after every move, and a scene is compared
with its own stretches, so a machine that speeds up or slows down changes both sides alike.
"""

import math
from itertools import count
from random import Random
from time import perf_counter, sleep

from greenhouse import Swap, hint, load_level
from greenhouse.app.platform.bot_run import FRAME, run_frame, watch_move
from greenhouse.components.particles import ParticleArrays
from greenhouse.components.resources import Offer
from greenhouse.components.stage import Burst
from greenhouse.effects.sparks import scatter
from greenhouse.game import Engine
from greenhouse.play.live_board import LiveBoard
from greenhouse.systems.stage.particles import particles
from greenhouse.ui.profiler import percentiles
from tools.samples import recorded_wins
from tools.studio import Studio

PARTICLES = 10_000
FINALES = "garden/12", "garden/40"
LATE_MONTH = 11


class BareLoop:
    """Clear, ease 200 sprites and draw them. The flip, which waits for the rasteriser, is not timed."""

    def __init__(self, window):
        import arcade

        self._window, self._sprites = window, arcade.SpriteList()
        texture = arcade.make_circle_texture(48, (200, 80, 80))
        self._sprites.extend(arcade.Sprite(texture) for _ in range(200))

    def times(self, frames=20):
        """The first few frames warm the caches, and are left out."""
        return [self._frame(number % 30 / 30) for number in range(frames + 3)][3:]

    def _frame(self, share):
        start = perf_counter()
        for number, sprite in enumerate(self._sprites):
            eased = 1 - math.pow(1 - (share + number / 200) % 1, 3)
            sprite.position = 60 + number % 20 * 56, 60 + number // 20 * 56 + 56 * eased
        self._window.clear()
        self._sprites.draw()
        seconds = perf_counter() - start
        self._window.flip()
        sleep(max(0, FRAME - (perf_counter() - start)))
        return seconds


# A scene yields the frames of one move at a time.


def look_at(studio, play):
    """A player's first moment with a new position. Nothing is timed."""
    play.board.refresh()
    play.board.hurry()
    for _ in range(45):
        run_frame(studio.window)


def cascades(studio, moves=14):
    """The hint's moves on bed 12."""
    play = None
    for made in range(moves):
        if play is None or play.game.outcome != "playing":
            look_at(studio, play := studio.play("garden/12", load_level("garden/12").random_seed + made))
        yield watch_move(studio.window, play, hint(play.game))


def prism_pairs(studio):
    """Each swap is saved, and followed by a hint."""
    for seed in range(1, 6):
        play = studio.play("garden/12", seed)
        for cell in ((3, 3), (3, 4)):
            play.board.game.world.set(cell, play.level.catalog["prism"].make())
        look_at(studio, play)
        yield _swap_and_hint(studio, play)


def _swap_and_hint(studio, play):
    studio.shell.wake()
    play.gesture.offer(Swap((3, 3), (3, 4)))
    while studio.shell.top is play and (play.board.moving or not play.hints.move):
        yield run_frame(studio.window)
        if play.board.settled:
            play.hints.ask()


def finales(studio):
    """A bed's winning move, and all that plays out after it."""
    for name in FINALES:
        play, (*opening, winning) = studio.play(name), recorded_wins()[name][1]
        for move in opening:
            play.controller.play(move)
        look_at(studio, play)
        yield watch_move(studio.window, play, winning)


def late_month(studio):
    """A late month of the first Year that the hint gets so far in, with the grafts that it has picked."""
    for seed in count(1):
        play = studio.play("garden/year", seed)
        game = play.game
        while game.outcome == "playing" and game.status()["month"] < LATE_MONTH:
            play.controller.play(hint(game))
        if game.outcome == "playing":
            break
    look_at(studio, play)
    while game.outcome == "playing" and not game.world.get(Offer):
        yield watch_move(studio.window, play, hint(game))


def hud_redraws(studio, board_page):
    """The frames of bed 12's cascades in which the HUD is laid out afresh, with the pointer on a cell."""
    shell, hud = studio.shell, studio.shell.hud
    shell.act("stats")
    hud.on_board_page = board_page
    for frames in cascades(studio, 3):
        hud.point(*shell.top.board.view.pixel(3.5, 3.5))
        yield (frame for frame in frames if hud.drawn_at == shell.services.now)
    shell.act("stats")
    shell.services.profiler.switch(True)


def measure(name, scene, bare_loop, seconds_of=lambda frame: frame.python):
    frames, bare_times = [], bare_loop.times()
    for move in scene:
        frames += move
        bare_times += bare_loop.times()
    bare, ms = percentiles(bare_times)["p50"], percentiles(map(seconds_of, frames))
    figures = "".join(f"{ms[key]:9.2f}{ms[key] / bare:6.1f}x" for key in ms)
    calls = max(frame.draw_calls for frame in frames)
    print(f"{name:<24}{len(frames):>6}{bare:7.2f}{figures}{calls:>7}", flush=True)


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
    for _ in range(150):
        start = perf_counter()
        emitter.update()
        times.append(perf_counter() - start)
    return percentiles(times[-50:])["p50"]


def main():
    studio = Studio()
    studio.shell.services.profiler.switch(True)
    bare_loop = BareLoop(studio.window)
    print("Python time in milliseconds, and as a multiple of the bare loop's median; the most draw calls")
    print(f"{'':<24}{'frames':>6}{'bare':>7}{'median':>16}{'99th':>16}{'worst':>16}{'calls':>7}")
    measure("bed 12's cascades", cascades(studio), bare_loop)
    measure("prism + prism", prism_pairs(studio), bare_loop)
    measure("finales", finales(studio), bare_loop)
    measure("late in a Year", late_month(studio), bare_loop)
    for name, board_page in (("HUD redraw, first page", False), ("HUD redraw, board page", True)):
        measure(name, hud_redraws(studio, board_page), bare_loop, lambda frame: frame.hud)
    ours, theirs = our_particles(), arcades_particles()
    print(
        f"{PARTICLES:,} particles: {ours:.2f} ms against the emitter's {theirs:.1f}: {ours / theirs:.3f} of it"
    )


if __name__ == "__main__":
    main()
