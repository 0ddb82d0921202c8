"""Which beds are open, going by the profile."""

from greenhouse.levels.library import shipped_names
from greenhouse.storage.profile import Profile


def beds() -> tuple[str, ...]:
    return shipped_names("garden")


def unlocked(profile: Profile, level: str) -> bool:
    """Anything outside the campaign is always open."""
    return level not in beds()[1:] or profile.record(beds()[beds().index(level) - 1]).stars > 0


def bed_after(profile: Profile, level: str) -> str | None:
    """The next bed, if it is open."""
    later = beds()[beds().index(level) + 1 :] if level in beds() else ()
    return later[0] if later and unlocked(profile, later[0]) else None


def first_unwon(profile: Profile) -> str:
    return next((bed for bed in beds() if not profile.record(bed).stars), beds()[-1])
