"""Finding and loading mods, and surviving the broken ones."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from greenhouse import LevelError, hint, load_level
from greenhouse.art.pieces import piece_picture
from greenhouse.components.effects import BUILT_IN_EFFECTS
from greenhouse.effects.flourishes import EFFECTS
from greenhouse.files.command_line import command_line
from greenhouse.formats.replays import first_difference
from greenhouse.modding import Note, Shape, Sound
from greenhouse.mods.checks import ModError
from greenhouse.mods.loader import load_all, load_mods
from greenhouse.mods.starter import write_starter
from greenhouse.storage.settings import save_settings
from tests.mods.writing import HEAD, blocker, errors
from tests.support import command
from tools.driver import Driver
from tools.samples import level_text, state

EXAMPLES = {
    "frost": "rink",
    "ladybird": "luck",
    "onyx": "bouquets",
    "starflower": "steps",
    "toadstool": "ring",
}


def test_mods_load_in_a_fixed_order_from_files_packages_and_entry_points(write, tmp_path, monkeypatch):
    write("zed.py", blocker("zed"))
    write("pack/__init__.py", "from .inner import MOD")
    write("pack/inner.py", blocker("pack"))
    write("test_zed.py", "raise SystemExit")
    write("shipped_mod.py", blocker("shipped"), "site")
    write("d-1.dist-info/METADATA", "Name: d\nVersion: 1", "site")
    points = write("d-1.dist-info/entry_points.txt", "[greenhouse.mods]\nshipped = shipped_mod", "site")
    monkeypatch.syspath_prepend(Path(points).parent.parent)
    save_settings({"mods": {"frost": True}})
    assert (list(load_mods().mod_versions), errors()) == (["frost", "shipped", "pack", "zed"], {})


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("x = 1\ndef broken(:\n", r"bad.py, line 2: SyntaxError"),
        ("x = 1\n1 / 0", r"bad.py, line 2: ZeroDivisionError"),
        ("import sys\nsys.exit(3)", r"bad.py, line 2: SystemExit"),
        ("x = 1", "no MOD"),
        (blocker("bad", api=2), "needs version 2"),
        (
            blocker("bad", glyph="ABLE"),
            'glyph "able" is used by both able in the mod "able" and bad in the mod "bad"',
        ),
        (blocker("bad", glyph="r"), "root in Greenhouse itself"),
        (
            blocker("able").replace("Mod(name='able'", "Mod(name='bad'"),
            'name "able" .* mod "able" .* mod "bad"',
        ),
        (blocker("able"), "able.py too"),
        (blocker("bad", "class Memo(Component):\n    seen: list[int]"), "Memo cannot be saved: seen"),
        (blocker("bad", "class Memo(Component):\n    file: object"), "Memo cannot be saved: file"),
        (
            blocker("bad", piece="systems=(System(print, 'upkeep', 'later'),)"),
            'print asks for a phase "later"',
        ),
        (blocker("bad").replace("Pins()", "Pins"), r"write Pins\(\)"),
        (blocker("bad").replace("(IT,)", "(IT)"), "needs a comma"),
        (blocker("bad", piece="tint='mauvish'"), "line 3: .*tint"),
        (
            blocker("bad", piece="systems=(System(print, 'upkep', 'act'),)"),
            'beat "upkep"; the beats are swap',
        ),
        (blocker("bad").replace("BLOCKERS", "'blocker'"), 'line 3: .*did you mean "blockers"'),
        (blocker("bad", "Effect('cros')"), 'line 2: .*no effect "cros"; did you mean "cross"'),
        (blocker("bad", "Special(reach=print, effect='swep')"), 'line 2: .*did you mean "sweep"'),
        (blocker("bad", "Effect(colour='ligthblue')"), "line 2: .*must be a colour"),
        (blocker("bad", "Note('glas')"), 'line 2: .*did you mean "glass"'),
        (blocker("bad", "Sound((Note('glass')))"), "line 2: .*needs a comma"),
        (blocker("bad", "Special(reach=print, shapes=(Shape([(0, 0)])))"), "line 2: .*needs a comma"),
        (blocker("bad", "Shape(((0, 0), (-1, 0)))"), "line 2: .*offsets from its top left"),
        (blocker("bad", "Shape(((0, 0), (1, 1)))"), "line 2: .*joined by their edges"),
        (blocker("bad", piece="sound=Note('wood')"), "line 3: .*is no Sound$"),
        (blocker("bad", piece="demo=Demo('r r . r', ((0, 0), (0, 1)))"), "demo of bad .*no match"),
        (blocker("bad", piece="demo=Demo('r r Q r', ((0, 2), (0, 3)))"), 'demo of bad .*"Q"'),
    ],
)
def test_a_broken_mod_is_left_out_with_its_reason_and_the_rest_load(write, text, complaint):
    write("able.py", blocker("able"))
    write("bad.py", text)
    assert re.search(complaint, errors()["bad"])
    assert list(load_mods().mod_versions) == ["able"]


def test_a_list_does_as_well_as_a_tuple():
    assert hash(Sound([Note("wood")])) == hash(Sound((Note("wood"),)))
    assert {Shape([[0, 0], [0, 1]])} == {Shape(((0, 0), (0, 1)))}


def special(reach="mask_of(cell)", pairing="[]", partner="beam"):
    return (
        f"{HEAD}def reach(world, cell): return {reach}\ndef paired(world, pair): return {pairing}\n"
        "IT = Piece(name='it', title='It', glyph='it', paint=lambda pen, it: None, traits=(Falls(), Swappable()),"
        f" special=Special(reach=reach, pairings={{'{partner}': paired}}))\n"
        "MOD = Mod(name='it', version='1', api=1, pieces=(IT,))"
    )


@pytest.mark.parametrize(("partner", "doubted"), [("baem", True), ("beam", False), ("someone_elses", False)])
def test_a_misspelt_partner_is_a_warning(write, partner, doubted):
    write("it.py", special(partner=partner))
    mods = load_all()
    assert "it" in mods.catalog
    assert ['did you mean "beam"' in complaint for complaint in mods.complaints] == [True] * doubted


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (special(reach="[cell]"), r"it.py, line 2: .*reach must return a mask, .*not \[\(0, 0\)\]"),
        (special(pairing="Firing(pair.own)"), "it.py, line 3: .*paired must return a list of Firings"),
        (special(pairing="[Firing(pair.own, [pair.own])]"), "it.py, line 3: .*area must be a mask"),
        (special(pairing="[Firing(pair.own, 1, 'swep')]"), 'it.py, line 3: .*did you mean "sweep"'),
        (special(pairing="[Firing(pair.own, 1, colour='rubby')]"), 'did you mean "ruby"'),
    ],
    ids=["reach", "pairing", "area", "effect", "colour"],
)
def test_a_wrong_answer_is_named_at_its_line_and_costs_only_the_preview(write, text, complaint):
    write("it.py", text)
    driver = Driver()
    play = driver.play(write("it.toml", level_text("it .- . . / . . . . / . . . ."), "levels"))
    driver.click_cells((0, 0))
    for point in [driver.pixel(cell) for cell in ((0, 0), (0, 1))]:
        driver.shell.point(*point)
        driver.run(0.1)
    assert re.search(complaint, driver.texts())
    driver.keys("enter")
    assert driver.top is play


def test_every_effect_that_a_mod_may_name_has_a_look():
    assert set(EFFECTS) == set(BUILT_IN_EFFECTS)


def test_a_broken_mod_changes_no_exit_status_unless_the_level_needs_it(write, bed):
    write("it.py", "print('noise')\nraise SystemExit(7)")
    fine, needy = (
        command("rate", "garden/01", "--games", 1, "--bot", "random", "--json"),
        command("check", bed),
    )
    assert (fine.returncode, len(json.loads(fine.stdout))) == (0, 1) and '"it" was left out' in fine.stderr
    assert needy.returncode == 1 and 'needs the mod "it", which failed to load' in needy.stdout
    assert (
        command("--no-mods", "check", "garden/01").stderr
        == command("check", "garden/01", "--no-mods").stderr
        == ""
    )


def test_a_level_gets_only_the_mods_that_it_uses(write, bed):
    write("it.py", blocker("it"))
    write("meddler.py", blocker("meddler", piece="configure=lambda file, level: 1 / 0"))
    catalog = load_mods()
    assert load_level("garden/12", catalog).catalog.mod_versions == {}
    assert load_level(bed, catalog).catalog.mod_versions == {"it": "1"}


def test_a_failing_painter_leaves_a_placeholder(write, bed, caplog):
    write("it.py", blocker("it", paint="lambda pen, it: pen.squiggle()"))
    level = load_level(bed, load_mods())
    assert piece_picture(level.layout[0][1], level.catalog).image(40).getbbox()
    assert re.search(r"It cannot be drawn.*it.py, line 3", caplog.text)


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("raise KeyError('oops')", r'mod "it" failed: .*it.py, line 3: KeyError'),
        ("raise SystemExit", r"line 3: SystemExit"),
        ("fire(world, Firing((5, 5), mask_of((5, 5))))", r'mod "it" .* 1000 times'),
        ("world.put(Score(print))", r'mod "it"'),
    ],
)
def test_a_turn_that_fails_or_never_ends_is_undone_and_the_mod_is_named(write, bed, body, complaint):
    phase = "'judge', 'stuck'" if "Score" in body else "'fall', 'enter'"
    write("it.py", blocker("it", f"def act(world):\n    {body}", f"systems=(System(act, {phase}),)"))
    driver = Driver()
    play = driver.play(bed)
    before = state(play.game)
    driver.make(play.game.legal_moves()[:1])
    driver.run(0.2)
    assert re.search(complaint, driver.texts())
    driver.keys("enter")
    driver.settle()
    assert (driver.top, state(play.game), play.board.mismatches()) == (play, before, [])


def test_rating_names_a_mod_that_fails_in_a_worker(write, bed):
    write("it.py", blocker("it", piece="systems=(System(lambda world: 1 / 0, 'upkeep', 'act'),)"))
    result = command("rate", bed, "--games", 2, "--bot", "random")
    assert result.returncode == 1 and result.stderr.count("\n") == 1 and "it.py, line 3" in result.stderr


def test_a_mod_that_fails_outside_a_turn_costs_only_the_screen(write, bed):
    write("it.py", blocker("it", "def broken(*args):\n    1 / 0"))
    driver = Driver()
    play = driver.play(bed)
    play.presenter.update = sys.modules["greenhouse_mod_it"].broken
    for _ in range(2):
        with driver.shell.recovery.surviving():
            driver.run(0.04)
    assert "it.py, line 3" in driver.texts() and play not in driver.shell.screens.stack


COUNTER = """
class Tally(Component):
    {fields}
def count(world):
    world.put(Tally(({read}) + 1))
"""
OLD = COUNTER.format(fields="turns: int = 0", read="(world.get(Tally) or Tally()).turns")
NEW = (
    COUNTER.format(
        fields="version = 2\n    saved_as = 'Tally'\n    moves: int\n    @classmethod\n    def upgrade(cls, old, version):\n        return {'moves': old['turns']}",
        read="world[Tally].moves",
    )
    .replace("class Tally", "class Count")
    .replace("Tally(", "Count(")
    .replace("[Tally]", "[Count]")
)
COUNTS = "systems=(System(count, 'upkeep', 'act'),)"


def test_a_save_names_an_absent_mod_is_kept_and_resumes_when_a_newer_version_is_back(write, bed):
    path = write("it.py", blocker("it", OLD, COUNTS))
    driver = Driver()
    play = driver.play(bed)
    for _ in range(3):
        driver.make(play.game.legal_moves()[:1])
    driver.shell.close()
    Path(path).unlink()
    without = Driver()
    without.keys("enter")
    assert 'needs the mod "it"' in without.texts()
    without.keys("enter")
    without.shell.close()
    write("it.py", blocker("it", NEW, COUNTS))
    back = Driver()
    back.keys("enter")
    assert state(back.top.game) == state(play.game)
    back.settle()
    back.make(back.top.game.legal_moves()[:1])
    assert back.top.game.world[sys.modules["greenhouse_mod_it"].Count].moves == 4


def test_f5_reloads_and_a_mistake_leaves_the_old_version_running(write, bed):
    write("it.py", blocker("it"))
    driver = Driver()
    play = driver.play(bed)
    write("it.py", "oops(")
    driver.keys("f3", "f5")
    driver.run(0.1)
    assert "SyntaxError" in driver.texts()
    driver.keys("enter")
    assert driver.top is play
    write("it.py", blocker("it").replace("Health(9)", "Health(4)"))
    driver.keys("f5")
    assert driver.top.game.layers()["blockers"][0].startswith("it4")
    driver.top.leave()
    write("it.py", blocker("it").replace("title='It'", "title='Newer'"))
    driver.keys("f5")
    assert driver.services.catalog["it"].title == "Newer"


@pytest.mark.parametrize(("mod", "name"), EXAMPLES.items())
def test_each_example_is_off_until_switched_on_and_then_gets_cards_hints_undo_and_replays(mod, name):
    with pytest.raises(LevelError, match=f"greenhouse mods on {mod}"):
        load_level(f"{mod}/{name}", load_mods())
    driver = Driver()
    driver.press("Mods")
    driver.press(f"{mod} ")
    driver.press(f"{mod}/{name}")
    while driver.screen != "PlayScreen":
        driver.run(3)
        driver.draw()
        driver.keys("enter")
    play = driver.top
    for _ in range(3):
        before = state(play.game)
        driver.make([hint(play.game)])
        driver.draw()
    assert first_difference(play.session.replay(), driver.services.catalog) is None
    driver.keys("u")
    assert state(play.game) == before


def test_a_new_mod_comes_with_a_passing_test_and_a_level_that_bots_can_win(home):
    made = command("mods", "new", "Slime-2")
    assert made.stdout.splitlines()[-1] == command_line("play", home / "levels/slime_2.toml", "--debug")
    assert (
        subprocess.run(
            [sys.executable, "-m", "pytest", "-q"], cwd=home / "mods", capture_output=True
        ).returncode
        == 0
    )
    rated = command("rate", home / "levels/slime_2.toml", "--games", 2, "--bot", "greedy", "--json")
    assert json.loads(rated.stdout)[0]["bots"]["greedy"]["win_rate"] > 0
    assert command("mods", "off", "slime_2").returncode == 0
    assert "slime_2 (yours): off" in command("mods").stdout


@pytest.mark.parametrize("name", ["../up", "root", "r", "test_x", "", "again"])
def test_a_name_that_cannot_be_a_new_mod_is_refused(write, name):
    kept = write("again.py", "mine")
    with pytest.raises(ModError):
        write_starter(name)
    assert Path(kept).read_text() == "mine"


def test_a_value_that_could_not_be_read_back_undoes_the_move_and_names_the_field(write, bed):
    body = "class Half(Component):\n    moves: int = 0"
    write(
        "it.py", blocker("it", body, "systems=(System(lambda world: world.put(Half(0.5)), 'upkeep', 'act'),)")
    )
    driver = Driver()
    play = driver.play(bed)
    driver.make(play.game.legal_moves()[:1])
    assert play.session.saved.position == 0 and all(
        part in driver.texts() for part in ("it.py, line", "Half", "moves")
    )
