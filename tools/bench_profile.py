"""What a long history costs, with 10 finished games against 100,000: python -m tools.bench_profile [GAMES]"""

import argparse
import os
import tempfile
from datetime import UTC, datetime, timedelta
from statistics import median
from time import perf_counter

import msgspec

from greenhouse.formats.packing import pack
from greenhouse.levels.library import numbered_names
from greenhouse.storage import rows
from greenhouse.storage.database import transaction
from tools.driver import Driver
from tools.samples import recorded_wins, session_on, win

ROUNDS = 15
DAYS = 365


def fill(profile, games):
    """Copies of a real win and a real run, over a year: half on the beds, and the rest on the two runs."""
    bed, run = win(profile), session_on(profile, "weave/endless", moves=3)
    profile.finish(run)
    (won,), (woven,) = (profile.results("WHERE id = ?", session.saved.id) for session in (bed, run))
    beds, replay = numbered_names("garden"), pack(bed.replay())
    with transaction(profile.db):
        for number in range(games - 2):
            level = (beds[number // 4 % len(beds)], "garden/01", "weave/endless", "weave/daily")[number % 4]
            when = (
                datetime(2026, 1, 1, tzinfo=UTC) + timedelta(number // 4 % DAYS, number % 80_000)
            ).isoformat()
            copy = msgspec.structs.replace(
                won if level in beds else woven,
                id=str(number),
                level=level,
                started=when,
                finished=when,
                score=number,
            )
            rows.put_result(profile.db, copy, replay)


def to_the_menu(driver):
    while len(driver.shell.screens.stack) > 1:
        driver.shell.screens.pop()


def going(*route):
    def prepare(driver):
        to_the_menu(driver)
        return lambda: driver.shell.screens.go(*route)

    return prepare


def a_move(driver, last=False):
    to_the_menu(driver)
    play, moves = driver.play("garden/01"), recorded_wins()["garden/01"][1]
    *earlier, final = moves if last else moves[:2]
    for move in earlier:
        play.session.play(move)

    def make():
        play.controller.play(final)
        if last:
            play.act("confirm")

    return make


# Each prepares, and returns what is to be timed.
ACTIONS = {
    "open a bed": going("level", "garden/01"),
    "open Endless": going("level", "weave/endless"),
    "open the daily run": going("level", "weave/daily"),
    "a move": a_move,
    "the last move and its card": lambda driver: a_move(driver, last=True),
    "achievements": going("achievements"),
    "statistics": going("statistics"),
    "past games": going("past_games", "garden/01"),
    "best runs": going("best_runs", "weave/endless"),
    "calendar": going("calendar", "weave/daily"),
}


def timed(action):
    start = perf_counter()
    action()
    return (perf_counter() - start) * 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=100_000)
    sizes = 10, parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder:
        drivers, starts = [], []
        for games in sizes:
            os.environ["GREENHOUSE_HOME"] = f"{folder}/{games}"
            fill((driver := Driver()).services.profile, games)
            driver.shell.close()
            starts.append(timed(lambda: drivers.append(Driver())))
        times = {}
        for name, prepare in ACTIONS.items():
            pairs = [[timed(prepare(driver)) for driver in drivers] for _ in range(ROUNDS)]
            times[name] = [median(side) for side in zip(*pairs, strict=True)]
        times |= {"start": starts, "quit": [timed(driver.shell.close) for driver in drivers]}
    print(f"{'ms with':28}{sizes[0]:>8,}{sizes[1]:>9,}   ratio")
    for name, (few, many) in times.items():
        print(f"{name:28}{few:8.1f}{many:9.1f}{many / few:8.2f}")


if __name__ == "__main__":
    main()
