"""Generate a year of daily beds and check each: python -m tools.daily_year [YEAR]"""

import argparse
from datetime import date, timedelta
from statistics import median
from time import process_time

from greenhouse import Game, parse_level
from greenhouse.bots.trials import conclude
from greenhouse.catalog import BUILT_IN
from greenhouse.levels.draft import Draft
from greenhouse.levels.past_days import seed_of
from greenhouse.modes.garden.generator import FEWEST_MOVES, generate

MIRRORED = {"i1": "i2", "i2": "i1", "o1": "o2", "o2": "o1"}


def checked(day):
    """The bed, once its symmetry and its recorded win have been checked."""
    bed = conclude(generate(seed_of(day), BUILT_IN))
    game = Game(level := parse_level(bed.text))
    draft = Draft.read(bed.text)
    assert all(
        draft.token(layer, (row, draft.cols - 1 - col)) == MIRRORED.get(token, token)
        for (layer, (row, col)), token in draft.tokens.items()
    )
    for move in bed.win:
        game.play(move)
    assert (game.outcome, level.warnings) == ("won", ()) and len(bed.win) >= FEWEST_MOVES, day
    return bed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("year", type=int, nargs="?", default=2027)
    first = date(parser.parse_args().year, 1, 1)
    times, layouts = [], set()
    for number in range(365):
        start = process_time()
        layouts.add(checked(first + timedelta(number)).text.partition("[board]")[2])
        times.append(process_time() - start)
    print(
        f"365 valid beds, {len(layouts)} layouts. CPU seconds: median {median(times):.1f}, most {max(times):.1f}"
    )


if __name__ == "__main__":
    main()
