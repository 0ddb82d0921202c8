"""What the player's stars have mended, and what they could. Nothing here gates a bed or takes a star away."""

from greenhouse.art.scenes.plan import plan_of
from greenhouse.art.scenes.setting import Setting
from greenhouse.language.words import translate, words
from greenhouse.modes.garden.wings import Repair, Wing, wings
from greenhouse.ui.services import Services


class Restoration:
    """As the profile stood when this was made."""

    def __init__(self, services: Services) -> None:
        self._profile, self._campaign = services.profile, services.campaign
        self._stars, self._styles = services.campaign.stars(), services.profile.repairs()
        self.total = sum(self._stars)
        self.to_earn = 3 * len(self._stars) - self.total
        spent = sum(repair.cost for wing in wings() for repair in self.made(wing))
        # Two profiles that spent the same stars differently may be merged. Both sets of repairs then stay.
        self.to_spend = max(0, self.total - spent)

    def earned(self, wing: Wing) -> int:
        return sum(self._stars[bed - 1] for bed in wing.beds)

    def tally(self, wing: Wing) -> str:
        """The wing's stars out of all that it has to give, in words."""
        return words("map.stars", earned=self.earned(wing), total=3 * len(wing.beds))

    def is_open(self, wing: Wing) -> bool:
        first = wing.beds[0] - 1
        return any(self._stars[first:]) or self._campaign.unlocked(self._campaign.beds[first])

    def is_finished(self, wing: Wing) -> bool:
        return self._stars[wing.beds[-1] - 1] > 0

    def is_restored(self, wing: Wing) -> bool:
        return self.mended(wing) == len(wing.essentials)

    def made(self, wing: Wing) -> list[Repair]:
        return [repair for repair in wing.repairs if wing.key(repair) in self._styles]

    def mended(self, wing: Wing) -> int:
        return sum(not repair.ornament for repair in self.made(wing))

    def style(self, wing: Wing, repair: Repair) -> str:
        """The first, unless another has been chosen."""
        names = [style.name for style in repair.styles]
        chosen = self._styles.get(wing.key(repair), "")
        return chosen if chosen in names else next(iter(names), "")

    def on_offer(self, wing: Wing) -> list[Repair]:
        """Those that want nothing but stars, the cheapest first."""
        made = self.made(wing)
        ready = (repair for repair in wing.repairs if repair not in made and not self._missing(wing, repair))
        return sorted(ready, key=lambda repair: repair.cost)

    def affordable(self, wing: Wing) -> list[Repair]:
        return [repair for repair in self.on_offer(wing) if repair.cost <= self.to_spend]

    def wing_to_mend(self) -> Wing | None:
        """The first in which something can be bought."""
        return next(filter(self.affordable, wings()), None)

    def obstacle(self, wing: Wing, repair: Repair) -> str:
        """Why it cannot be made now, in words. Its style may always be changed."""
        if repair in self.made(wing):
            return ""
        short = repair.cost - self.to_spend
        return self._missing(wing, repair) or (words("repair.short", stars=stars(short)) if short > 0 else "")

    def _missing(self, wing: Wing, repair: Repair) -> str:
        first = next((other for other in wing.repairs if other.name == repair.after), None)
        if not self.is_open(wing):
            return words("shelf.shut", number=wing.beds[0] - 1)
        if first and first not in self.made(wing):
            return words("repair.after", first=translate(first.title))
        if repair.ornament and (not self.is_restored(wing) or self.earned(wing) < repair.earned):
            return words("repair.ornament", stars=repair.earned)
        return ""

    def make(self, wing: Wing, repair: Repair, style: str = "") -> bool:
        """Buy it, or change its style. Says whether that could be done."""
        if possible := not self.obstacle(wing, repair):
            self._profile.keep_repair(wing.key(repair), style)
        return possible

    def setting(self, wing: Wing, trying: Repair | None = None, style: str = "") -> Setting:
        """The wing as it is, or as it would be with one more repair or another style."""
        styles = {repair: self.style(wing, repair) for repair in self.made(wing)}
        if trying:
            styles[trying] = style or self.style(wing, trying)
        facts = {repair.name for repair in styles}
        facts |= {f"{repair.name}.{styles[repair]}" for repair in styles if repair.styles}
        share = len(styles.keys() & wing.essentials) / len(wing.essentials)
        lights = plan_of(wing.scene).lights
        return Setting(wing.scene, frozenset(facts), lights["ruined"].towards(lights["restored"], share))

    def house(self, time: str) -> Setting:
        """At one of the times for which its scene has a light."""
        facts = {wing.key(repair) for wing in wings() for repair in self.made(wing) if not repair.ornament}
        return Setting(
            "house",
            frozenset({*facts, "night" if time == "night" else "morning"}),
            plan_of("house").lights[time],
        )


def stars(count: int) -> str:
    return words("repair.stars", count=count)
