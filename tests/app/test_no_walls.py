"""After a loss: a new deal, a way round, and a look at the board."""

import pytest

import greenhouse
from greenhouse.components.moves import Boost
from greenhouse.components.traits import Kind
from greenhouse.ecs import mask_of
from greenhouse.modes.garden.restoration import Restoration
from greenhouse.modes.garden.wings import wings
from greenhouse.progress.records import another_deal
from greenhouse.ui.screen import Pace
from tools.driver import Driver
from tools.samples import advance, award, level_text, session_on

OPENING = "r r a r / c j v p / j v p c / v p c j"
MATCH = greenhouse.Swap((0, 3), (0, 2))


@pytest.fixture
def driver():
    return Driver()


def lose(profile, bed):
    """With the last legal move each time, on the first deal where that loses."""
    for seed in range(20):
        session = session_on(profile, bed, seed=seed)
        while session.game.outcome == "playing":
            session.play(session.game.legal_moves()[-1])
        if session.game.outcome == "lost":
            profile.keep(session)
            return session
    raise AssertionError


def lost_card(driver, tmp_path, keys='goals = [{type = "moss", target = "all"}]', pieces=OPENING, moves=1):
    path = tmp_path / "bed.toml"
    path.write_text(level_text(pieces, keys, moves, ground="1 . . . / . . . . / . . . . / 2 . . 1"))
    play = driver.play(str(path))
    driver.make([MATCH])
    driver.run(1)
    assert driver.screen == "ResultCard" and play.game.outcome == "lost"
    return play


def test_retry_keeps_the_deal_and_a_new_deal_is_kept_from_then_on(driver, tmp_path):
    lost_card(driver, tmp_path)
    driver.press("Retry")
    assert driver.top.dealt_from == 1
    driver.make([MATCH])
    driver.run(1)
    driver.press("New deal")
    dealt = driver.top.dealt_from
    assert driver.screen == "PlayScreen" and dealt != 1 and driver.top.session.saved.ranked
    driver.keys("r")
    assert driver.top.dealt_from == dealt


def test_a_continued_game_restarts_with_its_own_deal(driver):
    session = session_on(driver.services.profile, "garden/03", moves=1, seed=77)
    driver.shell.screens.go("saved_game", session.saved.id)
    driver.top.restart()
    assert (driver.top.dealt_from, driver.top.session.saved.position) == (77, 0)


def test_a_new_deal_always_has_an_opening():
    cramped = greenhouse.parse_level(level_text(". . . / . # # / # # #"))
    for _ in range(20):
        assert greenhouse.Game(cramped, another_deal(cramped)).legal_moves()


def test_the_third_loss_opens_the_next_bed_and_the_card_says_so(driver):
    profile, campaign = driver.services.profile, driver.services.campaign
    award(profile, [1] * 11)
    for _ in range(2):
        lose(profile, "garden/12")
    assert not campaign.unlocked("garden/13") and not Restoration(driver.services).is_open(wings()[1])
    play = driver.play("garden/12")
    while play.game.outcome == "playing":
        driver.make(play.game.legal_moves()[-1:])
    driver.run(1)
    assert "The next bed is open" in driver.texts() and driver.top.focus.name == "Retry"
    assert campaign.next_to_play() == "garden/13" and Restoration(driver.services).is_open(wings()[1])
    driver.press("Next bed")
    while driver.screen != "PlayScreen":
        driver.keys("enter")
    assert driver.top.level.origin == "garden/13" and driver.top.session.saved.ranked
    assert campaign.stars()[11] == 0 and not campaign.unlocked("garden/14")


def test_a_loss_that_is_undone_does_not_count_and_nor_do_losses_on_a_shut_bed(driver):
    profile, campaign = driver.services.profile, driver.services.campaign
    award(profile, [1] * 11)
    *_, last = (lose(profile, "garden/12") for _ in range(3))
    last.undo()
    profile.keep(last)
    for _ in range(3):
        lose(profile, "garden/13")
    assert not campaign.unlocked("garden/13") and not campaign.unlocked("garden/14")


def test_once_the_last_bed_is_won_the_menu_offers_one_that_was_passed_by(driver):
    profile = driver.services.profile
    award(profile, [2] * 11 + [0] + [1] * 36)
    for _ in range(2):
        lose(profile, "garden/12")
    assert driver.services.campaign.next_to_play() == "garden/12"


@pytest.mark.parametrize(("undone", "gold"), [(False, True), (True, False)])
def test_a_booster_leaves_the_stars_gold_and_sets_no_best_score(driver, undone, gold):
    profile = driver.services.profile
    session = session_on(profile, "garden/01")
    if undone:
        advance(profile, session, 1)
        session.undo()
    session.play(Boost("trowel", ((4, 1),)))
    while session.game.outcome == "playing":
        advance(profile, session, 1)
    record = profile.record("garden/01")
    assert record.stars > 0 and (record.gold_stars, record.score) == (record.stars * gold, None)


def test_the_card_can_be_put_aside_to_see_what_was_left_and_brought_back(driver, tmp_path):
    play = lost_card(driver, tmp_path)
    driver.press("See the board")
    driver.run(3)
    assert driver.top is play and play.pace() != Pace.BUSY
    assert play.presenter.cause().cells == mask_of((3, 0), (3, 3))
    assert "Out of moves" in play.caption.text and "3 to go" in play.caption.text
    driver.keys("enter")
    assert driver.screen == "ResultCard"
    driver.run(1)
    driver.press("See the board")
    driver.keys("u")
    driver.run(1)
    assert driver.top is play and play.game.outcome == "playing" and "to go" not in play.caption.text


def test_a_blown_dandelion_is_marked_and_not_the_goals(driver, tmp_path):
    play = lost_card(driver, tmp_path, pieces=OPENING.replace("c j v p", "c j v pd1"), moves=5)
    cause = play.presenter.cause()
    assert (cause.line, cause.cells) == ("A dandelion has blown", mask_of((1, 3)))


@pytest.mark.parametrize("moss_too", [True, False])
def test_gems_to_collect_are_marked_only_if_nothing_else_was_missed(driver, tmp_path, moss_too):
    goals = (
        '{type = "collect", colour = "violet", target = 50}' + ', {type = "moss", target = "all"}' * moss_too
    )
    play = lost_card(driver, tmp_path, f"goals = [{goals}]")
    violets = play.game.world.where(Kind("violet"))
    assert violets and play.presenter.cause().cells == (mask_of((3, 0), (3, 3)) if moss_too else violets)


def test_the_second_loss_says_that_one_more_opens_the_next_bed(driver):
    award(driver.services.profile, [1] * 11)
    told = []
    for _ in range(2):
        play = driver.play("garden/12")
        while play.game.outcome == "playing":
            driver.make(play.game.legal_moves()[-1:])
        driver.run(1)
        told.append("One more loss" in driver.texts())
    assert told == [False, True]
