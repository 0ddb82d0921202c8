"""The parts of the mod API that no built-in piece happens to use."""

import ast
from pathlib import Path

import pytest

from greenhouse import LevelError, catalog_with, parse_level
from greenhouse.catalog import BUILT_IN
from greenhouse.components.resources import Finale
from greenhouse.modding import Mod, Piece, Special, System
from greenhouse.systems import rules
from greenhouse.systems.rules.finale import sow
from greenhouse.testing import Bench
from tests.support import game_of
from tools.samples import FAR_GOAL, level_text


def level_with(configure, keys):
    piece = Piece(name="it", title="It", glyph="it", paint=print, configure=configure)
    catalog = catalog_with(Mod(name="it", version="1", api=1, pieces=(piece,)))
    return parse_level(level_text(keys=f'mods = ["it"]\n{FAR_GOAL}\n{keys}'), catalog)


def read_spells(file, level):
    spells = [
        (spell.choices("on", level.colours), spell.as_choice("at", spell.items("at")[0], ["dawn", "dusk"]))
        for spell in file.tables("spells")
    ]
    return level.with_option("spells", spells)


def test_a_mod_reads_sections_of_its_own_and_a_mistake_names_the_key():
    good = 'spells = [{on = ["Ruby", "jade"], at = ["DUSK"]}]'
    assert level_with(read_spells, good).options["spells"] == [(("ruby", "jade"), "dusk")]
    with pytest.raises(LevelError, match=r'spells\[1\].at: .*did you mean "dusk"'):
        level_with(read_spells, good.replace("DUSK", "dusc"))


def test_a_level_lists_the_specials_that_form_best_first():
    assert [piece.name for piece in game_of().level.forming] == ["prism", "burst", "beam"]


def test_a_system_in_the_form_phase_sees_the_new_special_before_anything_is_cleared():
    seen = []
    spy = System(lambda world: seen.append(bench.pieces), "clear", "form")
    bench = Bench("r r r r", catalog=catalog_with(Mod(name="spy", version="1", api=1, systems=(spy,))))
    bench.beat("clear")
    assert seen == ["r r r- r"]


def test_a_finale_sows_a_mods_special_that_asks_for_it():
    special = Special(reach=lambda world, cell: 0, forms=lambda world, group: False, sown=True)
    with pytest.raises(ValueError, match="must be coloured"):
        Piece(name="dud", title="Dud", glyph="!", paint=print, special=special)
    dud = Piece(name="dud", title="Dud", glyph="!", paint=print, special=special, coloured=True)
    catalog = catalog_with(Mod(name="dud", version="1", api=1, pieces=(dud,)))
    bench = Bench("r", level='specials = ["dud"]', catalog=catalog)
    bench.world.put(Finale(1))
    bench.run(sow)
    assert bench.pieces == "r!"


def test_the_bench_names_a_slip():
    with pytest.raises(ValueError, match='did you mean "clear"'):
        Bench("r").beat("claer")
    with pytest.raises(TypeError, match="is a module"):
        Bench("r").run(rules.gravity)


def test_no_system_or_query_names_a_piece():
    package, names = Path(rules.__file__).parents[2], {piece.name for piece in BUILT_IN.pieces}
    paths = [path for folder in ("systems", "board", "effects") for path in (package / folder).rglob("*.py")]
    constants = {
        node.value
        for path in paths
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Constant)
    }
    assert len(paths) > 30 and not constants & names
