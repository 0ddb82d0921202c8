"""Everything here is promised to keep working. A line may be added, with its documentation, but never removed."""

import ast
import inspect
import pkgutil
import re
from functools import partial
from importlib import import_module
from typing import get_args

import typer.main

import greenhouse
from greenhouse import modding, testing
from greenhouse.catalog import BUILT_IN
from greenhouse.cli.commands import app
from greenhouse.components.effects import BUILT_IN_EFFECTS
from greenhouse.components.sounds import Voice
from greenhouse.model.move_types import GESTURES
from greenhouse.systems import rules
from greenhouse.systems.stage.mirror import mirror
from greenhouse.systems.stage.particles import particles
from greenhouse.systems.stage.render import render
from greenhouse.systems.stage.tween import tween
from tests.manual import MANUAL, PAGES, ROOT, commands, examples
from tools.samples import FIXTURES

RELEASED = (FIXTURES / "public-0.1.0.txt").read_text().splitlines()
FAMILIES = sorted({graft.family for graft in BUILT_IN.for_mode("year").grafts.values()})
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
    makers = {
        modding.World: modding.World,
        **{bench: partial(bench, "r") for bench in (testing.Bench, testing.StageBench)},
    }
    holder = makers.get(kind, lambda: kind)()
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


def returned():
    """The promised parts of results whose classes cannot be imported."""
    stage, game = testing.StageBench("r"), greenhouse.Game(greenhouse.load_level("garden/01"))
    stage.run(render)
    game.submit(game.legal_moves()[0])
    results = {
        "Game.step()": (game.step(), "name events"),
        "Game.goals[]": (game.goals[0], "type subject progress target"),
        "Level.catalog": (game.level.catalog, "of pieces colours"),
        "slopes()": (modding.slopes(stage.rules.world), "segments gaps"),
        "StageBench.drawn[]": (stage.drawn[0], "name x y alpha"),
    }
    for source, (result, parts) in results.items():
        yield from (f"{source} has {part}" for part in parts.split() if hasattr(result, part))


def words_with_meaning():
    yield from (f"effect {name}" for name in BUILT_IN_EFFECTS)
    yield from (f"gesture {name}" for name in GESTURES)
    yield from (f"voice {name}" for name in get_args(Voice))
    yield from (f"family {name}" for name in FAMILIES)
    yield from (
        f"beat {name}" for name in BUILT_IN.modes["year"].beats if name not in BUILT_IN.modes["garden"].beats
    )


def offered():
    lines = [line for module in (greenhouse, modding, testing) for line in names(module)]
    lines += dict.fromkeys(schedules())
    lines += (f"{system.__module__}.{system.__name__}" for system in STAGE_SYSTEMS)
    lines += (*returned(), *words_with_meaning())
    return [*lines, *command_lines(typer.main.get_command(app))]


def missing_from(text, lines):
    words = {word.rpartition(".")[2] for line in lines for word in re.findall(r"[\w.-]+", line)}
    return [word for word in sorted(words) if not re.search(rf"(?<![\w-]){word}\b", text)]


def test_the_public_names_arguments_and_flags_are_the_pinned_ones():
    assert offered() == (FIXTURES / "public.txt").read_text().splitlines()


def split(line):
    """Into what it names, and its arguments or flags."""
    if " --" in line:
        name, *flags = line.split(" --")
        return name, [f"--{flag}" for flag in flags]
    found = re.fullmatch(r"(.*)\((.*)\)", line)
    return (found[1], re.findall(r"[^, ]+", found[2])) if found else (line, [])


def test_all_that_the_release_offered_is_still_there():
    """It may have gained flags, and optional arguments at the end."""
    now = dict(map(split, offered()))
    for name, then in map(split, RELEASED):
        if name.startswith("greenhouse "):
            assert {*then} <= {*now[name]}, name
        else:
            assert now[name][: len(then)] == then, name
            assert all(added.endswith("=") for added in now[name][len(then) :]), name


def test_each_is_set_as_code_in_the_manual():
    code = " ".join(re.findall(r"(?s)```.*?```|`[^`]+`", MANUAL))
    assert missing_from(code, offered()) == []


def test_each_is_used_by_a_test_or_by_a_piece_that_is_tested():
    users = (
        path
        for folder in ("tests", "greenhouse/pieces", "greenhouse/modes/year/grafts", "data/mods")
        for path in (ROOT / folder).rglob("*.py")
    )
    without_arguments = (line.partition("(")[0] for line in offered())
    assert missing_from("".join(path.read_text("utf-8") for path in users), without_arguments) == []


def added_since_the_release():
    """Each with its new arguments or flags."""
    then = dict(map(split, RELEASED))
    for name, now in map(split, offered()):
        if name not in then or now != then[name]:
            yield name, now, [word for word in now if word not in then.get(name, ())]


def test_each_new_argument_is_explained_beside_what_takes_it():
    pages = [
        " ".join(re.findall(r"(?s)```.*?```|`[^`]+`", page.read_text("utf-8"))) for page in PAGES.values()
    ]
    apart = [
        name
        for name, _, new in added_since_the_release()
        if new and all(missing_from(page, [name.split()[-1], *new]) for page in pages)
    ]
    assert apart == []


def real_code():
    """The built-in pieces and games, the example mods, and the manual's examples. Tests do not count."""
    folders = ("greenhouse/pieces", "greenhouse/modes", "data/mods")
    files = (path for folder in folders for path in (ROOT / folder).rglob("*.py"))
    texts = [path.read_text("utf-8") for path in files if not path.name.startswith("test_")]
    texts += (code for page in PAGES for code in examples(page))
    return [node for text in texts for node in ast.walk(ast.parse(text))]


def name_in(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def test_each_new_name_and_option_is_used_by_real_code():
    nodes = real_code()
    named, calls = {*map(name_in, nodes)}, [node for node in nodes if isinstance(node, ast.Call)]
    unused = []
    for line, arguments, new in added_since_the_release():
        if " " in line:
            continue
        name = line.rpartition(".")[2]
        # The Year's grafts are made by a function for each family, and its games are wrapped in a `FullMode`.
        makers = {name, f"Full{name}", *(FAMILIES if name == "Graft" else ())}
        given = set()
        for call in (call for call in calls if name_in(call.func) in makers):
            given |= {*arguments[: len(call.args)], *(f"{keyword.arg}=" for keyword in call.keywords)}
        # The game fills in an event or a problem, and a mod reads it.
        kind = getattr(modding, name, None)
        if kind is modding.Problem or (inspect.isclass(kind) and issubclass(kind, modding.Event)):
            given |= {f"{word}=" for word in named}
        unused += [line] * (name not in named)
        unused += [f"{line} {word}" for word in new if word.endswith("=") and word not in given]
    assert unused == []


def test_each_new_command_and_flag_is_in_a_command_that_the_manuals_tests_run():
    run = [f"greenhouse {line} " for line in commands()]
    for name, _, flags in added_since_the_release():
        for flag in {"", *flags} - {"--no-mods"} if name.startswith("greenhouse ") else ():
            assert any(line.startswith(f"{name} ") and f"{flag} " in line for line in run), (name, flag)


def test_the_beat_run_out_ends_a_mods_game_that_has_no_moves_left():
    mod = modding.Mod(name="it", version="1", api=1, modes=(modding.Mode(name="it", beats={"judge": {}}),))
    bench = testing.Bench("r a", level='mode = "it"\nmoves = 5', catalog=greenhouse.catalog_with(mod))
    bench.world.put(modding.MovesLeft(0))
    bench.beat("run_out")
    assert bench.game.outcome == "lost"
