"""A sequence of levels that unlock one after another: the campaign, or a pack."""

from collections.abc import Iterable

from greenhouse.files.paths import stored_path
from greenhouse.levels.packs import Pack
from greenhouse.levels.shelf import is_playable
from greenhouse.model import Catalog
from greenhouse.storage.profile import Profile

LOSSES_TO_PASS = 3
"""After so many losses, the next bed opens anyway."""


class Trail:
    """Levels in order, and which of them the player has unlocked."""

    def __init__(self, profile: Profile, beds: Iterable[str], pack: Pack | None = None) -> None:
        """`pack` is None for the campaign."""
        self._profile, self.beds, self.pack = profile, tuple(beds), pack
        self.in_turn = pack is None or pack.in_turn

    @classmethod
    def through(cls, pack: Pack, profile: Profile, catalog: Catalog) -> "Trail":
        """A pack's trail. Unreadable files are left out, and so are unplayable ones if they would block the way."""
        barring = pack.in_turn and pack.folder is not None
        beds = (bed for bed in pack.beds if (is_playable(bed, catalog) if barring else bed.readable))
        return cls(profile, (stored_path(bed.level) for bed in beds), pack)

    @property
    def open(self) -> bool:
        """Whether the trail as a whole is unlocked. A pack may wait for another level to be won."""
        return not (self.pack and self.pack.opens_after) or self._won(self.pack.opens_after)

    def number(self, level: str) -> int | None:
        """The level's place, from 1. None if it is not on the trail, or if the pack does not number its levels."""
        numbered = self.pack is None or (self.pack.numbered and len(self.beds) > 1)
        return self.beds.index(level) + 1 if numbered and level in self.beds else None

    def stars(self) -> list[int]:
        """The best stars for each bed, in order."""
        return self._profile.stars(self.beds)

    def unlocked(self, level: str) -> bool:
        """Whether the level may be played. One that is not on the trail always may, and so may one that has
        been won.
        """
        if level not in self.beds:
            return True
        place = self.beds.index(level)
        if not (self.in_turn and place):
            return self.open
        return self._passed(self.beds[place - 1]) or self._won(level)

    def _won(self, bed: str) -> bool:
        """Stars do not settle it, since a pack may hold a level that gives none."""
        record = self._profile.record(bed)
        return record.stars > 0 or (self.pack is not None and record.games > 0 and self._profile.has_won(bed))

    def _passed(self, bed: str) -> bool:
        return self._won(bed) or (self._profile.losses(bed) >= LOSSES_TO_PASS and self.unlocked(bed))

    def bed_after(self, level: str) -> str | None:
        """The next bed, if it is unlocked."""
        later = self.beds[self.beds.index(level) + 1 :] if level in self.beds else ()
        return later[0] if later and self.unlocked(later[0]) else None

    def reached(self) -> str:
        """The furthest bed that the player has come to: the first that has not unlocked the one after it."""
        return next((bed for bed in self.beds if not self._passed(bed)), self.beds[-1])

    def next_to_play(self) -> str:
        """The furthest bed reached or, once the last is won, the first of those with the fewest stars."""
        stars, reached = self.stars(), self.reached()
        return self.beds[stars.index(min(stars))] if stars[self.beds.index(reached)] else reached
