"""The cost of rating and of a review, as ratios in one run: python -m tools.bench_bots [PART...] [--games N]

rate      the three bots of `greenhouse rate` on five hard beds, against the release's on the same files and seeds
estimate  how soon the editor has a first estimate, against its whole rating
review    a review of a 30-move game, against a hint in each of its positions
"""

import argparse
import os
import tempfile
from collections import defaultdict
from statistics import fmean
from time import perf_counter, process_time, sleep

import greenhouse
from greenhouse.bots.review import Review
from greenhouse.bots.trials import conclude
from greenhouse.catalog import BUILT_IN
from greenhouse.play.session import Session
from greenhouse.workshop.background_rating import BackgroundRating
from tools.sides import Sides

HARD_BEDS = (29, 33, 39, 40, 47)
BOTS = ("random", "greedy", "planner")
REVIEWED_MOVES = 30
ONE_GAME = """
import importlib.util, json, sys, time
import greenhouse
homes = "greenhouse.workshop.rating", "greenhouse.bots.rating"
rating = importlib.import_module(next(filter(importlib.util.find_spec, homes)))
for line in sys.stdin:
    file, bot, seed = json.loads(line)
    job = rating.jobs(greenhouse.load_level(file), bot, seed)[-1]
    start = time.process_time()
    game = rating.play(job)
    print(json.dumps([time.process_time() - start, game.won, game.done]), flush=True)
"""


def rate(games):
    played = defaultdict(list)
    with Sides(ONE_GAME) as sides:
        for bed in HARD_BEDS:
            file = str(sides.release / f"data/levels/garden/{bed}.toml")
            for question in ([file, bot, seed] for seed in range(1, games + 1) for bot in BOTS):
                for side, answer in sides.ask(question).items():
                    played[side, question[1]].append(answer)
    totals = defaultdict(float)
    for (side, bot), answers in played.items():
        seconds, won, done = map(fmean, zip(*answers, strict=True))
        totals[side] += seconds
        print(f"{side}, {bot}: {seconds:.2f} s a game; wins {won:.0%}; its slowest goal ends {done:.1%} done")
    print(f"rating takes {totals['today'] / totals['the release']:.2f} of the release's CPU time")


def estimate():
    for bed in ("garden/12", "garden/29", "garden/40"):
        rating, start, first = BackgroundRating(), perf_counter(), None
        rating.rate(greenhouse.load_level(bed))
        while rating.busy:
            sleep(1 / 60)
            rating.update()
            first = first or (rating.estimate and (perf_counter() - start, rating.estimate))
        whole = perf_counter() - start
        print(
            f"{bed}: {first[1]} after {first[0]:.1f} s, and {rating.advice.difficulty} after {whole:.1f} s: "
            f"{first[0] / whole:.2f} of it"
        )
        rating.close()


def review():
    level, reviewed, seed = greenhouse.load_level("garden/12"), 0, 0
    while reviewed < 3:
        session, hints = Session.start(level, seed := seed + 1, ""), []
        while session.game.outcome == "playing" and len(hints) < REVIEWED_MOVES:
            start = process_time()
            move = greenhouse.hint(session.game)
            hints.append(process_time() - start)
            # Every other move is careless: a move that is not the best takes longer to judge.
            session.play(move if len(hints) % 2 else session.game.legal_moves()[0])
        if len(hints) == REVIEWED_MOVES:
            start, reviewed = process_time(), reviewed + 1
            conclude(Review(session.replay(), BUILT_IN).work())
            seconds = process_time() - start
            print(
                f"a review of {REVIEWED_MOVES} moves: {seconds:.1f} s, or {seconds / fmean(hints):.0f} hints"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--games", type=int, default=20, help="for each bot on each bed")
    arguments = parser.parse_args()
    parts = {"rate": lambda: rate(arguments.games), "estimate": estimate, "review": review}
    with tempfile.TemporaryDirectory() as home:
        os.environ["GREENHOUSE_HOME"] = home
        for name in arguments.parts or parts:
            parts[name]()


if __name__ == "__main__":
    main()
