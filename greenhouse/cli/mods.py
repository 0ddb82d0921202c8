"""`greenhouse mods`, and loading mods for the other commands."""

from contextlib import closing

from greenhouse.cli.console import fail, say, warn
from greenhouse.files.command_line import command_line
from greenhouse.files.folders import levels_folder, mods_folder, settings_file
from greenhouse.files.shipped import DATA
from greenhouse.files.table import canonical, suggestion
from greenhouse.files.text import shown
from greenhouse.language.words import words
from greenhouse.mods.checks import ModError
from greenhouse.mods.finding import find_mods
from greenhouse.mods.loader import NO_MODS, Mods, additions, load_all
from greenhouse.mods.starter import write_starter
from greenhouse.storage.settings import mod_switches, save_settings


def mods_in_use(none: bool) -> Mods:
    mods = NO_MODS if none else load_all()
    for complaint in mods.complaints:
        warn(complaint)
    return mods


def list_mods(unloaded: bool) -> None:
    for found in find_mods() if unloaded else mods_in_use(none=False).found:
        state = "failed" if found.error else "on" if found.on else "off"
        say(f"{found.key}{f' {found.mod.version}' if found.mod else ''} ({found.source}): {state}")
        for line in (
            found.about,
            found.error,
            found.mod and words("mods.adds", what=", ".join(additions(found.mod))),
        ):
            if line:
                say(f"    {line}")
    say(f"Your mods go in {mods_folder()}")
    say(f"The examples are in {DATA / 'mods'}")


def _key_of(name: str) -> str:
    known = {canonical(found.key): found.key for found in find_mods()}
    if canonical(name) not in known:
        fail(f"there is no mod {shown(name)}; {suggestion(name, known.values())}")
    return known[canonical(name)]


def switch_mod(name: str, on: bool) -> None:
    key = _key_of(name)
    try:
        save_settings({"mods": {canonical(name): on}})
    except OSError as error:
        fail(f"{settings_file()} could not be written: {error.strerror}")
    say(f"{key} is {'on' if on else 'off'}")


def new_mod(name: str) -> None:
    try:
        mod, test, level = write_starter(name)
        if mod_switches().get(canonical(mod.stem)) is False:
            save_settings({"mods": {canonical(mod.stem): True}})
    except ModError as error:
        fail(str(error))
    except OSError as error:
        fail(f"the mod could not be written: {error.strerror}")
    for path in (mod, test, level):
        say(f"Wrote {path}")
    say("Play it, and press F5 after each edit:")
    say(command_line("play", level, "--debug"))


def try_mod(name: str) -> None:
    """`greenhouse mods test`. Exits with 1 if it finds a fault."""
    from greenhouse.mods.doubts import captured_warnings
    from greenhouse.workshop.mod_test import ModTrial, TrialError, levels_for

    mods = load_all(also=(key := _key_of(name)))
    found = next(found for found in mods.found if found.key == key)
    if found.mod is None:
        fail(f"the mod {shown(key)} does not load: {found.error}")
    faults = []

    def report(subject: str, fault: str) -> None:
        faults.append(fault)
        say(f"{subject}: error: {fault}")

    for doubt in found.doubts:
        report(key, doubt)
    if not (levels := levels_for(found.mod, mods.catalog)):
        report(
            key, f"no level uses it, so nothing was played; add one to its `levels`, or to {levels_folder()}"
        )
    remarks: list[str] = []
    with closing(ModTrial(key, found.mod, mods.catalog)) as trial, captured_warnings(remarks) as heard:
        for level in levels:
            try:
                say(f"{level}: ok, {trial.play(level)}")
            except TrialError as error:
                report(level, str(error))
        for fault in dict.fromkeys((*heard, *trial.painting_faults())):
            report(key, fault)
    for remark in dict.fromkeys(remarks):
        say(f"{key}: note: {remark}")
    if faults:
        raise SystemExit(1)
    say(f"{key}: ok; its games repeat, save, undo and paint")
