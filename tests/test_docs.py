"""The manual's examples are run, and its links followed."""

import re
import subprocess
import sys
import tomllib

import pytest
import tomlkit
from typer.testing import CliRunner

import greenhouse
from greenhouse.cli.commands import app
from greenhouse.files.shipped import shipped_table
from greenhouse.formats.replays import write_replay
from greenhouse.mods.starter import write_starter
from greenhouse.play.frame import FRAME
from greenhouse.storage.transfer import export_profile
from greenhouse.workshop.sharing import share_code
from tests.manual import MANUAL, PAGES, ROOT, commands, examples
from tests.workshop.editing import pack_in
from tools.driver import Driver
from tools.samples import level_text, win


def blocks(language):
    return [pytest.param(text, id=page) for page in PAGES for text in examples(page, language)]


def test_the_tutorial_gives_a_blocker_that_passes_its_test_and_is_played(home):
    mod, test = examples("modding.md")
    _, test_file, level = write_starter("slime")
    test_file.with_name("slime.py").write_text(mod, "utf-8")
    test_file.write_text(test, "utf-8")
    assert (
        subprocess.run([sys.executable, "-m", "pytest"], cwd=home / "mods", capture_output=True).returncode
        == 0
    )
    driver = Driver()
    game = driver.play(str(level)).game
    while game.outcome == "playing":
        driver.draw()
        driver.make([greenhouse.hint(game)])
    assert game.outcome == "won"


def recipes():
    page = (ROOT / "docs/modding-recipes.md").read_text("utf-8")
    found = re.findall(r"(?s)```python\n(.*?)```\s*```toml\n(.*?)```", page)
    assert len(found) == page.count("```python") > 5
    return [pytest.param(*recipe, id=re.search(r'Mod\(name="(\w+)', recipe[0])[1]) for recipe in found]


@pytest.mark.parametrize(("code", "keys"), recipes())
def test_each_recipe_passes_the_mod_test(home, code, keys, monkeypatch, request):
    name = request.node.callspec.id
    monkeypatch.setattr("greenhouse.workshop.mod_test.GAMES", [("random", 1)])
    level = tomlkit.dumps(tomllib.loads(level_text(moves=12)) | tomllib.loads(keys))
    for path, text in ((home / f"mods/{name}.py", code), (home / "levels/bed.toml", level)):
        path.parent.mkdir(parents=True)
        path.write_text(text, "utf-8")
    done = CliRunner().invoke(app, ["mods", "test", name])
    assert done.exit_code == 0 and "bed.toml: ok" in done.output, done.output


def whole_game():
    *parts, test = examples("modding-a-game.md")
    return "\n".join(parts), test


def test_the_second_tutorial_gives_a_game_that_is_played_from_the_menu(home):
    (level,) = examples("modding-a-game.md", "toml")
    (home / "mods/garland").mkdir(parents=True)
    files = ("garland/__init__.py", "test_garland.py", "garland/first.toml")
    for name, text in zip(files, (*whole_game(), level), strict=True):
        (home / "mods" / name).write_text(text, "utf-8")
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=home / "mods", capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert CliRunner().invoke(app, ["mods", "test", "garland"]).exit_code == 0
    driver = Driver()
    driver.press("Garland")
    driver.press("Play")
    game = driver.top.game
    while game.outcome == "playing":
        driver.draw()
        driver.make([greenhouse.hint(game)])
    assert (game.outcome, driver.screen) == ("won", "ResultCard")


def whole_effect():
    """Its system and its test, as one file."""
    system, test = examples("adding-an-effect.md")
    return system + test.replace("from greenhouse.systems.stage.glints import glints\n", "")


def test_the_stage_effect_passes_its_test():
    exec(whole_effect(), names := {})
    names["test_a_glint_rises_from_each_matched_gem"]()
    names["test_none_rises_with_reduced_motion"]()


def test_the_example_theme_is_cut_from_a_shipped_one():
    (theme,) = examples("sound.md", "text")
    shipped = shipped_table("music")["themes"]["menu"]
    for key, value in tomllib.loads(theme)["themes"]["waltz"].items():
        assert (
            all(part in shipped[key] for part in value) if isinstance(value, list) else value == shipped[key]
        )


IN_PARTS = ("modding-a-game.md", "adding-an-effect.md")
TUTORIALS = ("modding.md", *IN_PARTS)


@pytest.mark.parametrize("code", [block for block in blocks("python") if block.id not in TUTORIALS])
def test_python_examples_run(code):
    names = {"__name__": "example"}
    exec(code, names)
    assert len(names) > 2


def test_python_examples_pass_strict_mypy(tmp_path):
    for number, block in enumerate(blocks("python")):
        name = "slime" if block.id == "modding.md" and "MOD =" in block.values[0] else f"example_{number}"
        # The scripts in tools/ are not part of the package, and have no annotations.
        if block.id not in IN_PARTS and "from tools." not in block.values[0]:
            (tmp_path / f"{name}.py").write_text(block.values[0], "utf-8")
    for name, text in zip(
        ("garland", "test_garland", "glints"), (*whole_game(), whole_effect()), strict=True
    ):
        (tmp_path / f"{name}.py").write_text(text, "utf-8")
    command = [sys.executable, "-m", "mypy", "--strict", "--config-file=", *tmp_path.glob("*.py")]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_the_frame_in_the_manual_is_the_real_one():
    section = (ROOT / "docs/ecs.md").read_text("utf-8").partition("## The frame")[2]
    rows = re.findall(r"(?m)^\| `(\w+)` \|.*\|(.*)\|$", section)
    assert [(name, re.findall(r"`(\w+)`", systems)) for name, systems in rows] == [
        (phase.name, [system.__name__ for system in phase.systems]) for phase in FRAME
    ]


def test_the_files_that_it_names_exist():
    files = {
        path.as_posix()
        for folder in ("greenhouse", "tests", "data", "tools")
        for path in (ROOT / folder).rglob("*")
    }
    named = set(re.findall(r"`(\w+/[\w/]+\.(?:py|toml))`", MANUAL))
    missing = [
        name
        for name in named
        if not re.search("sprint|slime|credits|glints", name)
        and not any(file.endswith(f"/{name}") for file in files)
    ]
    assert len(named) > 10 and missing == []


@pytest.mark.parametrize(
    "text",
    [
        block
        for block in blocks("toml")
        if "name =" in block.values[0] and block.id not in ("adding-a-game.md", *TUTORIALS)
    ],
)
def test_example_levels_load(text):
    assert greenhouse.Game(greenhouse.parse_level(text)).legal_moves()


@pytest.mark.parametrize("page", PAGES.values(), ids=PAGES)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).replace(" ", "-").lower() for heading in headings
            ]


@pytest.fixture
def samples(tmp_path, profile):
    """For each command's placeholders."""
    write_replay(win(profile).replay(), replay := tmp_path / "replay.json")
    export_profile(profile, export := tmp_path / "export.json")
    (bed := tmp_path / "bed.toml").write_text(level_text(moves=2))
    files = {
        "replay": replay,
        "review": replay,
        "saves": export,
        "rate": tmp_path / "plot.png",
        "share": tmp_path / "out.ghpack",
    }
    code = share_code(greenhouse.load_level(bed))
    usual = {
        "LEVEL": bed,
        "my-bed.toml": bed,
        "FOLDER": pack_in(tmp_path / "pack", None, "a", "b"),
        "N": 1,
        "CODE": code,
        "LANGUAGE": "de",
    }
    names = {"rate": "random", "translate": usual["FOLDER"]}
    return lambda name: usual | {"FILE": files.get(name, bed), "NAME": names.get(name, "goo")}


@pytest.mark.parametrize("line", commands())
def test_commands_run(line, samples, monkeypatch, tmp_path):
    """Those that open the window are run up to that point, and ratings are cut to one game."""
    opened = []
    monkeypatch.setattr("greenhouse.cli.window._run", lambda *arguments: opened.append(arguments))
    monkeypatch.setattr("greenhouse.cli.profile.profile_level", lambda *arguments: opened.append(arguments))
    monkeypatch.setattr("greenhouse.workshop.rating.cores", lambda: 1)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("APPDATA", str(tmp_path))
    words = line.split()
    if words[0] == "launcher" and sys.platform != "linux":
        pytest.skip("only on Linux can the launcher be kept out of the developer's own menus")
    if len(words) == 1 and words[0] in ("rate", "check"):
        words.append("LEVEL")
    if words[:2] == ["mods", "test"]:
        words[2:] = ["frost"]
    words += ["--games", "1"] * (words[0] == "rate")
    done = CliRunner().invoke(app, [str(samples(words[0]).get(word, word)) for word in words])
    assert done.exit_code == 0 and (done.output or opened), done.output


def test_the_tools_that_it_names_exist():
    tables = re.findall(r"(?s)`python -m tools\.` \|.*?\n\n|`python -m tools\.` \|.*?\Z", MANUAL)
    named = {*re.findall(r"python -m tools\.(\w+)", MANUAL), *re.findall(r"(?m)^\| `(\w+)", "".join(tables))}
    assert len(named) > 8 and named <= {path.stem for path in (ROOT / "tools").glob("*.py")}
