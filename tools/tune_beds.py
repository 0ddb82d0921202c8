"""Hold the shipped beds against the hint bot's games: python -m tools.tune_beds [--set-stars] [BED ...]

It fails if a bed's stars or its mark as hard are not what the games give, if the hint loses a bed on its own seed,
or if a wing is no harder than the one before.
"""

import argparse
import re
import sys
from itertools import pairwise
from pathlib import Path
from statistics import quantiles

import greenhouse
from greenhouse.levels.lesson import lesson_of
from greenhouse.levels.library import numbered_names
from greenhouse.modes.garden.wings import wing_of, wings
from greenhouse.workshop.rating import jobs, play_all
from tools.record_wins import hinted_game

LEVELS = Path(__file__).parent.parent / "data/levels"
GAMES = 60
HARD = 40
"""A hard bed is won at most so many times."""
SECOND_STAR, THIRD_STAR = 20, 60
"""The percentiles of the winning scores at which they stand. The first is at half the second."""


def stars_for(scores):
    at = quantiles(scores, n=100)
    second, third = (round(at[percentile - 1] / 500) * 500 for percentile in (SECOND_STAR, THIRD_STAR))
    return second // 1000 * 500, second, max(third, second + 500)


def faults_of(level, number, scores):
    if level.stars != stars_for(scores):
        yield f"its stars should be {list(stars_for(scores))}"
    if (len(scores) <= HARD) != (number in wing_of(number).hard):
        yield f"it should {'' if len(scores) <= HARD else 'not '}be marked as hard"
    openings = {(), tuple(step.move for step in lesson_of(level))}
    if any(hinted_game(level, opening)[0].outcome != "won" for opening in openings):
        yield "the hint loses it on its own seed"


def set_stars(bed, stars):
    path = LEVELS / f"{bed}.toml"
    path.write_text(re.sub(r"(?m)^stars = .*", f"stars = {list(stars)}", path.read_text()))
    return greenhouse.load_level(path)


def main():
    beds = numbered_names("garden")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("beds", nargs="*", default=beds)
    parser.add_argument("--set-stars", action="store_true")
    options, wins, faults = parser.parse_args(), {}, []
    for bed in options.beds:
        level, number = greenhouse.load_level(bed), beds.index(bed) + 1
        scores = [game.score for game in play_all(jobs(level, "hint", GAMES)) if game.won]
        level = set_stars(bed, stars_for(scores)) if options.set_stars else level
        wins[number] = len(scores)
        faults += [f"{bed}: {fault}" for fault in faults_of(level, number, scores)]
        print(f"{bed}: {len(scores)} wins in {GAMES}, stars at {list(level.stars)}", flush=True)
    totals = {w.name: sum(map(wins.get, w.beds)) for w in wings() if wins.keys() >= set(w.beds)}
    for name, total in totals.items():
        print(f"{name}: {total} wins in {12 * GAMES}")
    faults += [
        f"{late} is no harder than {soon}" for soon, late in pairwise(totals) if totals[late] >= totals[soon]
    ]
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()
