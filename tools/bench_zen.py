"""A Zen run of 10,000 weaves, its first hundred against its last: python -m tools.bench_zen"""

import os
import tempfile
from statistics import median
from time import perf_counter

from greenhouse import load_level
from greenhouse.modes.weave.bots import longest
from greenhouse.play.session import Session
from greenhouse.storage.profile import Profile


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["GREENHOUSE_HOME"] = home
        profile = Profile(print)
        session, times = Session.start(load_level("weave/zen"), 1, profile.now()), []
        for _ in range(10_000):
            move, start = longest(session.game, 4), perf_counter()
            session.play(move)
            played = perf_counter()
            profile.keep(session)
            times.append((played - start, perf_counter() - played))
        profile.close()
    for name, spent in zip(("play", "save"), zip(*times, strict=True), strict=True):
        first, last = median(spent[:100]), median(spent[-100:])
        print(
            f"{name}: {first * 1000:.2f} ms at first, {last * 1000:.2f} ms at the end, ratio {last / first:.2f}"
        )


if __name__ == "__main__":
    main()
