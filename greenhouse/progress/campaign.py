"""The campaign's beds, and the boosters that their stars have earned."""

from collections import Counter
from collections.abc import Container, Iterable

from greenhouse.levels.library import numbered_names
from greenhouse.levels.packs import pack_of
from greenhouse.model import Booster, Catalog, Level
from greenhouse.progress.trail import Trail
from greenhouse.storage.profile import Profile


class Campaign(Trail):
    """The trail of the campaign's numbered beds, with the count of boosters that their stars have earned."""

    def __init__(self, profile: Profile, catalog: Catalog) -> None:
        self._modes = [name for name, mode in catalog.modes.items() if mode.campaign]
        super().__init__(profile, (bed for mode in self._modes for bed in numbered_names(mode)))

    def boosters_won(self, boosters: Iterable[Booster], stars_before: int) -> list[Booster]:
        """The boosters earned since the player had `stars_before` stars."""
        stars = sum(self.stars())
        return [booster for booster in boosters if stars // booster.stars > stars_before // booster.stars]

    def boosters_in_hand(self, boosters: Iterable[Booster], but_for: Container[str]) -> dict[str, int]:
        """How many of each booster are earned and unspent. Those used in the games with ids in `but_for`
        count as unspent.
        """
        stars, used = sum(self.stars()), Counter[str]()
        for mode in self._modes:
            used.update({name: total for name, (total, _) in self._profile.totals(mode).items()})
        for game in self._profile.in_progress():
            used.update(game.figures if game.id not in but_for else {})
        return {booster.name: stars // booster.stars - used[f"boost.{booster.name}"] for booster in boosters}


def trail_of(key: str, level: Level, profile: Profile, catalog: Catalog) -> Trail:
    """The trail that a level belongs to: its pack's, or else the campaign. `key` is its name in the profile."""
    pack = pack_of(key, level, catalog)
    return Trail.through(pack, profile, catalog) if pack else Campaign(profile, catalog)
