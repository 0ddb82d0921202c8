"""Importing mods. One that fails is left out, with its reason."""

import logging
import re
import sys
from collections.abc import Mapping
from contextlib import redirect_stdout
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from greenhouse.catalog import BUILT_IN
from greenhouse.files.text import printable
from greenhouse.files.words import words
from greenhouse.model import FAULTS, Catalog, Installed, Mod, describe_fault
from greenhouse.mods.checks import ModError, doubts, joined
from greenhouse.mods.finding import Found, find_mods, main_file
from greenhouse.references import MOD_PREFIX, import_file


class Mods(NamedTuple):
    found: list[Found]
    catalog: Catalog

    @property
    def complaints(self) -> list[str]:
        left_out = [f'the mod "{printable(f.key)}" was left out: {f.error}' for f in self.found if f.error]
        return left_out + [
            f'in the mod "{printable(f.key)}", {doubt}' for f in self.found for doubt in f.doubts
        ]


NO_MODS = Mods([], BUILT_IN)


def load_all() -> Mods:
    everything, catalog = find_mods(), BUILT_IN
    for found in everything:
        try:
            if found.on and not found.error:
                catalog = _load(found, catalog)
        except ModError as error:
            found.error = printable(str(error))
        except FAULTS as error:
            found.error = describe_fault(error, found.home)
    for found in everything:
        found.doubts = tuple(doubts(found.mod, catalog)) if found.mod else ()
    absent = {
        f.key: "failed to load" if f.on else f"is switched off; run: greenhouse mods on {f.key}"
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
    for mod in mods:
        module = next(
            (m for m in list(sys.modules.values()) if getattr(m, "__dict__", {}).get("MOD") is mod), None
        )
        if module:
            installed = Installed(mod, _home_of(module), (module.__name__, "MOD"))
            catalog = joined(catalog, installed, _namespaces(module))
        else:
            catalog = joined(catalog, Installed(mod), [])
    return catalog


def _home_of(module: ModuleType) -> Path | None:
    file = Path(module.__file__) if getattr(module, "__file__", None) and module.__file__ else None
    return file.parent if file and file.name == "__init__.py" else file


def _namespaces(module: ModuleType) -> list[Mapping[str, object]]:
    return [
        vars(part) for name, part in list(sys.modules.items()) if f"{name}.".startswith(f"{module.__name__}.")
    ]


def _load(found: Found, catalog: Catalog) -> Catalog:
    name, _, attribute = found.entry.partition(":")
    # What a mod prints must not land in a command's results.
    with redirect_stdout(sys.stderr):
        if found.entry:
            module = import_module(name.strip())
        else:
            module = import_file(
                MOD_PREFIX + re.sub(r"\W", "_", found.key), str(main_file(found.home or Path()))
            )
    found.home = _home_of(module)
    attribute = attribute.strip() or "MOD"
    mod: Any = getattr(module, attribute, None)
    installed = Installed(mod, found.home, (module.__name__, attribute))
    catalog = joined(catalog, installed, _namespaces(module))
    found.mod = mod
    return catalog


def additions(mod: Mod) -> list[str]:
    """What a mod adds, in words."""
    goals = [*mod.goals, *(goal for piece in mod.pieces for goal in piece.goals)]
    return [
        *(piece.title for piece in mod.pieces),
        *(booster.title for booster in mod.boosters),
        *(words("mods.goal", name=goal.name) for goal in goals),
        *(words("mods.system", name=getattr(system.run, "__name__", "")) for system in mod.systems),
        *(words("mods.level", name=f"{mod.name}/{name}") for name in mod.levels),
    ]
