"""Which beds are open, and the boosters that their stars have earned, going by the profile."""

from collections import Counter
from collections.abc import Container, Iterable

from greenhouse.levels.library import numbered_names
from greenhouse.model import Booster, Catalog
from greenhouse.storage.profile import Profile

LOSSES_TO_PASS = 3


class Campaign:
    def __init__(self, profile: Profile, catalog: Catalog) -> None:
        self._profile = profile
        self._modes = [name for name, mode in catalog.modes.items() if mode.campaign]
        self.beds = tuple(bed for mode in self._modes for bed in numbered_names(mode))

    def number(self, level: str) -> int | None:
        """From 1. None outside the campaign."""
        return self.beds.index(level) + 1 if level in self.beds else None

    def stars(self) -> list[int]:
        """For each bed."""
        return [self._profile.record(bed).stars for bed in self.beds]

    def unlocked(self, level: str) -> bool:
        """Anything outside the campaign is always open."""
        return level not in self.beds[1:] or self._passed(self.beds[self.beds.index(level) - 1])

    def _passed(self, bed: str) -> bool:
        return self._profile.record(bed).stars > 0 or (
            self._profile.losses(bed) >= LOSSES_TO_PASS and self.unlocked(bed)
        )

    def bed_after(self, level: str) -> str | None:
        """The next bed, if it is open."""
        later = self.beds[self.beds.index(level) + 1 :] if level in self.beds else ()
        return later[0] if later and self.unlocked(later[0]) else None

    def reached(self) -> str:
        """The first bed that has not opened the one after it."""
        return next((bed for bed in self.beds if not self._passed(bed)), self.beds[-1])

    def next_to_play(self) -> str:
        """The one reached; once the last is won, the first with the fewest stars."""
        stars, reached = self.stars(), self.reached()
        return self.beds[stars.index(min(stars))] if stars[self.beds.index(reached)] else reached

    def boosters_won(self, boosters: Iterable[Booster], stars_before: int) -> list[Booster]:
        stars = sum(self.stars())
        return [booster for booster in boosters if stars // booster.stars > stars_before // booster.stars]

    def boosters_in_hand(self, boosters: Iterable[Booster], but_for: Container[str]) -> dict[str, int]:
        """Earned, less those used in any game that is finished or in progress, but for the games with these ids."""
        stars, used = sum(self.stars()), Counter[str]()
        for mode in self._modes:
            used.update({name: total for name, (total, _) in self._profile.totals(mode).items()})
        for game in self._profile.in_progress():
            used.update(game.figures if game.id not in but_for else {})
        return {booster.name: stars // booster.stars - used[f"boost.{booster.name}"] for booster in boosters}
