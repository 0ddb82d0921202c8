"""The manual's examples are run, and its links followed."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import greenhouse
from greenhouse.mods.starter import write_starter
from tests.app.driver import Driver

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    found = [
        (page, text)
        for page in PAGES
        for text in re.findall(rf"(?s)```{language}\n(.*?)```", page.read_text())
    ]
    return [pytest.param(text, id=page.name) for page, text in found]


def test_the_tutorial_gives_a_blocker_that_passes_its_test_and_is_played(home):
    mod, test = (block.values[0] for block in blocks("python") if block.id == "modding.md")
    _, test_file, level = write_starter("slime")
    test_file.with_name("slime.py").write_text(mod)
    test_file.write_text(test)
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


@pytest.mark.parametrize("code", [block for block in blocks("python") if block.id != "modding.md"])
def test_python_examples_run(code):
    names = {"__name__": "example"}
    exec(code, names)
    assert len(names) > 2


@pytest.mark.parametrize("text", [block for block in blocks("toml") if "name =" in block.values[0]])
def test_example_levels_load(text):
    assert greenhouse.Game(greenhouse.parse_level(text)).legal_moves()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
