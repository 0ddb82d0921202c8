"""Stars, repairs, the notebook, the occasions and the front door."""

from itertools import combinations
from random import Random

import pytest

from greenhouse.art.botany import species
from greenhouse.catalog import BUILT_IN
from greenhouse.files.shipped import shipped_table
from greenhouse.modes.garden.restoration import Restoration
from greenhouse.modes.garden.wing_map import WingMap
from greenhouse.modes.garden.wings import wings
from greenhouse.progress.achievements import achievements, earned
from greenhouse.sound.effects import REPAIR
from greenhouse.storage.profile import Profile
from greenhouse.storage.transfer import export_profile, import_profile, read_profile, reset_profile
from greenhouse.ui.widgets.beds import BedSpot
from tools.driver import Driver
from tools.samples import award, recorded_wins

GLASSHOUSE, FERNERY, WATER_HOUSE, ORANGERY = wings()


def with_stars(stars, size=(1280, 800)):
    """A player who has been shown every occasion so far."""
    driver = Driver(size)
    award(driver.services.profile, stars)
    for wing in wings()[: len(stars) // 12]:
        driver.services.profile.first_time(f"finished.{wing.scene}")
    driver.shell.screens.refresh()
    return driver


def on_the_map(stars, wing=GLASSHOUSE, size=(1280, 800)):
    driver = with_stars(stars, size)
    driver.shell.screens.push(WingMap(driver.services, wing))
    return driver


def buy(driver, title, style="Do it"):
    driver.press(title)
    driver.press(style)
    driver.run(3)


def facts(driver):
    return driver.shell.scenery().setting.facts


def buy_all_that_can_be(services, dice):
    while offers := [(wing, repair) for wing in wings() for repair in Restoration(services).affordable(wing)]:
        assert Restoration(services).make(*dice.choice(offers))


@pytest.mark.parametrize("wing", wings(), ids=lambda wing: wing.scene)
def test_two_stars_a_bed_pay_for_the_repairs_and_the_third_for_the_ornaments(wing):
    assert sum(repair.cost for repair in wing.essentials) == 2 * len(wing.beds)
    assert sum(repair.cost for repair in wing.repairs) == 3 * len(wing.beds)
    assert sum(len(repair.styles) > 1 for repair in wing.essentials) >= 2
    assert len(shipped_table("notebook")[wing.scene]) == len(wing.essentials)
    assert set(wing.hard) <= set(wing.beds) and len(species()) == wings()[-1].beds[-1]


@pytest.mark.parametrize("stars", [[2] * 48, [3] * 12 + [2] * 36, [2, 3] * 24, [3] * 48], ids=str)
def test_in_any_order_two_stars_a_bed_restore_every_wing_and_take_nothing_else(stars):
    services = with_stars(stars).services

    def rewards():
        boosters = services.campaign.boosters_in_hand(BUILT_IN.boosters, ())
        return services.campaign.stars(), boosters, [earned(services.profile, one) for one in achievements()]

    before = rewards()
    buy_all_that_can_be(services, Random(sum(stars)))
    restoration = Restoration(services)
    assert all(map(restoration.is_restored, wings())) and rewards() == before
    ornaments = sum(repair.ornament for wing in wings() for repair in restoration.made(wing))
    assert ornaments == sum((restoration.earned(wing) - 24) // 4 for wing in wings())


def test_what_cannot_be_bought_says_why_and_is_not():
    services = with_stars([1] * 24).services
    for wing, name, reason in (
        (ORANGERY, "borders", "when bed 36 is won"),
        (WATER_HOUSE, "fish", "First: Seal and fill the basin"),
        (GLASSHOUSE, "cat", "28 stars"),
    ):
        repair = next(repair for repair in wing.repairs if repair.name == name)
        assert reason in Restoration(services).obstacle(wing, repair)
        assert not Restoration(services).make(wing, repair)
    assert services.profile.repairs() == {}


def test_a_repair_is_heard_and_spreads_from_where_it_is_and_is_there_next_time():
    driver, heard = on_the_map([3]), []
    driver.services.feedback.speaker = lambda sound, rise, volume: heard.append(sound)
    tag = driver.control("Light the stove").rect
    driver.press("Light the stove")
    driver.press("Do it")
    driver.run(0.2)
    assert facts(driver) == set() and REPAIR in heard and tag.holds(*driver.top.reveal().origin)
    driver.run(3)
    assert facts(driver) == {"stove"} and "2 to spend, of 3 earned" in driver.texts()
    driver.shell.close()
    again = Driver()
    again.play("garden/02")
    assert facts(again) == {"stove"} and not again.shell.scenery().on_show


def test_presses_during_a_repair_skip_it_and_open_nothing():
    driver = on_the_map([3, 3])
    bed, tag = (driver.control(name).rect.centre for name in ("garden/01", "Raise the east staging"))
    driver.press("Light the stove")
    driver.keys("enter", "enter", "enter")
    driver.click(*bed)
    driver.click(*tag)
    assert driver.screen == "WingMap" and facts(driver) == set()
    driver.run(1.2)
    driver.keys("enter")
    driver.run(0.1)
    assert driver.top.reveal().origin is None and driver.top.focus.name == "A new page of the notebook"


def test_under_reduced_motion_a_repair_only_fades_in():
    driver = on_the_map([3])
    driver.services.change_settings(reduced_motion=True)
    driver.press("Light the stove")
    driver.press("Do it")
    assert driver.top.reveal().origin is None


def test_a_style_is_chosen_and_later_changed_for_nothing():
    driver = on_the_map([2])
    buy(driver, "Light the lanterns", "Rose glass")
    assert "lanterns.rose" in facts(driver)
    driver.press("Repairs")
    buy(driver, "Change", "Amber glass")
    assert driver.screen == "WingMap" and facts(driver) == {"lanterns", "lanterns.amber"}
    assert Restoration(driver.services).to_spend == 0


def test_with_too_few_stars_the_map_names_the_next_thing_and_sells_nothing():
    driver = on_the_map([])
    assert "Light the stove: 1 star to go" in driver.texts()
    driver.press("Light the stove")
    assert "Earn 1 star more" in driver.texts() and [control.name for control in driver.top.controls()] == [
        "Back"
    ]


def test_stars_that_another_window_has_spent_cannot_be_spent_again():
    driver = on_the_map([2])
    driver.press("Pull down the bindweed")
    buy(on_the_map([2]), "Light the stove")
    driver.press("Do it")
    assert list(driver.services.profile.repairs()) == ["glasshouse/stove"]


def test_repairs_travel_in_an_export_where_the_later_style_stays(tmp_path):
    services, other = with_stars([3]).services, Profile(print, folder=tmp_path / "other")
    other.keep_repair("glasshouse/bindweed", "")
    other.keep_repair("glasshouse/lanterns", "amber")
    services.profile.keep_repair("glasshouse/lanterns", "rose")
    for source, target in ((other, services.profile), (services.profile, other)):
        export_profile(source, tmp_path / "export.json")
        import_profile(target, read_profile(tmp_path / "export.json"))
        assert target.repairs() == {"glasshouse/bindweed": "", "glasshouse/lanterns": "rose"}
    assert Restoration(services).to_spend == 0
    reset_profile(other)
    assert other.repairs() == {}
    other.close()


def test_pages_are_found_in_the_storys_order_and_wait_to_be_read():
    driver, pages = on_the_map([3, 3]), shipped_table("notebook")["glasshouse"]
    buy(driver, "Raise the west staging")
    buy(driver, "Light the stove")
    assert driver.screen == "WingMap"
    driver.press("A new page of the notebook")
    assert pages[0] in driver.texts()
    driver.keys("enter")
    assert pages[1] in driver.texts()
    driver.keys("enter")
    driver.press("Almanac")
    driver.press("The keeper's notebook")
    assert pages[0] in driver.texts()


def test_the_last_repair_is_an_occasion_once_even_if_the_player_left_during_it():
    driver = on_the_map([2] * 12)
    for repair in GLASSHOUSE.essentials:
        driver.run(3)
        driver.press(repair.title)
        driver.press(repair.styles[0].title if repair.styles else "Do it")
    driver.keys("escape")
    for expected in ("WingRestored", "WingMap"):
        driver.shell.screens.home()
        driver.shell.screens.push(WingMap(driver.services, GLASSHOUSE))
        driver.run(0.1)
        assert driver.screen == expected


def win(driver, bed):
    driver.play(bed)
    driver.make(recorded_wins()[bed][1])


def test_a_win_offers_a_repair_but_the_next_bed_needs_none():
    driver = Driver()
    win(driver, "garden/01")
    assert driver.top.focus.name == "Next bed" and driver.services.campaign.unlocked("garden/02")
    driver.press("Spend stars on a repair")
    assert [type(screen).__name__ for screen in driver.shell.screens.stack] == ["MainMenu", "WingMap"]


def test_finishing_a_wing_is_an_occasion_the_first_time():
    driver = with_stars([1] * 11)
    win(driver, "garden/12")
    driver.keys("escape")
    assert "The Glasshouse: every bed in flower" in driver.texts()
    driver.keys("enter")
    driver.run(1)
    assert (driver.top.wing, driver.top.focus.name) == (FERNERY, "garden/13")
    win(driver, "garden/12")
    assert driver.top.focus.name == "Next bed"


def test_bed_48_brings_the_dawn_and_the_credits_and_the_menu_keeps_the_morning():
    driver, read = with_stars([1] * 47), ""
    assert "night" in facts(driver)
    win(driver, "garden/48")
    driver.press("Stay for the dawn")
    assert "night" in facts(driver) and driver.shell.music().theme == "dawn"
    for _ in range(60):
        read += driver.texts()
        driver.run(2, 0.1)
    assert "morning" in facts(driver) and read.index("I stayed.") < read.index("Thank you for playing")
    driver.press("Into the morning")
    assert driver.screen == "MainMenu" and "morning" in facts(driver) and "morning" in facts(Driver())
    assert driver.top.focus.name == "Mend The Glasshouse"


def test_a_campaign_won_before_there_was_an_ending_is_offered_it():
    award(Driver().services.profile, [1] * 48)
    driver = Driver()
    driver.keys("enter")
    assert driver.screen == "Dawn"


def test_the_main_action_says_where_it_leads_and_the_picture_is_the_players_own():
    driver = with_stars([1] * 7)
    assert driver.top.focus.name == "Bed 8: Glasshouse Row"
    driver.press("Map and repairs")
    buy(driver, "Light the stove")
    driver.keys("escape")
    assert "glasshouse/stove" in facts(driver)
    driver.press("Bed 8: Glasshouse Row")
    assert driver.shell.screens.visible()[0].level.origin == "garden/08"


@pytest.mark.parametrize(
    "size", [(800, 600), (600, 600), (600, 1000), (1280, 800), (2560, 1080), (3840, 2160)]
)
@pytest.mark.parametrize("text_size", [100, 200])
def test_on_every_map_a_click_on_a_bed_or_a_tag_reaches_it(size, text_size):
    driver = with_stars([3] * 47, size)
    driver.services.change_settings(text_size=text_size)
    driver.services.profile.keep_repair("water_house/basin", "")
    for wing in wings():
        driver.shell.screens.push(screen := WingMap(driver.services, wing))
        beds = [control for control in screen.controls() if isinstance(control, BedSpot)]
        assert [bed.number for bed in beds if bed.hard] == list(wing.hard)
        assert [
            control.name
            for control in screen.controls()
            if screen.root.at(*control.rect.centre) is not control
        ] == []
        others = [control.rect for control in screen.controls() if control not in beds]
        assert not any(min(one.within(other)[2:]) > 0 for one, other in combinations(others, 2))


def test_the_music_follows_the_place_tightens_over_five_moves_and_resolves():
    driver = with_stars([1] * 12)
    assert driver.shell.music().theme == "menu"
    driver.press("Map and repairs")
    assert driver.shell.music().theme == "fernery"
    game, tensions = driver.play("garden/12").game, {}
    while game.outcome == "playing":
        tensions[game.moves_left] = driver.shell.music().tension
        driver.top.gesture.offer(game.legal_moves()[0])
        driver.top.board.hurry()
    assert [round(tensions[left], 1) for left in range(7, 0, -1)] == [0, 0, 0.2, 0.4, 0.6, 0.8, 1]
    assert not driver.shell.music().won
    win(driver, "garden/01")
    assert driver.shell.music().won
    for level, theme in (("weave/endless", "weave"), ("pills/week", "pills"), ("garden/30", "water_house")):
        driver.play(level)
        assert driver.shell.music().theme == theme and theme in shipped_table("music")["themes"]
