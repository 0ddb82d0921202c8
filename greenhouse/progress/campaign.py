"""Which beds are open, going by the profile."""

from collections import Counter
from collections.abc import Iterable

from greenhouse.levels.library import shipped_names
from greenhouse.model.declarations import Booster
from greenhouse.storage.profile import Profile


def beds() -> tuple[str, ...]:
    return shipped_names("garden")


def bed_number(level: str) -> int | None:
    """From 1. None outside the campaign."""
    return beds().index(level) + 1 if level in beds() else None


def unlocked(profile: Profile, level: str) -> bool:
    """Anything outside the campaign is always open."""
    return level not in beds()[1:] or profile.record(beds()[beds().index(level) - 1]).stars > 0


def bed_after(profile: Profile, level: str) -> str | None:
    """The next bed, if it is open."""
    later = beds()[beds().index(level) + 1 :] if level in beds() else ()
    return later[0] if later and unlocked(profile, later[0]) else None


def first_unwon(profile: Profile) -> str:
    return next((bed for bed in beds() if not profile.record(bed).stars), beds()[-1])


def stars_earned(profile: Profile) -> int:
    return sum(profile.record(bed).stars for bed in beds())


def boosters_won(profile: Profile, boosters: Iterable[Booster], stars_before: int) -> list[Booster]:
    stars = stars_earned(profile)
    return [booster for booster in boosters if stars // booster.stars > stars_before // booster.stars]


def boosters_in_hand(profile: Profile, boosters: Iterable[Booster], but_for: str) -> dict[str, int]:
    """Earned, less those used in any game that is finished or in progress, but for the one on this level."""
    stars = stars_earned(profile)
    used = Counter({name: total for name, (total, _) in profile.totals("garden").items()})
    for level, figures in profile.figures_in_progress().items():
        used.update(figures if level != but_for else {})
    return {booster.name: stars // booster.stars - used[f"boost.{booster.name}"] for booster in boosters}
