"""Beds in a row, and which of them are open, going by the profile."""

from collections.abc import Iterable

from greenhouse.files.paths import stored_path
from greenhouse.levels.packs import Pack
from greenhouse.levels.shelf import is_playable
from greenhouse.model import Catalog
from greenhouse.storage.profile import Profile

LOSSES_TO_PASS = 3


class Trail:
    def __init__(self, profile: Profile, beds: Iterable[str], pack: Pack | None = None) -> None:
        """The campaign has no pack."""
        self._profile, self.beds, self.pack = profile, tuple(beds), pack
        self.in_turn = pack is None or pack.in_turn

    @classmethod
    def through(cls, pack: Pack, profile: Profile, catalog: Catalog) -> "Trail":
        """A file that cannot be read is stepped over; and so, where it would bar the way, is one that cannot be played."""
        barring = pack.in_turn and pack.folder is not None
        beds = (bed for bed in pack.beds if (is_playable(bed, catalog) if barring else bed.readable))
        return cls(profile, (stored_path(bed.level) for bed in beds), pack)

    @property
    def open(self) -> bool:
        return not (self.pack and self.pack.opens_after) or self._won(self.pack.opens_after)

    def number(self, level: str) -> int | None:
        """From 1. None for a level that is not on it, or that goes by no number."""
        numbered = self.pack is None or (self.pack.numbered and len(self.beds) > 1)
        return self.beds.index(level) + 1 if numbered and level in self.beds else None

    def stars(self) -> list[int]:
        """For each bed."""
        return [self._profile.record(bed).stars for bed in self.beds]

    def unlocked(self, level: str) -> bool:
        """A level that is not on it is always open, and so is one that has been won."""
        if level not in self.beds:
            return True
        place = self.beds.index(level)
        if not (self.in_turn and place):
            return self.open
        return self._passed(self.beds[place - 1]) or self._won(level)

    def _won(self, bed: str) -> bool:
        """A pack may hold a level that has no stars to give."""
        record = self._profile.record(bed)
        return record.stars > 0 or (self.pack is not None and record.games > 0 and self._profile.has_won(bed))

    def _passed(self, bed: str) -> bool:
        return self._won(bed) or (self._profile.losses(bed) >= LOSSES_TO_PASS and self.unlocked(bed))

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
