"""Check Pill Match's preview against what careful weeks really take: python -m tools.pill_risk"""

import argparse
import math
import sys
from typing import NamedTuple

from greenhouse import hint, load_level
from greenhouse.bots.trials import Trials, conclude
from greenhouse.game import Engine
from greenhouse.modes.pills.risk import GUESSES, Risk, risk_of
from greenhouse.modes.pills.sight import in_sight

MOST_ERRORS = 3
"""How many standard errors a figure may be from the truth."""
BANDS = ((0, 15), (20, 30), (35, 100))


class Outcome(NamedTuple):
    """One swap: the wrong pills in sight, the risk as it is shown, and the wrong pills that it took."""

    seen: int
    risk: Risk
    taken: int


class Claim(NamedTuple):
    name: str
    pairs: list[tuple[float, int]]
    """For each swap, what the preview said and what happened."""

    @property
    def errors(self):
        """Each swap meets fresh refills, so the misses of a true figure are uncorrelated and sum to about 0."""
        misses = [actual - said for said, actual in self.pairs]
        return sum(misses) / (math.hypot(*misses) or 1)

    @property
    def holds(self):
        return abs(self.errors) <= MOST_ERRORS

    def __str__(self):
        said, actual = map(sum, zip(*self.pairs, strict=True))
        verdict = "holds" if self.holds else "FAILS"
        return f"{self.name:48}{len(self.pairs):6}{said:8.0f}{actual:8}{self.errors:+8.1f}  {verdict}"


def careful_weeks(level, weeks, guesses=GUESSES):
    """Each swap of so many weeks that follow the hint, on seeds from 1."""
    for seed in range(1, weeks + 1):
        game = Engine(load_level(level), seed)
        while swap := hint(game):
            seen = in_sight(Trials(game), swap)
            risk = conclude(risk_of(game, swap, seen, guesses)) if guesses else Risk(0, len(seen.over))
            before = game.status()["over"]
            game.play(swap)
            yield Outcome(len(seen.over), risk, game.status()["over"] - before)


def claims(outcomes):
    def worse(name, swaps):
        return Claim(name, [(swap.risk.percent / 100, swap.taken > swap.seen) for swap in swaps])

    found = [
        Claim("wrong pills", [(swap.risk.average, swap.taken) for swap in outcomes]),
        worse("clean in sight, yet took wrong pills", [swap for swap in outcomes if not swap.seen]),
        *(
            worse(
                f"shown at {low}-{high}%, and took more than in sight",
                [swap for swap in outcomes if low <= swap.risk.percent <= high],
            )
            for low, high in BANDS
        ),
    ]
    return [claim for claim in found if claim.pairs]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", nargs="?", default="pills/week")
    parser.add_argument("--weeks", type=int, default=60)
    parser.add_argument("--in-sight", action="store_true", help="judge a preview of only the pills in sight")
    options = parser.parse_args()
    if options.weeks < 1:
        parser.error("--weeks must be 1 or more")
    found = claims(list(careful_weeks(options.level, options.weeks, 0 if options.in_sight else GUESSES)))
    print(f"{'':48}{'swaps':>6}{'said':>8}{'actual':>8}{'errors':>8}", *found, sep="\n")
    sys.exit(not all(claim.holds for claim in found))


if __name__ == "__main__":
    main()
