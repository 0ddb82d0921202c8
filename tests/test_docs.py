"""The manual's examples are run, and its links followed."""

import re
from pathlib import Path

import pytest

import greenhouse

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    found = [
        (page, text)
        for page in PAGES
        for text in re.findall(rf"(?s)```{language}\n(.*?)```", page.read_text())
    ]
    return [pytest.param(text, id=page.name) for page, text in found]


@pytest.mark.parametrize("code", blocks("python"))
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
