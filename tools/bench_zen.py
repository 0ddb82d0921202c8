"""Each Zen for 10,000 moves, its first hundred against its last: python -m tools.bench_zen"""

import os
import tempfile
from statistics import median
from time import perf_counter

from greenhouse import load_level
from greenhouse.modes.weave.bots import longest
from greenhouse.play.session import Session
from greenhouse.storage.profile import Profile
from tools.driver import Driver

MOVES = 10_000


def timed(*steps):
    times = []
    for step in steps:
        start = perf_counter()
        step()
        times.append(perf_counter() - start)
    return times


def report(title, names, times):
    for name, spent in zip(names, zip(*times, strict=True), strict=True):
        first, last = median(spent[:100]), median(spent[-100:])
        print(
            f"{title}, {name}: {first * 1000:.2f} ms at first, {last * 1000:.2f} ms at the end, ratio {last / first:.2f}"
        )


def weave():
    profile = Profile(print)
    session, times = Session.start(load_level("weave/zen"), 1, profile.now()), []
    for _ in range(MOVES):
        move = longest(session.game, 4)
        times.append(timed(lambda move=move: session.play(move), lambda: profile.keep(session)))
    profile.close()
    report("weave/zen", ("play", "save"), times)


def garden():
    """Through the play screen, with its saving and its achievements."""
    driver, times = Driver(), []
    play = driver.play("garden/zen", 1)

    def frame():
        driver.shell.update(1 / 60)
        driver.draw()

    for number in range(MOVES):
        moves = play.game.legal_moves()
        move = moves[number % len(moves)]
        if 100 <= number < MOVES - 100:
            play.controller.play(move)
            continue
        spent = timed(
            lambda move=move: play.controller.play(move), play.controller.undo, play.controller.redo
        )
        play.board.refresh()
        play.board.hurry()
        frame()
        times.append([*spent, *timed(frame)])
    driver.shell.close()
    report("garden/zen", ("move and save", "undo", "redo", "frame"), times)


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["GREENHOUSE_HOME"] = home
        weave()
        garden()


if __name__ == "__main__":
    main()
