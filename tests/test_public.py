"""Everything here is promised to keep working. A name may be added, with its documentation, but never removed."""

import re

import typer.main

import greenhouse
from greenhouse import modding, testing
from greenhouse.cli.commands import app
from tests.support import FIXTURES

MANUAL = "".join(page.read_text() for page in (FIXTURES.parent.parent / "docs").glob("*.md"))


def command_lines(command, words="greenhouse"):
    flags = sorted(flag for parameter in command.params for flag in parameter.opts if flag.startswith("--"))
    yield " ".join((words, *flags))
    for name, below in sorted(getattr(command, "commands", {}).items()):
        yield from command_lines(below, f"{words} {name}")


def offered():
    names = [
        f"{module.__name__}.{name}" for module in (greenhouse, modding, testing) for name in module.__all__
    ]
    for kind in (greenhouse.Game, testing.Bench, modding.Pen):
        names += [f"{kind.__name__}.{name}" for name in dir(kind) if not name.startswith("_")]
    return [*sorted(names), *command_lines(typer.main.get_command(app))]


def test_the_public_names_and_flags_are_the_pinned_ones():
    assert offered() == (FIXTURES / "public.txt").read_text().splitlines()


def test_each_is_in_the_manual():
    words = {word.rpartition(".")[2] for line in offered() for word in line.split()}
    assert [word for word in sorted(words) if not re.search(rf"(?<![\w-]){word}\b", MANUAL)] == []
