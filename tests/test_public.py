"""Everything here is promised to keep working. A line may be added, with its documentation, but never removed."""

import inspect
import pkgutil
import re
from functools import partial
from importlib import import_module
from pathlib import Path

import typer.main

import greenhouse
from greenhouse import modding, testing
from greenhouse.catalog import BUILT_IN
from greenhouse.cli.commands import app
from greenhouse.components.effects import BUILT_IN_EFFECTS
from greenhouse.systems import rules
from greenhouse.systems.stage.mirror import mirror
from greenhouse.systems.stage.particles import particles
from greenhouse.systems.stage.render import render
from greenhouse.systems.stage.tween import tween
from tools.samples import FIXTURES

ROOT = Path(__file__).parent.parent
MANUAL = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
STAGE_SYSTEMS = (mirror, tween, particles, render)
ONLY_HANDED_OUT = (modding.Bundle, modding.Form, modding.Level, modding.Pen, modding.Table, modding.World)


def parameters(thing):
    """Their names and order, which of them may be left out, and which go by keyword."""
    if thing in ONLY_HANDED_OUT or (inspect.isclass(thing) and issubclass(thing, Exception)):
        return ""
    words = []
    for parameter in inspect.signature(thing).parameters.values():
        if parameter.kind == parameter.KEYWORD_ONLY and not any(word.startswith("*") for word in words):
            words.append("*")
        stars = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}.get(parameter.kind, "")
        if parameter.name != "self":
            words.append(stars + parameter.name + "=" * (parameter.default is not parameter.empty))
    return f"({', '.join(words)})"


def members(kind):
    examples = {
        modding.World: modding.World,
        **{bench: partial(bench, "r") for bench in (testing.Bench, testing.StageBench)},
    }
    holder = examples.get(kind, lambda: kind)()
    inherited = dir(Exception) if issubclass(kind, Exception) else ()
    inherited = dir(modding.Component) if modding.Component in kind.__mro__[1:] else inherited
    fields = {*getattr(kind, "__dataclass_fields__", ()), *getattr(kind, "__struct_fields__", ())}
    # Where it can be made, its fields are pinned as its arguments.
    own = {*dir(holder)} - fields if parameters(kind) else {*dir(holder), *fields}
    for name in sorted(own - {*inherited}):
        member = getattr(holder, name, None)
        if not name.startswith("_"):
            is_method = inspect.isfunction(member) or inspect.ismethod(member)
            yield f"{kind.__name__}.{name}{parameters(member) if is_method else ''}"


def names(module):
    for name in sorted(module.__all__):
        thing = getattr(module, name)
        ours = getattr(thing, "__module__", "").startswith("greenhouse")
        yield f"{module.__name__}.{name}{parameters(thing) if ours else ''}"
        if ours and inspect.isclass(thing):
            yield from members(thing)


def promised_path(system):
    """A game's own system lives in its folder, and is also offered from `greenhouse.systems.rules`."""
    for found in pkgutil.iter_modules(rules.__path__, f"{rules.__name__}."):
        offered = getattr(import_module(found.name), system.__name__, None)
        if offered is system or (offered and system.__module__.startswith("greenhouse.modes.")):
            return f"{found.name}.{system.__name__}"
    return system.__name__


def schedules():
    for mode in (mode for mode in BUILT_IN.modes.values() if not mode.borrows):
        for beat, phases in mode.beats.items():
            for phase, systems in phases.items():
                yield f"{mode.name} {beat} {phase}"
                yield from map(promised_path, systems)


def command_lines(command, words="greenhouse"):
    flags = sorted(flag for parameter in command.params for flag in parameter.opts if flag.startswith("--"))
    yield " ".join((words, *flags))
    for name, below in sorted(getattr(command, "commands", {}).items()):
        yield from command_lines(below, f"{words} {name}")


def offered():
    lines = [line for module in (greenhouse, modding, testing) for line in names(module)]
    lines += dict.fromkeys(schedules())
    lines += (f"{system.__module__}.{system.__name__}" for system in STAGE_SYSTEMS)
    lines += (f"effect {name}" for name in BUILT_IN_EFFECTS)
    return [*lines, *command_lines(typer.main.get_command(app))]


def missing_from(text, lines):
    words = {word.rpartition(".")[2] for line in lines for word in re.findall(r"[\w.-]+", line)}
    return [word for word in sorted(words) if not re.search(rf"(?<![\w-]){word}\b", text)]


def test_the_public_names_arguments_and_flags_are_the_pinned_ones():
    assert offered() == (FIXTURES / "public.txt").read_text().splitlines()


def test_each_is_set_as_code_in_the_manual():
    code = " ".join(re.findall(r"(?s)```.*?```|`[^`]+`", MANUAL))
    assert missing_from(code, offered()) == []


def test_each_is_used_by_a_test_or_by_a_piece_that_is_tested():
    users = (
        path
        for folder in ("tests", "greenhouse/pieces", "data/mods")
        for path in (ROOT / folder).rglob("*.py")
    )
    without_arguments = (line.partition("(")[0] for line in offered())
    assert missing_from("".join(path.read_text("utf-8") for path in users), without_arguments) == []
