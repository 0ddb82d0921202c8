"""Bring the template and the game's catalogs up to date with the code and the data.

python -m tools.catalogs [LANGUAGE ...]    a language that is named is begun, if it has no catalog yet
"""

import argparse
import os
import tempfile
from itertools import product
from unittest.mock import patch

from greenhouse import load_level
from greenhouse.art.botany.flora import species
from greenhouse.catalog import BUILT_IN
from greenhouse.cli.translate import of_found, of_pack
from greenhouse.files.shipped import shipped_table
from greenhouse.language.catalogs import FOLDER, TEMPLATE, catalogs_of, code_of, parse_catalog, read_catalog
from greenhouse.language.words import all_words
from greenhouse.levels.library import shipped_names
from greenhouse.levels.packs import shipped_pack
from greenhouse.modes.garden.generator import NAMES
from greenhouse.modes.garden.wings import wings
from greenhouse.mods.finding import find_mods
from greenhouse.mods.loader import load_all
from greenhouse.progress.achievements import achievements
from greenhouse.workshop.phrases import (
    Phrase,
    as_text,
    brought_up_to_date,
    in_code,
    of_declared,
    of_level,
    template_of,
)
from tools.causes import PACKAGE, causes


def declared():
    yield from of_declared("game", BUILT_IN.modes.values())
    for game in map(BUILT_IN.for_mode, BUILT_IN.modes):
        yield from of_declared("piece", game.pieces)
        yield from of_declared("booster", game.boosters)
        yield from of_declared("move", game.move_types.values())
        yield from of_declared("graft", (graft for graft in game.grafts.values() if graft.rule))
    for path in sorted(PACKAGE.rglob("*.py"), key=lambda path: path.parts):
        # Some verdicts are keys of the text files.
        yield from (phrase for phrase in in_code(path) if not phrase.text.islower())


def levels():
    for name in shipped_names():
        yield from of_level(load_level(name), name)
    for folder in sorted({name.partition("/")[0] for name in shipped_names()}):
        if pack := shipped_pack(folder, BUILT_IN):
            yield next(of_pack(pack, BUILT_IN))
    yield from (Phrase(" ".join(name), "a generated bed: name") for name in product(*NAMES))


def tables():
    for wing in wings():
        yield Phrase(wing.name, "a wing of the greenhouse")
        for repair in wing.repairs:
            yield Phrase(repair.title, f"{wing.name}: a repair")
            yield Phrase(repair.text, f"{wing.name}: about that repair")
            yield from (
                Phrase(style.title, f"{wing.name}: a style of that repair") for style in repair.styles
            )
    yield from (
        Phrase(page, "the notebook") for pages in shipped_table("notebook").values() for page in pages
    )
    yield from (Phrase(plant.title, "a plant") for plant in species().values())
    yield from (Phrase(palette["title"], "a palette") for palette in shipped_table("palettes").values())
    for goal in achievements().values():
        yield Phrase(goal.title, "an achievement")
        yield Phrase(goal.text, "how to earn that achievement")


def example_mods():
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, GREENHOUSE_HOME=home):
        for key in [found.key for found in find_mods() if found.source == "example"]:
            mods = load_all(also=key)
            yield from of_found(next(found for found in mods.found if found.key == key), mods.catalog)


def template():
    keyed = (Phrase(line, "", key) for key, line in all_words().items())
    return template_of((*keyed, *declared(), *levels(), *tables(), *example_mods(), *causes()))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", type=code_of)
    wanted, lines = parser.parse_args().languages, template()
    TEMPLATE.write_bytes(as_text(lines))
    for code, path in ({code: FOLDER / f"{code}.po" for code in wanted} | catalogs_of(FOLDER)).items():
        before = parse_catalog(path.read_text(encoding="utf-8")) if path.exists() else None
        path.write_bytes(as_text(brought_up_to_date(before, lines, code)))
        reading = read_catalog(path)
        print(f"{path.name}: {len(reading.messages)} of {len(lines)} lines", *reading.faults, sep="\n  ")


if __name__ == "__main__":
    main()
