"""The game's own template and catalogs."""

import re
from datetime import date, datetime

import pytest

from greenhouse.art.fonts import can_set
from greenhouse.language.catalogs import FOLDER, TEMPLATE, catalogs_of, parse_catalog, read_catalog
from greenhouse.language.language import Language
from greenhouse.language.placeholders import PLACEHOLDER, misfit
from greenhouse.language.pseudo import pseudo
from greenhouse.language.words import all_words, day_text, english, explained, number_text, speak, words
from greenhouse.workshop.phrases import Phrase, brought_up_to_date, template_of
from tools.catalogs import template

UPDATE = "run: python -m tools.catalogs"
LINES = {(line.context, line.id) for line in parse_catalog(TEMPLATE.read_text("utf-8")) if line.id}


def test_the_template_has_the_lines_of_the_code_and_the_data():
    assert {(line.context, line.id) for line in template() if line.id} == LINES, UPDATE


@pytest.mark.parametrize("path", catalogs_of(FOLDER).values(), ids=lambda path: path.name)
def test_a_catalog_has_the_templates_lines_with_the_same_placeholders_in_letters_that_our_fonts_have(path):
    assert {(line.context, line.id) for line in parse_catalog(path.read_text("utf-8")) if line.id} == LINES, (
        UPDATE
    )
    reading = read_catalog(path)
    assert reading.faults == [] and len(reading.messages) > 0.9 * len(LINES)
    letters = {letter for line in reading.messages for letter in line.string if not letter.isspace()}
    assert [letter for letter in letters if not can_set(letter)] == []


def test_a_reworded_line_keeps_its_own_translation_until_someone_has_looked_at_it():
    before = parse_catalog('msgctxt "a.b"\nmsgid "Go"\nmsgstr "Los"\n\nmsgid "Begin it"\nmsgstr "Beginn es"')
    (line,) = filter(
        lambda line: line.id, brought_up_to_date(before, template_of([Phrase("Begin", "", "a.b")]), "de")
    )
    assert (line.id, line.string, line.fuzzy) == ("Begin", "Los", True)


def test_no_english_line_puts_a_count_before_a_plural_that_one_would_not_fit():
    """As in "1 weaves"."""
    bare = {
        key
        for key, line in all_words().items()
        if re.search(
            r"\{(?:count|moves|stars|days|weaves|games)(?::,)?\} (?:moves|stars|days|weaves|games)\b", line
        )
    }
    assert bare == set()


@pytest.mark.parametrize(
    ("code", "moves", "said"),
    [
        ("en", 1, "12,500 points, 1 weave, rank 4"),
        ("en", 2, "12,500 points, 2 weaves, rank 4"),
        ("de", 1, "12.500 Punkte, 1 Webzug, Rang 4"),
        ("es", 2, "12.500 puntos, 2 puntadas, rango 4"),
        ("ru", 21, "12\xa0500 очков, 21 плетение, ранг 4"),
        ("ru", 2, "12\xa0500 очков, 2 плетения, ранг 4"),
        ("ru", 11, "12\xa0500 очков, 11 плетений, ранг 4"),
    ],
)
def test_numbers_and_plurals_follow_the_language(code, moves, said):
    speak(Language(code))
    line = words("history.weave", score=12500, moves=moves, rank=4)
    assert line == said and english(line).startswith(f"12,500 points, {moves} weave")


def test_dates_and_fractions_follow_the_language():
    assert (day_text(datetime(2027, 3, 1, 9, 5)), number_text(2.25, "+.2f")) == ("2027-03-01 09:05", "+2.25")
    speak(Language("de"))
    assert (day_text(date(2027, 3, 1)), number_text(2.25, "+.2f")) == ("01.03.2027", "+2,25")


def test_an_error_is_translated_but_not_what_it_quotes_or_what_is_unknown():
    speak(Language("de"))
    error = "has nothing for days 2, 3; add that to the days of a card, or lower days at the top"
    assert (
        explained(error).startswith("hat nichts für die Tage 2, 3; ") and english(explained(error)) == error
    )
    for kept in ('"row"', "days = [1, 2, 3]", "the cat is on the keyboard"):
        assert explained(kept) == kept


def test_the_pseudo_language_is_a_third_longer_and_keeps_placeholders():
    sources = [source for _, source in LINES]
    assert not any(misfit(pseudo(source), source) for source in sources)
    plain, stretched = (
        "".join(PLACEHOLDER.sub("", line) for line in side) for side in (sources, map(pseudo, sources))
    )
    assert len(stretched) >= len(plain) * 4 / 3 and not re.search("[A-Za-z]", stretched)
