"""Hold the shipped beds against the hint bot's games: python -m tools.tune_beds [--set-stars] [BED ...]

It fails if a bed's stars or its mark as hard are not what the games give, if the hint loses a bed on its own seed,
if a wing is no harder than the one before, or if the Walled Garden misses its win rates.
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
from tools.samples import SHIPPED_BEDS

LEVELS = Path(__file__).parent.parent / "data/levels"
CAMPAIGN, PACK = numbered_names("garden"), numbered_names("walled")
GAMES = 60
HARD = 40
"""A hard bed is won at most so many times."""
SECOND_STAR, THIRD_STAR = 20, 60
"""The percentiles of the winning scores at which they stand. The first is at half the second."""
PACK_LEAST, PACK_MOST, BED_LEAST = 0.5, 0.85, 0.25
"""The shares of its games that the hint must win over the pack, and on each of its beds."""
RANDOM_UNDER = 0.1


def winning_scores(level, bot):
    return [game.score for game in play_all(jobs(level, bot, GAMES)) if game.won]


def stars_for(scores):
    at = quantiles(scores, n=100)
    second, third = (round(at[percentile - 1] / 500) * 500 for percentile in (SECOND_STAR, THIRD_STAR))
    return second // 1000 * 500, second, max(third, second + 500)


def faults_of(level, scores):
    if level.stars != stars_for(scores):
        yield f"its stars should be {list(stars_for(scores))}"
    openings = {(), tuple(step.move for step in lesson_of(level))}
    if any(hinted_game(level, opening)[0].outcome != "won" for opening in openings):
        yield "the hint loses it on its own seed"


def mark_faults(bed, wins):
    number = CAMPAIGN.index(bed) + 1
    if (wins <= HARD) != (number in wing_of(number).hard):
        yield f"it should {'' if wins <= HARD else 'not '}be marked as hard"


def wing_faults(wins):
    beds = {wing.name: [CAMPAIGN[number - 1] for number in wing.beds] for wing in wings()}
    totals = {name: sum(map(wins.get, beds[name])) for name in beds if wins.keys() >= set(beds[name])}
    for name, total in totals.items():
        print(f"{name}: {total} wins in {12 * GAMES}")
    for soon, late in pairwise(totals):
        if totals[late] >= totals[soon]:
            yield f"{late} is no harder than {soon}"


def pack_bed_faults(level, wins):
    if wins / GAMES < BED_LEAST:
        yield f"the hint should win {BED_LEAST:.0%} or more"
    if (rate := len(winning_scores(level, "random")) / GAMES) >= RANDOM_UNDER:
        yield f"random play wins {rate:.0%}, and should win under {RANDOM_UNDER:.0%}"


def pack_faults(wins):
    if wins.keys() >= set(PACK):
        total, games = sum(map(wins.get, PACK)), len(PACK) * GAMES
        print(f"The Walled Garden: {total} wins in {games}")
        if not PACK_LEAST <= total / games <= PACK_MOST:
            yield f"the hint should win {PACK_LEAST:.0%} to {PACK_MOST:.0%} of the Walled Garden"


def set_stars(bed, stars):
    path = LEVELS / f"{bed}.toml"
    path.write_text(re.sub(r"(?m)^stars = .*", f"stars = {list(stars)}", path.read_text()))
    return greenhouse.load_level(path)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("beds", nargs="*", default=SHIPPED_BEDS)
    parser.add_argument("--set-stars", action="store_true")
    options, wins, faults = parser.parse_args(), {}, []
    for bed in options.beds:
        level = greenhouse.load_level(bed)
        scores = winning_scores(level, "hint")
        level = set_stars(bed, stars_for(scores)) if options.set_stars else level
        wins[bed] = len(scores)
        difficulty = pack_bed_faults(level, wins[bed]) if bed in PACK else mark_faults(bed, wins[bed])
        faults += [f"{bed}: {fault}" for fault in (*faults_of(level, scores), *difficulty)]
        print(f"{bed}: {len(scores)} wins in {GAMES}, stars at {list(level.stars)}", flush=True)
    sys.exit("\n".join([*faults, *wing_faults(wins), *pack_faults(wins)]) or 0)


if __name__ == "__main__":
    main()
