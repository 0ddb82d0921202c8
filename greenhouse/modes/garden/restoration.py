"""Spending stars on repairs. No repair is needed to unlock a bed, and spending never lowers a bed's stars."""

from greenhouse.art.scenes.plan import plan_of
from greenhouse.art.scenes.setting import Setting
from greenhouse.language.words import translate, words
from greenhouse.modes.garden.wings import Repair, Wing, wings
from greenhouse.ui.services import Services


class Restoration:
    """A snapshot of the player's stars and repairs: what is made, what can be bought, and how each wing looks."""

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
        """Whether the wing's last bed has been won."""
        return self._stars[wing.beds[-1] - 1] > 0

    def is_restored(self, wing: Wing) -> bool:
        """Whether all of the wing's repairs, apart from its ornaments, are made."""
        return self.mended(wing) == len(wing.essentials)

    def made(self, wing: Wing) -> list[Repair]:
        return [repair for repair in wing.repairs if wing.key(repair) in self._styles]

    def mended(self, wing: Wing) -> int:
        """How many of the wing's repairs are made, not counting ornaments."""
        return sum(not repair.ornament for repair in self.made(wing))

    def style(self, wing: Wing, repair: Repair) -> str:
        """The style that the player chose for a repair, or else its first."""
        names = [style.name for style in repair.styles]
        chosen = self._styles.get(wing.key(repair), "")
        return chosen if chosen in names else next(iter(names), "")

    def on_offer(self, wing: Wing) -> list[Repair]:
        """The repairs that wait for nothing but stars, the cheapest first."""
        made = self.made(wing)
        ready = (repair for repair in wing.repairs if repair not in made and not self._missing(wing, repair))
        return sorted(ready, key=lambda repair: repair.cost)

    def affordable(self, wing: Wing) -> list[Repair]:
        return [repair for repair in self.on_offer(wing) if repair.cost <= self.to_spend]

    def wing_to_mend(self) -> Wing | None:
        """The first wing in which the player can afford a repair."""
        return next(filter(self.affordable, wings()), None)

    def obstacle(self, wing: Wing, repair: Repair) -> str:
        """Why a repair cannot be bought now, in words. It is empty if it can be, or if it is made already."""
        if repair in self.made(wing):
            return ""
        short = repair.cost - self.to_spend
        return self._missing(wing, repair) or (words("repair.short", stars=stars(short)) if short > 0 else "")

    def _missing(self, wing: Wing, repair: Repair) -> str:
        """What a repair waits for, in words, apart from its price."""
        first = next((other for other in wing.repairs if other.name == repair.after), None)
        if not self.is_open(wing):
            return words("shelf.shut", number=wing.beds[0] - 1)
        if first and first not in self.made(wing):
            return words("repair.after", first=translate(first.title))
        if repair.ornament and (not self.is_restored(wing) or self.earned(wing) < repair.earned):
            return words("repair.ornament", stars=repair.earned)
        return ""

    def make(self, wing: Wing, repair: Repair, style: str = "") -> bool:
        """Buy a repair, or change its style. Returns whether that could be done."""
        if possible := not self.obstacle(wing, repair):
            self._profile.keep_repair(wing.key(repair), style)
        return possible

    def setting(self, wing: Wing, trying: Repair | None = None, style: str = "") -> Setting:
        """The wing's scenery as it is, or as it would be with one more repair or another style."""
        styles = {repair: self.style(wing, repair) for repair in self.made(wing)}
        if trying:
            styles[trying] = style or self.style(wing, trying)
        facts = {repair.name for repair in styles}
        facts |= {f"{repair.name}.{styles[repair]}" for repair in styles if repair.styles}
        share = len(styles.keys() & wing.essentials) / len(wing.essentials)
        lights = plan_of(wing.scene).lights
        return Setting(wing.scene, frozenset(facts), lights["ruined"].towards(lights["restored"], share))

    def house(self, time: str) -> Setting:
        """The scenery of the whole house from outside, at "night", "daybreak" or "morning"."""
        facts = {wing.key(repair) for wing in wings() for repair in self.made(wing) if not repair.ornament}
        return Setting(
            "house",
            frozenset({*facts, "night" if time == "night" else "morning"}),
            plan_of("house").lights[time],
        )


def stars(count: int) -> str:
    return words("repair.stars", count=count)
