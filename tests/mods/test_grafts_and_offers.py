import pytest
from typer.testing import CliRunner

from greenhouse import Game, Pick, catalog_with, load_level, load_mods, parse_level
from greenhouse.cli.commands import app
from greenhouse.formats.replays import first_difference
from greenhouse.modding import Graft, Mod, Mode, MovesLeft, Offer, Picked, System, deal_opening, graft
from tests.manual import examples
from tests.mods.writing import HEAD, errors
from tools.driver import Driver
from tools.samples import level_text


def with_graft(parts, name="it"):
    return f"{HEAD}MOD = Mod(name='it', version='1', api=1, grafts=[Graft(name='{name}', title='It', {parts})])\n"


def test_the_manuals_graft_passes_the_mod_test_and_joins_the_year_but_no_bed(write, monkeypatch):
    monkeypatch.setattr("greenhouse.workshop.mod_test.GAMES", [("random", 1)])
    write("corners.py", examples("modding-grafts.md")[0])
    done = CliRunner().invoke(app, ["mods", "test", "corners"])
    assert done.exit_code == 0 and "the graft corner_post: ok" in done.output, done.output
    catalog = load_mods()
    assert "corner_post" in load_level("garden/year", catalog).options["climate"].grafts
    assert not load_level("garden/01", catalog).catalog.mods


@pytest.mark.parametrize(
    ("parts", "complaint"),
    [
        ("on_clear=lambda world: 5", "a Deed, or None"),
        ("on_move=lambda world: Deed([(0, 0)])", "mask_of"),
        ("amend=lambda level: level.changed(colours=['rubby'])", 'did you mean "ruby"'),
        ("amend=lambda level: None", "level.changed"),
        ("on_match=lambda world: Deed(times=2)", "use on_clear"),
        ("amend=lambda level: level.changed(cells=0)", "that stay open"),
        ("amend=lambda level: level.changed(colours=['ruby'])", "3 or more colours"),
        ("shows=lambda world: 1 / 0", "ZeroDivisionError"),
        ("paint=lambda pen: pen.nothing()", "cannot be drawn"),
        ("family='weather', on_start=lambda world: 1 / 0", "ZeroDivisionError"),
    ],
)
def test_the_mod_test_finds_a_slip_in_a_graft(write, monkeypatch, parts, complaint):
    monkeypatch.setattr("greenhouse.workshop.mod_test.GAMES", [("random", 1)])
    write("it.py", with_graft(parts))
    done = CliRunner().invoke(app, ["mods", "test", "it"])
    assert done.exit_code == 1 and complaint in done.output, done.output


def test_a_graft_cannot_take_the_name_of_another(write):
    write("it.py", with_graft("", "lens"))
    assert 'the graft "lens" is used by both' in errors()["it"]


def test_an_option_must_be_able_to_stand_in_a_replay():
    with pytest.raises(ValueError, match="small letters"):
        Offer(["Two words"])


def open_with_a_choice(world):
    deal_opening(world)
    world.put(Offer(["more_moves", "small_bed"]))


def chosen(world):
    for event in world.events(Picked):
        if event.option == "more_moves":
            world.put(MovesLeft(99))
        else:
            graft(world, "small")


SMALL = Graft(name="small", title="Small", amend=lambda level: level.changed(cells=level.cells & ~1))
GAME = Mode(name="choosy", open=open_with_a_choice, systems=[System(chosen, "pick", "act")], grafts=[SMALL])
MOD = Mod(name="choosy", version="1", api=1, modes=[GAME])


def test_a_mods_game_can_make_an_offer_and_has_a_card_for_it():
    catalog = catalog_with(MOD)
    level = parse_level(level_text(keys='mode = "choosy"'), catalog)
    assert Game(level).legal_moves() == [Pick("more_moves"), Pick("small_bed")]
    driver = Driver()
    driver.services.catalog = catalog
    play = driver.play(level)
    driver.run(1)
    driver.press("Small bed")
    driver.settle()
    assert play.game.layers()["pieces"][0].startswith("#")
    assert first_difference(play.session.replay(), catalog) is None
    play.undo()
    driver.run(1)
    assert driver.screen == "OfferCard" and not play.game.layers()["pieces"][0].startswith("#")
