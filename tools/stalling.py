"""Does it pay to put a win off? python -m tools.stalling [--games N] [--without-finale] [BED ...]

The hint plays until its move would win. That win is set against the better of two stallers, who go on from the same
position for as long as a win stays in reach. They see the real refills, as undo allows. It fails if, on any bed,
stalling gains in the median game.
"""

import argparse
import sys
from statistics import median

import greenhouse
from greenhouse.components.traits import Fires
from greenhouse.game import Engine
from greenhouse.levels.library import numbered_names
from greenhouse.workshop.workers import Workers, cores

HOARDED_SPECIAL = 1000
"""The points that the second staller will give up to keep one more special for the finale."""


def for_points(game):
    return game.score


def for_specials(game):
    return game.score + HOARDED_SPECIAL * game.world.where(Fires).bit_count()


def after(game, move):
    """It stops short of a finale, which `final_score` plays."""
    trial = game.fork()
    trial.submit(move)
    while trial.outcome != "won" and trial.step():
        pass
    return trial


def final_score(game):
    while game.step():
        pass
    return game.score


def brink(level, seed):
    """The position from which the hint wins, and that win. None if it loses."""
    game = Engine(level, seed)
    while game.outcome == "playing":
        if (following := after(game, greenhouse.hint(game))).outcome == "won":
            return game, following
        game = following
    return None


def stalled(game, worth):
    """The score of the last win on offer, after at least one move that shuns it. None if there is no such win."""
    wins, first = [], True
    while True:
        outcomes = [after(game, move) for move in game.legal_moves()]
        if not first:
            wins = [trial for trial in outcomes if trial.outcome == "won"] or wins
        if not (onward := [trial for trial in outcomes if trial.outcome == "playing"]):
            return final_score(max(wins, key=worth)) if wins else None
        game, first = max(onward, key=worth), False


def compare(source, seed):
    """The scores for taking the win and for putting it off, if the game gave that choice."""
    if (found := brink(greenhouse.parse_level(source), seed)) is None:
        return None
    game, won = found
    scores = [score for worth in (for_points, for_specials) if (score := stalled(game, worth))]
    return (final_score(won), max(scores)) if scores else None


def lead(pairs):
    """By how much taking the win is ahead, in the median game."""
    return median(taken - put_off for taken, put_off in pairs) if pairs else 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("beds", nargs="*", default=numbered_names("garden"))
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--without-finale", action="store_true")
    options = parser.parse_args()
    pool, failed, everything = Workers(cores()), [], []
    print("bed        games  taken  put off     lead  stalling ahead")
    try:
        for bed in options.beds:
            source = greenhouse.load_level(bed).source
            source = source.replace("finale = true", "") if options.without_finale else source
            games = [pool.submit(compare, source, seed) for seed in range(1, options.games + 1)]
            everything += (pairs := [pair for game in games if (pair := game.result())])
            taken, put_off = (median(side) for side in zip(*pairs or [(0, 0)], strict=True))
            ahead = sum(later > now for now, later in pairs)
            print(
                f"{bed:10} {len(pairs):5} {taken:6.0f} {put_off:8.0f} {lead(pairs):8.0f} {ahead:15}",
                flush=True,
            )
            failed += [bed] * (lead(pairs) < 0)
    finally:
        pool.stop()
    print(
        f"Stalling was ahead in {sum(later > now for now, later in everything)} of {len(everything)} games."
    )
    sys.exit(f"It pays on {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
