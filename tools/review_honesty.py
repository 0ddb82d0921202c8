"""Review bots' games on the same deals, and check that the review is honest: python -m tools.review_honesty [GAMES]"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean, stdev

from greenhouse import load_level
from greenhouse.bots.players import players_of
from greenhouse.bots.review import Review
from greenhouse.bots.trials import conclude
from greenhouse.catalog import BUILT_IN
from greenhouse.play.session import Session

BEDS = (
    "garden/01",
    "garden/03",
    "garden/04",
    "garden/11",
    "garden/18",
    "garden/27",
    "garden/35",
    "garden/42",
)
GAMES = {
    "Garden": (BEDS, ("planner", "greedy", "random")),
    "Numberweave": (("weave/endless",), ("hint", "cap6", "random")),
    "Pill Match": (("pills/week",), ("careful", "required", "random")),
}
"""The levels, and the bots from the strongest down."""
MOST_MOVES = 40
level_of = cache(load_level)


def reviewed(name, bot, seed, most=MOST_MOVES):
    session, dice = Session.start(level := level_of(name), seed, ""), Random(seed)
    while session.game.outcome == "playing" and session.saved.position < most:
        session.play(players_of(level)[bot](session.game, dice))
    conclude((review := Review(session.replay(), BUILT_IN)).work())
    return review


def figures(job):
    review = reviewed(*job)
    return review.accuracy, review.luck, review.replay.outcome == "won"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=60)
    seeds, faults = range(1, parser.parse_args().games + 1), []
    with ProcessPoolExecutor() as pool:
        for title, (levels, bots) in GAMES.items():
            accuracies, all_luck = [], []
            for bot in bots:
                games = list(pool.map(figures, [(levels[seed % len(levels)], bot, seed) for seed in seeds]))
                accuracy, luck, _ = zip(*games, strict=True)
                wins = [mark for mark, _, won in games if won]
                accuracies.append(fmean(accuracy))
                all_luck += luck
                print(
                    f"{title}, {bot}: accuracy {fmean(accuracy):.1f} ± {stdev(accuracy) / sqrt(len(seeds)):.1f},",
                    f"luck {fmean(luck):+.2f} ± {stdev(luck) / sqrt(len(seeds)):.2f} (one game: ± {stdev(luck):.2f}),",
                    f"{len(wins)} wins" + (f" rated {fmean(wins):.0f}, at most {max(wins)}" if wins else ""),
                )
                if bot == "random" and wins and fmean(wins) > 40:
                    faults.append(f"{title}: careless wins rate high")
            if any(better <= worse for better, worse in pairwise(accuracies)):
                faults.append(f"{title}: the bots are out of order")
            if abs(fmean(all_luck)) > 3 * stdev(all_luck) / sqrt(len(all_luck)):
                faults.append(f"{title}: luck does not average to nothing")
    if faults:
        raise SystemExit("; ".join(faults))


if __name__ == "__main__":
    main()
