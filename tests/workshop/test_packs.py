"""Packs: reading, playing, sending and receiving them."""

import json
import os
import shutil
from contextlib import nullcontext

import msgspec
import pytest
from PIL import Image
from typer.testing import CliRunner

from greenhouse import hint, load_level, load_mods
from greenhouse.app.beds.curve import Curve
from greenhouse.catalog import BUILT_IN
from greenhouse.cli.commands import app
from greenhouse.cli.levels import check_levels
from greenhouse.files.text import FileError
from greenhouse.levels.packs import find_pack, folder_pack, own_packs
from greenhouse.progress.trail import Trail
from greenhouse.storage.settings import save_settings
from greenhouse.workshop.codes import PACK, codes_in, decoded, encoded
from greenhouse.workshop.own_files import duplicate_pack, move_level
from greenhouse.workshop.receiving import parcel_of
from greenhouse.workshop.sharing import as_a_file, levels_of, pack_code, share_code
from tests.support import AtOnce
from tests.workshop.editing import easy_bed, pack_in, win
from tools.driver import Driver
from tools.samples import FIXTURES, award
from tools.scenes import SCENES
from tools.studio import Director

IN_TURN = 'format = 1\ntitle = "Tour"\nauthor = "Ada"\nunlock_in_turn = true\norder = ["c", "A.toml"]\n'


def names(pack):
    return [bed.name for bed in pack.beds]


def code_of(folder):
    pack = folder_pack(folder, BUILT_IN)
    return pack_code(pack, levels_of(pack, BUILT_IN))


def test_a_bare_folder_is_in_the_order_of_its_names_with_2_before_10(tmp_path):
    pack = folder_pack(pack_in(tmp_path / "Spring", None, "10", "2", "1 b"), BUILT_IN)
    assert (pack.title, names(pack), pack.in_turn) == ("Spring", ["1 b", "2", "10"], False)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_pack_file_gives_the_order_and_what_it_leaves_out_comes_last(tmp_path, encoding):
    pack_in(tmp_path, None, "a", "b", "c")
    (tmp_path / "Pack.toml.txt").write_text(IN_TURN.replace("title", "Title"), encoding, newline="\r\n")
    pack = folder_pack(tmp_path, BUILT_IN)
    assert (pack.title, pack.author, names(pack), pack.problems) == ("Tour", "Ada", ["c", "a", "b"], ())


def test_a_level_that_is_called_pack_toml_is_still_a_level(tmp_path):
    assert names(folder_pack(pack_in(tmp_path, None, "pack", "z"), BUILT_IN)) == ["pack", "z"]


@pytest.mark.parametrize(
    ("text", "complaint", "code"),
    [
        (IN_TURN, 'ok, the pack "Tour", of 2', 0),
        (
            IN_TURN.replace('"c"', '"cc.toml"'),
            'warning: order: "cc.toml" is not in the folder; did you mean "c.toml"',
            0,
        ),
        (IN_TURN.replace("author", "autor"), 'error: autor: is not a known key; did you mean "author"', 1),
        (IN_TURN.replace("= 1", "= 2"), "needs a newer Greenhouse", 1),
    ],
    ids=range(4),
)
def test_check_takes_a_folder(tmp_path, capsys, text, complaint, code):
    with pytest.raises(SystemExit) if code else nullcontext():
        check_levels(BUILT_IN, [str(pack_in(tmp_path, text, "a", "c"))])
    assert complaint in capsys.readouterr().out


def test_a_pack_is_played_in_turn_with_stars_and_next(home):
    pack_in(home / "levels/tour", IN_TURN, "a", "b", "c")
    driver = Driver()
    driver.press("My beds")
    driver.press("Play")
    first, second, _ = (control for control in driver.top.controls() if hasattr(control, "unlocked"))
    assert "By Ada" in driver.texts() and driver.top.focus is first
    second.act("confirm")
    assert driver.screen == "Shelf" and "bed 1 is won" in driver.services.toasts.waiting[0][0]
    driver.keys("enter")
    assert "Tour, 1 of 3" in driver.texts()
    win(driver)
    driver.press("Next bed")
    assert "Tour, 2 of 3" in driver.texts() and driver.top.game.level.name == "a"
    driver.keys("escape")
    assert [(spot.stars > 0, spot.unlocked) for spot in driver.top._spots] == [
        (True, True),
        (False, True),
        (False, False),
    ]
    assert driver.top.focus is driver.top._spots[1]


def test_a_level_without_stars_opens_the_next_too(home):
    folder = pack_in(home / "levels/tour", IN_TURN, "a")
    story = (
        load_level("pills/week").source.replace("days = 7", "days = 1").replace("penalty = 20", "penalty = 0")
    )
    (folder / "c.toml").write_text(story.replace("floor = 12", "floor = 999"))
    driver = Driver()
    session = driver.play(str(folder / "c.toml")).session
    while session.game.outcome == "playing":
        session.play(hint(session.game))
    driver.services.profile.finish(session)
    trail = Trail.through(folder_pack(folder, BUILT_IN), driver.services.profile, BUILT_IN)
    assert trail.bed_after(str(folder / "c.toml")) == str(folder / "a.toml")


def test_a_bed_that_cannot_be_played_does_not_bar_the_way(home):
    folder = pack_in(home / "levels/tour", IN_TURN, "a", "c")
    (folder / "c.toml").write_text(easy_bed("c").replace("MOVES", "movs"))
    driver = Driver()
    driver.shell.screens.go("shelf", folder_pack(folder, BUILT_IN))
    assert driver.top.focus.name == str(folder / "a.toml") and driver.top.focus.unlocked
    assert "Left out, since they cannot be played: 1" in driver.texts()


def test_the_walled_garden_opens_after_the_ending():
    driver = Driver()
    award(driver.services.profile, [1] * 47)
    driver.shell.screens.refresh()
    assert "The Walled Garden" not in [control.name for control in driver.top.controls()]
    assert not driver.play("walled/01").session.saved.ranked
    award(driver.services.profile, [1] * 48)
    director = Director(driver.shell)
    for scene in ("dawn", "credits", "morning", "walled_garden"):
        SCENES[scene](director)
    assert [spot.unlocked for spot in driver.top.controls()[:12]] == [True] + [False] * 11
    assert driver.play("walled/01").session.saved.ranked


def test_rating_draws_the_curve_and_sharing_names_what_no_one_has_won(home, monkeypatch):
    monkeypatch.setattr("greenhouse.workshop.background_rating.Workers", AtOnce)
    monkeypatch.setattr("greenhouse.app.beds.pack_page.GAMES", {"hint": 2})
    folder = pack_in(home / "levels/tour", IN_TURN, "a", "c")
    (folder / "a.toml").write_text(easy_bed("Hopeless").replace("= 20", "= 1").replace("= 10", "= 99999"))
    driver = Driver()
    driver.press("My beds")
    driver.press("Share")
    driver.run(1)
    assert (
        "A bot has won 1 of its 2" in driver.texts() and "No one has won Hopeless, neither" in driver.texts()
    )
    for name in ("OK", "Edit", "Rate"):
        driver.press(name)
    driver.run(1)
    (curve,) = (widget for widget in driver.top.root.walk() if isinstance(widget, Curve))
    assert curve._shares() == [0, 1]
    driver.press("Later")
    assert curve._shares() == [1, 0]


def test_a_mods_levels_are_a_pack():
    save_settings({"mods": {"pop": True}})
    assert [bed.level for bed in find_pack("pop", load_mods()).beds] == [
        "pop/first",
        "pop/second",
        "pop/third",
    ]


def test_a_pack_arrives_whole_by_a_dropped_file(tmp_path, home):
    code = code_of(pack_in(tmp_path / "mine", IN_TURN, "a", "b", "c"))
    (tmp_path / "tour.ghpack").write_bytes(as_a_file(code))
    driver = Driver()
    for _ in range(2):
        driver.shell.screens.go("dropped", [str(tmp_path / "tour.ghpack")])
    (pack,) = own_packs(BUILT_IN)
    assert (driver.screen, pack.title, pack.author, pack.in_turn) == ("MyBeds", "Tour", "Ada", True)
    assert names(pack) == ["c", "a", "b"] and "already" in driver.services.toasts.waiting[-1][0]


@pytest.mark.parametrize(
    ("answer", "packs"),
    [("Replace", [["b", "c2"]]), ("Keep both", [["c", "a"], ["b", "c2"]]), ("Cancel", [["c", "a"]])],
)
def test_a_newer_version_asks_and_keeps_the_stars(tmp_path, home, answer, packs):
    driver, mine = Driver(), pack_in(tmp_path / "mine", IN_TURN, "a", "c")
    driver.shell.screens.go("dropped", [str(mine)])
    driver.shell.games.open(str(home / "levels/tour/c.toml"))
    win(driver)
    driver.press("Leave")
    (mine / "a.toml").unlink()
    pack_in(mine, IN_TURN.replace('"c", "A.toml"', '"b"'), "b")
    (mine / "c.toml").write_text(easy_bed("c2"))
    driver.shell.screens.go("dropped", [str(mine)])
    assert "newer version" in driver.texts()
    driver.press(answer)
    assert [*map(names, own_packs(BUILT_IN))] == packs
    assert driver.services.profile.record(str(home / "levels/tour/c.toml")).stars
    assert (home / "levels/.deleted/tour/a.toml").exists() == (answer == "Replace")


def test_an_open_shelf_follows_a_replacement_which_can_be_taken_back_with_the_stars(tmp_path, home):
    driver, mine = Driver(), pack_in(tmp_path / "unzipped/mine", IN_TURN, "a", "c")
    driver.shell.screens.go("dropped", [str(mine.parent)])
    driver.press("Play")
    driver.keys("enter")
    win(driver)
    driver.press("Leave")
    driver.shell.screens.go("dropped", [str(pack_in(mine, IN_TURN, "b"))])
    driver.press("Replace")
    assert len(driver.top._spots) == 3
    for name in ("Back", "Deleted"):
        driver.press(name)
    driver.keys("enter")
    driver.press("Replace")
    assert [*map(names, own_packs(BUILT_IN))] == [["c", "a"]] and "Stars: 3" in driver.texts()


def test_a_pack_that_needs_a_mod_says_so_in_the_list_and_when_it_is_played():
    save_settings({"mods": {"pop": True}})
    code = pack_code(pack := find_pack("pop", catalog := load_mods()), levels_of(pack, catalog))
    save_settings({"mods": {"pop": False}})
    parcel_of(code, load_mods()).put()
    driver = Driver()
    for name in ("My beds", "Play"):
        driver.press(name)
        assert 'needs the mod "pop"' in driver.texts()


def test_an_older_version_is_called_so_and_enter_does_not_replace_with_it(tmp_path):
    old = pack_in(tmp_path / "old", IN_TURN, "a", "c")
    for path in old.iterdir():
        os.utime(path, (1e9, 1e9))
    driver = Driver()
    driver.shell.screens.go("dropped", [str(pack_in(tmp_path / "new", IN_TURN, "a", "b", "c")), str(old)])
    assert "changed more recently" in driver.texts() and driver.top.focus.name == "Keep both"


def forged(**changes):
    packed = json.loads(decoded((FIXTURES / "pack-v1.ghpack").read_text())[1])
    return encoded(msgspec.json.encode(packed | changes), PACK)


@pytest.mark.parametrize(
    "name",
    [
        "../x.toml",
        "/tmp/x.toml",
        "a/b.toml",
        "..\\x.toml",
        "C:x.toml",
        "con.toml",
        ".x.toml",
        "x\0.toml",
        "mod.py",
        "x.toml ",
        "PACK.toml",
        "x" * 300 + ".toml",
    ],
    ids=range(12),
)
def test_a_pack_cannot_name_a_file_outside_its_folder_or_one_that_is_no_level(home, name):
    for changes in ({"levels": {name: easy_bed("x")}}, {"pictures": {name.replace("toml", "png"): b""}}):
        if "PACK" not in name or "levels" in changes:
            with pytest.raises(FileError, match="file"):
                parcel_of(forged(**changes), BUILT_IN)
    assert not home.exists()


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"version": 2}, "newer Greenhouse"),
        ({"levels": {}}, "1 to 100 levels"),
        ({"levels": {f"{n}.toml": "" for n in range(101)}}, "1 to 100 levels"),
        ({"levels": {"a.toml": "import os"}}, 'not valid TOML.*in "a.toml"'),
        ({"levels": {"a.toml": "format = 1"}}, "cannot be played: name"),
        ({"pack": "format = 1\nrun = 'x.py'"}, "pack.toml: run"),
        ({"pictures": {"a.png": bytes(3 * 2**20)}}, "limit of 2 MiB"),
    ],
    ids=range(7),
)
def test_a_bad_pack_is_refused_with_its_cause(changes, complaint):
    with pytest.raises(FileError, match=complaint):
        parcel_of(forged(**changes), BUILT_IN)


def test_a_version_that_only_opens_later_is_another_version(tmp_path):
    parcel_of(code := code_of(pack_in(tmp_path, IN_TURN, "a", "c")), BUILT_IN).put()
    later = code_of(pack_in(tmp_path, IN_TURN + 'opens_after = "garden/12"'))
    assert [parcel_of(each, BUILT_IN).held(BUILT_IN).same for each in (code, later)] == [True, False]


def test_a_pack_that_cannot_be_duplicated_leaves_no_copy(home):
    pack = folder_pack(pack_in(home / "levels/tour", IN_TURN.replace("author", "autor"), "a"), BUILT_IN)
    with pytest.raises(FileError, match="must be mended first"):
        duplicate_pack(pack, "Copy", BUILT_IN)
    assert own_packs(BUILT_IN) == [pack]


@pytest.mark.parametrize(("line", "mode"), [("mode: pills", "pills"), ('mode = "zenith', "garden")])
def test_a_broken_file_is_listed_under_the_game_that_it_names(tmp_path, line, mode):
    (tmp_path / "a.toml").write_text(f"format = 1\n{line}\n")
    assert [(bed.mode, bed.readable) for bed in folder_pack(tmp_path, BUILT_IN).beds] == [(mode, False)]


def test_a_failure_to_write_leaves_the_old_version_whole(tmp_path, home, monkeypatch):
    folder = parcel_of(code_of(pack_in(tmp_path, IN_TURN, "a", "c")), BUILT_IN).put()
    parcel = parcel_of(code_of(pack_in(tmp_path, IN_TURN, "b")), BUILT_IN)
    monkeypatch.setattr(os, "fsync", lambda file: os.close(-1))
    with pytest.raises(OSError, match="descriptor"):
        parcel.put(folder)
    assert [*map(names, own_packs(BUILT_IN))] == [["c", "a"]]


def test_a_story_takes_its_pictures_along_made_small_and_nothing_else(tmp_path):
    story = load_level("pills/week").source.replace('shape = "capsule"', 'picture = "egg.png"')
    (tmp_path / "eggs.toml").write_text(story)
    for name in ("egg.png", "private.png"):
        Image.effect_noise((1500, 1500), 99).save(tmp_path / name, compress_level=0)
    assert (tmp_path / "egg.png").stat().st_size > 2 * 2**20
    folder = parcel_of(share_code(load_level(tmp_path / "eggs.toml")), BUILT_IN).put()
    assert sorted(path.name for path in folder.iterdir()) == ["egg.png", "eggs.toml", "pack.toml"]
    assert not load_level(folder / "eggs.toml").warnings


def test_a_story_is_not_moved_to_where_another_picture_has_its_pictures_name(home, profile):
    folder, story = pack_in(home / "levels/tour", IN_TURN, "a"), home / "levels/eggs.toml"
    story.write_text(load_level("pills/week").source.replace('shape = "capsule"', 'picture = "egg.png"'))
    for place, colour in ((story.parent, "red"), (folder, "blue")):
        Image.new("RGB", (8, 8), colour).save(place / "egg.png")
    with pytest.raises(FileError, match="would both be"):
        move_level(story, folder_pack(folder, BUILT_IN), profile, BUILT_IN)
    assert story.exists()
    shutil.copy(story.with_name("egg.png"), folder)
    assert move_level(story, folder_pack(folder, BUILT_IN), profile, BUILT_IN) == folder / "eggs.toml"


def test_one_message_may_hold_a_pack_and_a_bed():
    codes = [share_code(load_level("garden/01")), forged(), share_code(load_level("garden/02"))]
    assert [parcel_of(code, BUILT_IN).title for code in codes_in("\n".join(codes))][1] == "Two Beds"


def test_version_1_of_the_pack_file_and_of_the_code_still_read(tmp_path):
    folder = parcel_of((FIXTURES / "pack-v1.ghpack").read_text(), BUILT_IN).put()
    assert names(folder_pack(folder, BUILT_IN)) == ["second", "first"]
    shutil.copy(FIXTURES / "pack-v1.toml", pack_in(tmp_path / "p", None, "first", "second") / "pack.toml")
    pack = folder_pack(tmp_path / "p", BUILT_IN)
    assert (pack.title, pack.author, pack.in_turn, names(pack)) == (
        "Two Beds",
        "Ada",
        True,
        ["second", "first"],
    )


def command(*words):
    return CliRunner().invoke(app, [*map(str, words)])


def test_the_commands_rate_share_and_replace_a_folder(tmp_path, home, monkeypatch):
    monkeypatch.setattr("greenhouse.workshop.rating.cores", lambda: 1)
    folder, file = pack_in(tmp_path / "mine", IN_TURN, "a", "c"), tmp_path / "tour.ghpack"
    curve = command("rate", folder, "--games", "1", "--bot", "random").stdout.partition("Difficulty curve")[2]
    assert [line.split()[-1] for line in curve.splitlines()[1:3]] == ["c", "a"]
    assert command("share", folder, "--out", file).stderr.count("has been won by a bot") == 2
    parcel_of(code_of(pack_in(folder, IN_TURN, "b")), BUILT_IN).put()
    refused = command("share", "--add", file)
    assert refused.exit_code == 1 and "--replace" in refused.stderr
    command("share", "--add", file, "--replace")
    assert [*map(names, own_packs(BUILT_IN))] == [["c", "a"]]
