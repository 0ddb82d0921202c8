"""Measure what grafts are worth, and write data/graft-worth.toml: python -m tools.graft_worth [SETS]

A greedy bot holds a random set from the start, in a year without weather whose harvests grow by half each month.
The logarithm of the most that it gathers in a month is fitted by a term for each graft and one for each pair.
"""

import argparse
import math
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations
from random import Random

import numpy as np

from greenhouse import parse_level
from greenhouse.bots.players import play_out, thinker
from greenhouse.files.shipped import DATA
from greenhouse.game import Engine
from greenhouse.modes.year.bots import greedy
from greenhouse.modes.year.grafts import GRAFTS
from greenhouse.modes.year.state import Year, gathered
from tools.samples import year_text

NAMES = [graft.name for graft in GRAFTS]
HARVESTS = [round(4000 * 1.5**month) for month in range(12)]
SHRINK_ALONE, SHRINK_PAIRS = 1, 25
LEAST_PAIR = 0.07


def some_set(dice):
    """Two in three lean to one or two families, as a player's do."""
    families = dice.sample(sorted({graft.family for graft in GRAFTS}), dice.choice((1, 2, 6)))
    weights = [8 if graft.family in families else 1 for graft in GRAFTS]
    return list(dict.fromkeys(dice.choices(NAMES, weights, k=8)))[: dice.choice((1, 2, 3, 4, 4, 5, 5, 6, 6))]


def trial(seed):
    held = some_set(Random(seed))
    section = f"start_with = {held}\ngrafts = []\nweather = []\npass_moves = 0"
    game = Engine(parse_level(year_text(section, HARVESTS)), seed)
    for _ in play_out(game, thinker(greedy)):
        pass
    return held, math.log(max(gathered(game.world), ([1, *HARVESTS])[game.world[Year].month - 1]))


def fit(trials):
    terms = [(), *((name,) for name in NAMES), *combinations(NAMES, 2)]
    table = np.array([[set(term) <= set(held) for term in terms] for held, _ in trials], float)
    shrink = np.diag([(0, SHRINK_ALONE, SHRINK_PAIRS)[len(term)] for term in terms])
    worths = np.linalg.solve(table.T @ table + shrink, table.T @ [most for _, most in trials])
    return dict(zip(terms, worths, strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", type=int, nargs="?", default=3000)
    count = parser.parse_args().sets
    with ProcessPoolExecutor() as pool:
        worths = fit(list(pool.map(trial, range(count), chunksize=10)))
    lines = [
        f"# Written by `python -m tools.graft_worth {count}`, for the Year's hint to pick grafts by.",
        "# Each figure is the logarithm of a factor on the points of a month.",
        "\n[alone]",
        *(f"{name} = {worths[name,]:.2f}" for name in NAMES),
        "\n[together]",
        *(
            f'"{" ".join(term)}" = {worth:.2f}'
            for term, worth in worths.items()
            if len(term) == 2 and abs(worth) >= LEAST_PAIR
        ),
    ]
    (DATA / "graft-worth.toml").write_text("\n".join(lines) + "\n")
    print(f"With no graft, {math.exp(worths[()]):,.0f} points a month.")


if __name__ == "__main__":
    main()
