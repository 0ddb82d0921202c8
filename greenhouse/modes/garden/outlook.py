"""The next thing that stars will earn."""

from collections.abc import Iterable

from greenhouse.files.words import words
from greenhouse.model import Booster
from greenhouse.modes.garden.restoration import Restoration, stars
from greenhouse.modes.garden.wings import Wing


def next_reward(restoration: Restoration, wing: Wing, boosters: Iterable[Booster]) -> str:
    """A repair in this wing if one is on offer; else its next ornament, or the nearest booster."""
    for repair in restoration.on_offer(wing):
        short = repair.cost - restoration.to_spend
        return words("map.short" if short > 0 else "map.ready", stars=stars(short), what=repair.title)
    if not restoration.is_open(wing):
        return words("repair.shut", number=wing.beds[0] - 1)
    for repair in (repair for repair in wing.repairs if repair not in restoration.made(wing)):
        return words(
            "map.short_here", stars=stars(repair.earned - restoration.earned(wing)), what=repair.title
        )
    waits = [(booster.stars - restoration.total % booster.stars, booster.title) for booster in boosters]
    if not waits or min(waits)[0] > restoration.to_earn:
        return words("map.complete")
    return words("map.booster", stars=stars(min(waits)[0]), what=min(waits)[1])
