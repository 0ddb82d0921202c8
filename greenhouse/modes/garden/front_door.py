"""Garden's part of the main menu: its background, its main button, and the cards for the map and the Walled
Garden.
"""

from functools import partial

from greenhouse.art.pieces import sample_picture
from greenhouse.art.pots import potted_plant
from greenhouse.language.words import translate, words
from greenhouse.levels.packs import pack_title, shipped_pack
from greenhouse.levels.shelf import named_listing
from greenhouse.modes.garden.celebrations import celebrate, uncelebrated
from greenhouse.modes.garden.restoration import Restoration, stars
from greenhouse.modes.garden.wing_map import WingMap
from greenhouse.modes.garden.wings import Wing, wing_of, wings
from greenhouse.progress.trail import Trail
from greenhouse.ui.services import Services
from greenhouse.ui.ways import FrontDoor, WayIn

ON_THE_CARD = (12, 4, 8)
"""The beds whose plants are on the map's card."""
WALLED_GARDEN, WALLED_PIECES, BRICK = "walled", ("beehive", "shell", "pumpkin"), "#9a5a3c"


def to_the_map(services: Services, wing: Wing | None = None) -> None:
    """Open the map, from any screen. If a wing has just been finished, its celebration comes first."""
    services.screens.home()
    services.screens.push(WingMap(services, wing))
    if finished := uncelebrated(services, Restoration(services)):
        celebrate(services, finished)


def map_card(services: Services) -> WayIn:
    restoration = Restoration(services)
    spendable = restoration.wing_to_mend() is not None
    plants = tuple(potted_plant(bed, 3) for bed in ON_THE_CARD)
    return WayIn(
        words("menu.map"),
        partial(to_the_map, services),
        pictures=plants,
        stars=restoration.to_spend * spendable,
    )


def _walled_garden(services: Services) -> Trail | None:
    """The Walled Garden's trail, or None until the ending has been seen."""
    restoration = Restoration(services)
    # Asked first, so that a launch need not read the pack's files.
    if not restoration.is_finished(wings()[-1]) or uncelebrated(services, restoration):
        return None
    pack = shipped_pack(WALLED_GARDEN, services.catalog)
    trail = pack and Trail.through(pack, services.profile, services.catalog)
    return trail if trail and trail.open else None


def walled_card(services: Services) -> list[WayIn]:
    if not ((trail := _walled_garden(services)) and (pack := trail.pack)):
        return []
    pictures = tuple(sample_picture(services.catalog[name], services.catalog) for name in WALLED_PIECES)
    shelf = services.screens.to("shelf", pack, Restoration(services).house("morning"))
    return [WayIn(pack_title(pack), shelf, pictures=pictures, colour=BRICK)]


def front_door(services: Services) -> FrontDoor:
    """The main button leads to the next bed; and after the last, to the ending, the repairs or the Walled
    Garden.
    """
    restoration, campaign = Restoration(services), services.campaign
    morning = restoration.is_finished(wings()[-1])
    bed = campaign.next_to_play()
    number = campaign.number(bed)

    def play() -> None:
        services.screens.push(WingMap(services, wing_of(number)))
        services.screens.go("level", bed)

    title = words("menu.bed", number=number, name=translate(named_listing(bed, services.catalog).name))
    way_on = WayIn(
        title, play, words("menu.again" if morning else "menu.in_wing", wing=translate(wing_of(number).name))
    )
    if (finished := uncelebrated(services, restoration)) == wings()[-1]:
        way_on = WayIn(words("occasion.dawn"), partial(to_the_map, services), words("menu.all_won"))
        morning = False
    elif morning and (shabby := restoration.wing_to_mend()):
        spare = words("map.to_spend", stars=stars(restoration.to_spend))
        way_on = WayIn(
            words("menu.mend", wing=translate(shabby.name)), partial(to_the_map, services, shabby), spare
        )
    elif morning and (trail := _walled_garden(services)) and not all(trail.stars()):
        way_on = walled_card(services)[0]._replace(line=words("menu.walled"))
    return FrontDoor(
        way_on,
        restoration.house("morning" if morning else "night"),
        "dawn" if morning else "menu",
        words("menu.good_morning" if morning else "menu.tagline"),
        restoration.setting(finished or wing_of(number)),
    )
