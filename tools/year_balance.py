"""Bots play many years, and the targets are checked: python -m tools.year_balance [YEARS] [--level NAME]"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import repeat
from statistics import median

from greenhouse import Pick, load_level
from greenhouse.bots.players import play_out, players_of
from greenhouse.components.events import Scored
from greenhouse.game import Engine
from greenhouse.modes.year.state import PASS, Year

level_of = cache(load_level)


def year(name, bot, seed):
    level = level_of(name)
    game, ever, moves, longest = Engine(level, seed), set(), 0, 0
    for move, events in play_out(game, players_of(level)[bot], seed):
        if isinstance(move, Pick):
            ever.add(move.option.partition(".")[0])
        moves += not isinstance(move, Pick)
        longest = max((longest, *(event.cascade for event in events if isinstance(event, Scored))))
    state = game.world[Year]
    families = Counter(level.catalog.grafts[graft].family for graft in state.held).most_common(2)
    # A family leads if more are held of it than of any other.
    tied = not families or (len(families) > 1 and families[0][1] == families[1][1])
    lead = None if tied else families[0][0]
    return {
        "won": game.outcome == "won", "month": state.month, "held": state.held, "ever": ever - {PASS},
        "lead": lead, "moves": moves, "longest": longest,
    }  # fmt: skip


def shares(names, wins, most=None):
    return ", ".join(f"{name} {count / wins:.0%}" for name, count in Counter(names).most_common(most))


def report(bot, years):
    wins = [played for played in years if played["won"]]
    lost_in = Counter(played["month"] for played in years if not played["won"])
    print(f"{bot}: won {len(wins)} of {len(years)}; longest cascade {max(p['longest'] for p in years)}")
    print("  lost, by month:", *(lost_in[month] for month in range(1, 13)))
    if wins:
        print(f"  a win takes {median(played['moves'] for played in wins):.0f} moves")
        print("  held at the end:", shares((name for p in wins for name in p["held"]), len(wins)))
        print("  ever held:", shares((name for p in wins for name in p["ever"]), len(wins), 6))
        print("  leading family:", shares((p["lead"] for p in wins), len(wins)))
    return wins


def missed(wins, count):
    hint, blind, random = (wins[bot] for bot in ("hint", "blind_picker", "random"))
    commonest = max(Counter(name for played in hint for name in played["ever"]).values(), default=0)
    targets = {
        "random play wins under 2%": len(random) < 0.02 * count,
        "the hint wins 25% to 50%": 0.25 * count <= len(hint) <= 0.5 * count,
        "with random grafts it wins at most half as often": 2 * len(blind) <= len(hint),
        "no graft is in more than 60% of the wins": commonest <= 0.6 * len(hint),
        "four families lead to wins": len({played["lead"] for played in hint} - {None}) >= 4,
    }
    return [target for target, met in targets.items() if not met]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("years", type=int, nargs="?", default=200)
    parser.add_argument("--level", default="garden/year")
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--bot", help="only this one, and no targets")
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.years)
    with ProcessPoolExecutor() as pool:
        wins = {
            bot: report(bot, list(pool.map(year, repeat(options.level), repeat(bot), seeds)))
            for bot in ([options.bot] if options.bot else ("random", "blind_picker", "hint"))
        }
    if not options.bot and (targets := missed(wins, options.years)):
        raise SystemExit("Missed: " + "; ".join(targets))


if __name__ == "__main__":
    main()
