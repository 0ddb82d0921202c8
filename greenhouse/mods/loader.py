"""Importing mods. One that fails is left out, and the reason is kept for the player."""

import inspect
import logging
import re
import sys
from contextlib import redirect_stdout
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from greenhouse.catalog import BUILT_IN
from greenhouse.files.command_line import command_line
from greenhouse.files.text import printable
from greenhouse.language.words import translate, words
from greenhouse.model import FAULTS, Catalog, Installed, Mod, belongs_to, describe_fault
from greenhouse.mods.checks import ModError, with_checked_mod
from greenhouse.mods.doubts import captured_warnings, doubts
from greenhouse.mods.finding import Found, find_mods, main_file
from greenhouse.mods.watchdog import watch
from greenhouse.references import MOD_PREFIX, forget_helpers, import_file


class Mods(NamedTuple):
    """Every mod that was found, and the catalog with those that loaded."""

    found: list[Found]
    catalog: Catalog

    @property
    def complaints(self) -> list[str]:
        left_out = [f'the mod "{printable(f.key)}" was left out: {f.error}' for f in self.found if f.error]
        return left_out + [
            f'in the mod "{printable(f.key)}", {doubt}' for f in self.found for doubt in f.doubts
        ]


NO_MODS = Mods([], BUILT_IN)


def load_all(also: str | None = None) -> Mods:
    """Load the mods that are switched on. `also` names one to load even if it is off."""
    everything, catalog = find_mods(), BUILT_IN
    forget_helpers()
    for found in everything:
        found.on |= found.key == also
        try:
            if found.on and not found.error:
                catalog = _load(found, catalog)
        except ModError as error:
            found.error = printable(str(error))
        except FAULTS as error:
            found.error = describe_fault(error, found.home)
    for found in everything:
        found.doubts += tuple(doubts(found.mod, found.files, catalog)) if found.mod else ()
    absent = {
        f.key: "failed to load" if f.on else f"is switched off; run: {command_line('mods', 'on', f.key)}"
        for f in everything
        if not f.mod
    }
    return Mods(everything, replace(catalog, absent=absent))


def load_mods() -> Catalog:
    """The built-in pieces with the mods that the player has switched on. A broken mod is a logged warning."""
    mods = load_all()
    for complaint in mods.complaints:
        logging.getLogger("greenhouse").warning("greenhouse: %s", complaint)
    return mods.catalog


def catalog_with(*mods: Mod) -> Catalog:
    """The built-in pieces with just these mods. Raises `ValueError` if one cannot be used."""
    catalog = BUILT_IN
    files: dict[Mod, list[Path]] = {}
    for mod in mods:
        module = next(
            (m for m in list(sys.modules.values()) if getattr(m, "__dict__", {}).get("MOD") is mod), None
        )
        parts = _modules_of(module) if module else []
        installed = Installed(mod, _home_of(module), (module.__name__, "MOD")) if module else Installed(mod)
        catalog, files[mod] = with_checked_mod(catalog, installed, map(vars, parts)), _files(parts)
        if installed.home:
            watch(installed.home)
    for mod in mods:
        for doubt in doubts(mod, files[mod], catalog):
            logging.getLogger("greenhouse").warning('greenhouse: in the mod "%s", %s', mod.name, doubt)
    return catalog


def _home_of(module: ModuleType) -> Path | None:
    file = next(iter(_files([module])), None)
    return file.parent if file and file.name == "__init__.py" else file


def _files(modules: list[ModuleType]) -> list[Path]:
    return [Path(file) for module in modules if (file := getattr(module, "__file__", None))]


def _modules_of(module: ModuleType) -> list[ModuleType]:
    """A mod's modules: this one, the rest of its package, and the helpers beside it that they import from."""
    found = [part for name, part in list(sys.modules.items()) if f"{name}.".startswith(f"{module.__name__}.")]
    home = _home_of(module)
    for part in found if home else ():
        for value in list(vars(part).values()):
            source = value if isinstance(value, ModuleType) else inspect.getmodule(value)
            if (
                source
                and source not in found
                and any(belongs_to(str(f), home) for f in _files([source]) if home)
            ):
                found.append(source)
    return found


def _load(found: Found, catalog: Catalog) -> Catalog:
    name, _, attribute = found.entry.partition(":")
    # What a mod prints must not land in a command's results.
    with redirect_stdout(sys.stderr), captured_warnings() as heard:
        if found.home:
            watch(found.home)
            module = import_file(MOD_PREFIX + re.sub(r"\W", "_", found.key), str(main_file(found.home)))
        else:
            module = import_module(name.strip())
    if home := _home_of(module):
        watch(home)
    found.home, parts = home, _modules_of(module)
    attribute = attribute.strip() or "MOD"
    mod: Any = getattr(module, attribute, None)
    catalog = with_checked_mod(catalog, Installed(mod, home, (module.__name__, attribute)), map(vars, parts))
    found.mod, found.files, found.doubts = mod, _files(parts), tuple(heard)
    return catalog


def additions(mod: Mod) -> list[str]:
    """What a mod adds, in words."""
    goals = [*mod.goals, *(goal for piece in mod.pieces for goal in piece.goals)]
    return [
        *(words("mods.game", name=translate(mode.title) or mode.name) for mode in mod.modes),
        *(translate(piece.title) for piece in mod.pieces),
        *(words("mods.move", name=move.name) for move in mod.moves),
        *(words("mods.readout", name=translate(readout.title)) for readout in mod.readouts),
        *(words("mods.graft", name=translate(graft.title)) for graft in mod.grafts),
        *(translate(booster.title) for booster in mod.boosters),
        *(words("mods.goal", name=goal.name) for goal in goals),
        *(words("mods.system", name=getattr(system.run, "__name__", "")) for system in mod.systems),
        *(words("mods.level", name=f"{mod.name}/{name}") for name in mod.levels),
    ]
