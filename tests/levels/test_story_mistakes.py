"""What the author of a story is told."""

import re
from pathlib import Path
from time import process_time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from greenhouse import LevelError, parse_level
from greenhouse.modes.pills import keys, schedule_keys, token_keys, tokens
from greenhouse.modes.pills.retelling import BRIEF
from greenhouse.workshop import winnable
from tests.support import edited
from tools.samples import level_text

WEEK = edited()
SHORT = ("days = 7", "days = 1")


def mistakes(text):
    with pytest.raises(LevelError) as refusal:
        parse_level(text)
    return refusal.value.problems


def line_with(part, text):
    return text[: text.index(part)].count("\n") + 1


@pytest.mark.parametrize(
    ("old", "new", "key", "complaint"),
    [
        ('["Red", "Yellow"]', '["Red", "Yelow"]', "schedule[1].take", 'did you mean "Yellow"'),
        ('["Green", "Red"]', "[]", "schedule[3].take", "take lists 0"),
        ('"#3a8cf0"', '"blurple"', "tokens[2].colour", "no colour"),
        ('"Day {day}"', '"Day {dya}"', "text.day", 'did you mean "day"'),
        ('"Day {day}"', '"Day {risk}"', "text.day", "cannot fill in"),
        ("{average} in all", "{avrage}", "text.preview_risk", 'did you mean "average"'),
        ("Last thing", "{when}", "schedule[4].message", "{when}"),
        ("moves = 60", "moves = 32", "moves", "33 steps"),
        ("[2, 5]", "[2, 5, 4]", "schedule[3].days", "lists day 4"),
        ("[2, 5]", '"2-5"', "schedule[3].days", "as [1, 2, 3]"),
        ('name = "Blue"', 'name = "RED"', "tokens[2].name", "used already"),
        ('"capsule"', '"apple"', "tokens[1].shape", ", ".join(tokens.SHAPES)),
        ('shape = "capsule"', 'label = "Strawberries"', "tokens[1].label", "the limit is 10"),
        ("ratio = 2", "ratio = nan", "overdose_ratio", "must be a number"),
        ("card_ok", "card_okk", "text.card_okk", 'did you mean "card_ok"'),
        ('"danger", "preview"', '"dangr"', "readouts", 'did you mean "danger"'),
        ("format = 1", "format = 2\nnovelty = 1", "format", "newer Greenhouse"),
        ("With breakfast, in", "With breakfast,\nin", "", 'write message = """your words"""'),
        ('"Last thing at night."', '"""Last thing\nat night.', "", "end with three"),
        ('"""\nMatch', '"\nMatch', "", "three quotes at each end"),
        ("[1, 4, 7]", "[1-1, 4, 7]", "", "range, so give every number; write days = [1, 4, 7]"),
        ("[1, 4, 7]", "1, 4, 7", "", "write days = [1, 4, 7]"),
        ('["Red", "Yellow"]', '["Red", "Yellow"', "", "no closing ]"),
        ('["Red", "Yellow"]', "[Red, Yellow]", "", 'write take = ["Red", "Yellow"]'),
        ('"Pill Match"', "\u201cEggs\u201d", "", 'not curly ones; write name = "Eggs"'),
        ('"Pill Match"', '"Eggs', "", "closing quote is missing"),
        ('"Pill Match"', '"The "best" week"', "", r'write name = "The \"best\" week"'),
        ('"#e8384a"', "#e8384a", "", 'write colour = "#e8384a"'),
        ('name = "Red"', "name =", "", "nothing after the ="),
        ("penalty = 20", "penalty = 20%", "", "write penalty = 20"),
        ("ratio = 2 ", "ratio = 1,5 ", "", "write 1.5"),
        ("moves = 60", "moves: 60", "", "write moves = 60"),
        ("days = 7\n", "moves = 70\ndays = 7\n", "", "moves is given twice"),
        ('[[tokens]]\nname = "Blue"', 'name = "Blue"', "", "put [[tokens]] on a line above"),
        ("[[tokens]]", "[tokens]", "", "write [[tokens]]"),
        ("Last thing", "Last \\ thing", "", "backslash"),
        ("# Pill", "```toml\n# Pill", "", "delete this line"),
    ],
)
def test_one_mistake_gets_one_message_on_its_own_line(old, new, key, complaint):
    (problem,) = mistakes(edited((old, new)))
    assert (problem.key, problem.line) == (key, line_with(old, WEEK))
    assert complaint in str(problem) and not re.search(r"\w\[\d", str(problem))


def test_what_is_missing_is_told_at_its_heading():
    found = mistakes(edited(('card_ok = "OK"', ""), ("days = 7", "days = 9"), ('shape = "diamond"', "")))
    assert [(problem.key, problem.line) for problem in found] == [
        ("tokens[2].shape", line_with('name = "Blue"', WEEK) - 1),
        ("schedule", line_with("[[schedule]]", WEEK)),
        ("text.card_ok", line_with("[text]", WEEK)),
    ]
    assert "days 8, 9" in found[1].reason


def test_renaming_the_tokens_lists_every_line_to_change():
    text = re.sub(r'name = "(Red|Blue|Yellow|Green|White)"', r'name = "Big \1 Hen"', WEEK)
    takes = [number for number, line in enumerate(text.split("\n"), 1) if line.startswith("take =")]
    assert [problem.line for problem in mistakes(text)] == takes


def test_slips_of_syntax_come_together_with_each_other_and_with_the_rest():
    changes = [
        ('"Pill Match"', "\u201cEggs\u201d"),
        ('tip = "', "tip = 5 #"),
        ('"capsule"', '"apple"'),
        ("With breakfast, in", "With tea,\nin"),
        ("[2, 5]", "[2 5]"),
        ('"#ff8078"', '"blurple"'),
    ]
    text = edited(*changes)
    assert [problem.line for problem in mistakes(text)] == [line_with(new, text) for _, new in changes]


def test_a_bed_is_still_told_of_its_first_mistake_by_its_key():
    (problem,) = mistakes(level_text(moves=0))
    assert str(problem).startswith("moves: must be") and problem.line is None


@given(st.integers(0, len(WEEK)), st.integers(0, 3), st.text("\"'[]{}=,#\\\n-1a \u201c\0\x1b", max_size=4))
def test_no_slip_of_the_hand_crashes_or_steers_the_terminal(place, cut, typed):
    try:
        parse_level(WEEK[:place] + typed + WEEK[place + cut :])
    except LevelError as error:
        assert error.problems and all(str(problem).isprintable() for problem in error.problems)


@pytest.mark.parametrize("junk", ["a = [1-4]\n", "[[tokens]]\n", '"', " "])
def test_a_huge_heap_of_mistakes_is_refused_quickly(junk):
    began = process_time()
    assert len(mistakes(WEEK + "x = " * (len(junk) == 1) + junk * (200_000 // len(junk)))) < 300
    assert process_time() - began < 3


def test_a_story_that_the_careful_bot_never_wins_is_warned_of_at_the_line_to_change(monkeypatch):
    monkeypatch.setattr(winnable, "GAMES", winnable.FEWEST_GAMES)
    three_days = ("days = 7", "days = 3")
    (warning,) = winnable.unwinnable(parse_level(edited(three_days, ("penalty = 20", "penalty = 2000"))))
    assert (warning.key, warning.line) == ("penalty", line_with("penalty", WEEK))
    assert "all but unwinnable" in warning.reason and not winnable.unwinnable(parse_level(edited(SHORT)))


def test_the_brief_is_in_the_manual_names_everything_and_has_a_sound_example():
    brief = BRIEF.read_text(encoding="utf-8")
    page = (Path(__file__).parents[2] / "docs/retelling-brief.md").read_text("utf-8")
    assert f"```text\n{brief}```" in page
    level = parse_level(brief.partition("THE EXAMPLE\n")[2])
    assert not level.warnings and not winnable.unwinnable(level)
    every = (keys.KEYS, keys.LINES, keys.READOUTS, keys.RISK_PLACEHOLDERS, keys.THEME_KEYS, keys.LIGHTS)
    every += (keys.SIDES, token_keys.TOKEN_KEYS, schedule_keys.CARD_KEYS, tokens.SHAPES)
    assert {name for names in every for name in names} <= set(re.findall(r"\w+", brief))
