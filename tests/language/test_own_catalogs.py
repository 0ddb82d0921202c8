"""The catalogs of mods and packs, sound and broken."""

import re

import pytest
from typer.testing import CliRunner

from greenhouse import load_level
from greenhouse.catalog import BUILT_IN
from greenhouse.cli.commands import app
from greenhouse.language.catalogs import LARGEST_FILE
from greenhouse.language.language import Language
from greenhouse.language.words import level_words, speak, words
from greenhouse.levels.packs import folder_pack
from greenhouse.modding import translate
from greenhouse.storage.settings import save_settings
from greenhouse.workshop.sharing import levels_of, pack_code
from tests.mods.writing import blocker
from tests.workshop.editing import pack_in
from tools.driver import Driver
from tools.samples import FIXTURES, add_shared

SAMPLE = (FIXTURES / "catalog-v1.po").read_text("utf-8")
LEFT = "{count:,} {count:snail|snails} left"


def faults_of(text, folder, encoding="utf-8", name="ru.po", **options):
    """Speaks Russian, with this as a mod's catalog."""
    (folder / name).write_text(text, encoding, **options)
    speak(language := Language("ru", [folder]))
    return [*language.faults.values()]


def run(*arguments):
    done = CliRunner().invoke(app, list(map(str, arguments)))
    return done.exit_code, done.output


def fill_in(path, translations):
    text = path.read_text("utf-8")
    for source, translation in translations.items():
        blank = f'msgid "{source}"\nmsgstr ""'
        assert blank in text
        text = text.replace(blank, f'{blank[:-1]}{translation}"')
    path.write_text(text, "utf-8")


@pytest.mark.parametrize(
    "saved",
    [{}, {"encoding": "utf-8-sig", "newline": "\r\n"}, {"encoding": "utf-16", "name": "RU.po.txt"}],
    ids=["plainly", "by Notepad", "as Unicode text"],
)
def test_version_1_is_read_and_a_line_that_is_not_done_stays_english(tmp_path, saved):
    assert faults_of(SAMPLE, tmp_path, **saved) == []
    assert [*map(translate, ("Snail", "Slug", "Shell", "Moth"))] == ["Улитка", "Slug", "Shell", "Moth"]
    assert translate(LEFT, count=1022) == "Ещё 1\xa0022 улитки"
    assert (
        translate("{name} crawls {speed:.1f} cells", name="{speed}", speed=1.54)
        == "{speed} проползает 1,5 клетки"
    )


@pytest.mark.parametrize(
    ("wrong", "fault"),
    [
        ("{счёт:,}", "has {счёт:,}, which the original has not"),
        ("{count:s}", "has {count:s}, which the original has not"),
        ("", "lacks {count:,}"),
        ("{count:,} {n:a|b}", "has a plural of n"),
        ("{count:,} {count.__class__}", "has a brace with no partner"),
    ],
)
def test_a_wrong_placeholder_costs_only_its_own_line(tmp_path, wrong, fault):
    (said,) = faults_of(SAMPLE.replace("Ещё {count:,}", f"Ещё {wrong}"), tmp_path)
    assert fault in said and "line 14" in said
    assert (translate(LEFT, count=5), translate("Snail")) == ("5 snails left", "Улитка")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (SAMPLE.replace('msgid "Snail"', "Snail"), "on line 11"),
        (SAMPLE.replace('msgid "Snail"', 'msgi "Snail"'), "has a mistake on line 11"),
        (SAMPLE.replace("2000-01-01", "1.1.2000"), "has a mistake in its header (time data '1.1.2000"),
        (SAMPLE.replace("nplurals=3", "nplurals=INTEGER"), "has a mistake in its header"),
        (SAMPLE.replace("catalog 1", "catalog 2"), "needs a newer Greenhouse"),
        (SAMPLE + "#" * LARGEST_FILE, "limit"),
    ],
    ids=["bare", "mistyped", "date", "plurals", "newer", "too large"],
)
def test_a_broken_catalog_is_named_and_the_games_own_still_speaks(tmp_path, text, fault):
    (said,) = faults_of(text, tmp_path)
    assert fault in said and (translate("Snail"), words("button.back")) == ("Snail", "Назад")


@pytest.mark.parametrize(
    "slip", ['"Улитка', 'Улитка"', "Улитка", "“Улитка”", '"Улитка" # todo', r'"Улитка\"']
)
def test_a_slip_with_quotes_is_named_and_costs_no_letters(tmp_path, slip):
    text = SAMPLE.replace('"Улитка"', slip, 1)
    (said,) = faults_of(text, pack := pack_in(tmp_path, None, "a"))
    assert "has text on line 12 that is not between two straight quotes" in said
    assert run("translate", pack, "ru")[0] == 1 and (pack / "ru.po").read_text("utf-8") == text


def test_the_translator_is_told_of_an_old_encoding_and_of_gettexts_own_plurals(tmp_path):
    plural = 'msgid "a"\nmsgid_plural "b"\nmsgstr[0] "c"\nmsgstr[1] "d"\nmsgstr[2] "e"\n'
    assert "msgid_plural on line 28" in faults_of(SAMPLE + plural, tmp_path)[0]
    assert "save it as UTF-8" in faults_of(SAMPLE, pack_in(tmp_path, None, "a"), "cp1251")[0]
    assert run("translate", tmp_path, "ru")[0] == 1 and (tmp_path / "ru.po").read_text("cp1251") == SAMPLE


def test_a_mod_is_translated_and_brings_a_language_that_the_game_lacks(home):
    (mod := home / "mods/snail.py").parent.mkdir(parents=True)
    mod.write_text(blocker("snail", f'def left(count):\n    return translate("{LEFT}", count=count)'))
    path = mod.with_name("snail.fr.po")
    assert run("translate", "snail", "fr") == (0, f"{path}: 0 of 2 lines are translated\n")
    fill_in(path, {"It": "Escargot", LEFT: "Encore {count:,} {count:escargot|escargots}"})
    path.write_text(
        path.read_text("utf-8") + 'msgctxt "button.back"\nmsgid "Back"\nmsgstr "Retour"\n', "utf-8"
    )
    assert "3 of 3 lines" in run("translate", "snail", "fr")[1]
    save_settings({"language": "fr"})
    assert "fr" in Driver().services.languages
    said = translate("It"), translate(LEFT, count=0), words("button.back"), words("button.cancel")
    assert said == ("Escargot", "Encore 0 escargot", "Retour", "Cancel")


def test_the_player_is_told_of_a_mods_broken_catalog(home):
    (mod := home / "mods/snail.py").parent.mkdir(parents=True)
    mod.write_text(blocker("snail"))
    mod.with_name("snail.de.po").write_text("Schnecke")
    save_settings({"language": "de"})
    driver = Driver()
    driver.run(1)
    assert re.search(r"snail\.de\.po.*Zeile 1", " ".join(text for text, _ in driver.lines()))


def test_updating_keeps_what_is_translated_and_leaves_a_broken_file_alone(tmp_path):
    folder = pack_in(tmp_path / "Tour", None, "Orchard")
    run("translate", folder, "de")
    fill_in(path := folder / "de.po", {"Orchard": "Obstgarten", "Tour": "Rundgang {x}"})
    pack_in(folder, None, "Pond")
    status, said = run("translate", folder, "de")
    assert status == 1 and "has {x}" in said and "1 of 3 lines" in said
    assert all(part in path.read_text("utf-8") for part in ("Obstgarten", "Rundgang {x}", "Pond"))
    assert "has {x}" in run("check", folder)[1]
    path.write_text("my notes")
    assert run("translate", folder, "de")[0] == 1 and path.read_text() == "my notes"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("frost", "de"), "comes with the game"),
        (("absent", "de"), "is neither"),
        (("frost", "../de"), "is not the code"),
    ],
)
def test_the_command_says_what_it_cannot_translate(arguments, cause):
    status, said = run("translate", *arguments)
    assert status == 1 and cause in said


@pytest.mark.parametrize(
    ("typed", "name"), [("pt-br", "pt_BR.po"), ("zh_hans", "zh_Hans.po"), ("xx", "xx.po")]
)
def test_a_catalog_is_named_as_is_usual_and_an_unknown_language_is_doubted(tmp_path, typed, name):
    status, said = run("translate", pack := pack_in(tmp_path, None, "a"), typed)
    assert (status, [path.name for path in pack.glob("*.po")]) == (0, [name])
    assert ("no language is known" in said) == (typed == "xx")


def test_a_packs_catalog_travels_with_it_and_speaks_for_no_other_level(tmp_path):
    folder, other = (pack_in(tmp_path / name, None, "Orchard") for name in ("Tour", "Other"))
    run("translate", folder, "de")
    fill_in(folder / "de.po", {"Orchard": "Obstgarten", "Tour": "Rundgang"})
    pack = folder_pack(folder, BUILT_IN)
    received, _ = add_shared(pack_code(pack, levels_of(pack, BUILT_IN)), BUILT_IN)
    save_settings({"language": "de"})
    driver = Driver()
    driver.press("My beds")
    assert "Rundgang" in driver.texts()
    levels = (load_level(place / "Orchard.toml") for place in (received, other))
    assert [level_words(level.name, level.origin) for level in levels] == ["Obstgarten", "Orchard"]
