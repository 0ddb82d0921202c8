"""Dialogs about grafts: those that the player holds, and the almanac of all that they have seen."""

from collections.abc import Iterable
from itertools import groupby

from greenhouse.art.medallions import EMPTY_MEDALLION, medallion
from greenhouse.ecs import World
from greenhouse.language.words import translate, words, words_or
from greenhouse.model import Catalog, Graft, Level
from greenhouse.modes.year.seasons import month_name, weather_line
from greenhouse.modes.year.state import MONTHS, Year, climate_of, forecast, weather_in
from greenhouse.storage.profile import Profile
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Captioned, Column, Divider, Label, Row, Spacer, Title, Widget


def mark_seen(profile: Profile, names: Iterable[str]) -> None:
    for name in names:
        profile.first_time(f"graft.{name}")


def family_title(graft: Graft) -> str:
    return words_or(f"family.{graft.family}", graft.family.capitalize()) or words("year.no_family")


def graft_entry(graft: Graft, catalog: Catalog, title: str = "") -> Widget:
    lines = Column(
        Label(title or translate(graft.title), theme.STRONG, align=0),
        Label(translate(graft.rule), theme.SMALL, align=0),
        gap=0,
    )
    return Captioned(medallion(graft, catalog), lines, 48)


def weather_entries(world: World, month: int) -> list[Widget]:
    """A row for that month's weather, if it has any, and one for the next that is forecast."""
    year, catalog = world[Year], world[Level].catalog
    known = dict.fromkeys(((month, weather_in(year, month)), forecast(year) or (0, None)))
    return [
        graft_entry(catalog.grafts[name], catalog, weather_line(catalog.grafts[name], when))
        for when, name in known
        if name
    ]


class HeldGrafts(Dialog):
    """A dialog with the grafts in force, the weather, and the harvests still to come."""

    width = 620

    def __init__(self, services: Services, world: World) -> None:
        super().__init__(services)
        self._world = world

    def body(self) -> list[Widget | None]:
        year, catalog = self._world[Year], self._world[Level].catalog
        harvests = climate_of(self._world).harvests
        ahead = [
            words("year.asks", month=month_name(month), points=harvests[month - 1])
            for month in range(year.month, MONTHS + 1)
        ]
        return [
            Title(words("year.yours")),
            *(graft_entry(catalog.grafts[name], catalog) for name in year.held),
            None if year.held else Label(words("year.none_yet")),
            Divider(),
            *weather_entries(self._world, year.month),
            Row(*(Label(line, theme.SMALL) for line in ahead), least=170, gap=2),
        ]


class GraftAlmanac(Dialog):
    """A dialog with every graft, by family. Those that the player has never seen are left blank."""

    width = 820

    def body(self) -> list[Widget | None]:
        catalog, profile = self.services.catalog.for_mode("year"), self.services.profile
        families = list(dict.fromkeys(graft.family for graft in catalog.grafts.values()))
        grafts = sorted(catalog.grafts.values(), key=lambda graft: families.index(graft.family))
        met = [graft for graft in grafts if profile.has_seen(f"graft.{graft.name}")]
        sections: list[Widget | None] = [
            Title(words("year.almanac")),
            Label(words("year.met", count=len(met), total=len(grafts)), theme.SMALL),
        ]
        for _, group in groupby(grafts, lambda graft: graft.family):
            members = list(group)
            entries = (
                graft_entry(graft, catalog)
                if graft in met
                else Captioned(EMPTY_MEDALLION, Label(words("year.unmet"), theme.SMALL, align=0), 48)
                for graft in members
            )
            in_pairs = Row(*entries, Spacer(0) if len(members) % 2 else None, least=300)
            sections += Label(family_title(members[0]), theme.HEADING), in_pairs
        return sections
