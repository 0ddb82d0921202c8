"""Retelling Pill Match from one file."""

import re

from greenhouse import hint, load_level, parse_level
from greenhouse.game import Engine
from greenhouse.modes.pills.components import Story
from greenhouse.modes.pills.story import story_line
from tests.support import edited
from tools.driver import Driver
from tools.studio import Director

WEEK = edited()


def test_fewer_days_shorten_the_week_with_a_warning():
    level = parse_level(edited(("days = 7", "days = 2")))
    assert (len(level.rules.steps), len(level.warnings)) == (9, 1)


def test_tokens_with_one_initial_get_different_glyphs_and_any_script_will_do():
    text = WEEK.replace("Green", "Blush").replace("White", "Белый").replace('"#e8384a"', '"Dark Red"')
    assert [piece.glyph for piece in parse_level(text).catalog.pieces] == ["r", "b", "y", "l", "a"]


def test_braces_percent_signs_and_markup_are_only_text():
    odd = "100% %s {} {0} { {day.__class__} {{day}} [b]<i> on {Day}"
    world = Engine(parse_level(edited(("Prescription", odd)))).world
    assert story_line(world, world[Story].text["card"]) == odd.replace("{{day}}", "{day}").replace(
        "{Day}", "1"
    )


def caption_of_a_swap(text):
    driver = Driver()
    play = driver.play(parse_level(text), seed=2)
    driver.keys("space")
    source, target = hint(play.game).cells
    driver.click_cells(source)
    play.point(*driver.pixel(target))
    for _ in range(2000):
        driver.run(1 / 30)
        if "…" not in play.caption.text:
            break
    return play.caption.text


def test_a_retelling_with_no_line_for_the_risk_tells_it_with_its_own_word():
    text, removed = re.subn(r"(?m)^preview_risk.*", "", load_level("pills/catch").source)
    assert removed and re.fullmatch(
        r"In the net: .*\nNot yet seen: \d+% risk of worse. Bycatch, on average: \d+\.\d",
        caption_of_a_swap(text),
    )


def test_a_retelling_with_no_preview_shows_no_risk():
    assert "risk" not in caption_of_a_swap(edited((', "preview"]', "]")))


def everything_shown(driver, name):
    seen, director = [], Director(driver.shell)

    def read():
        seen.extend(text for text, _ in driver.lines())
        seen.append(driver.texts())

    driver.shell.games.open(name)
    game = driver.top.game
    for key in ("enter", "escape", "escape"):
        read()
        driver.keys(key)
        driver.run(0.2)
    while game.outcome == "playing":
        read()
        director.make(game.legal_moves()[0])
    driver.run(2)
    assert driver.screen == "ResultCard"
    read()
    return " ".join(seen).lower()


def test_the_shipped_retelling_shows_no_word_of_medicine():
    medicine = re.compile("pill|dose|prescri|medic|tablet|capsule")
    assert medicine.search(everything_shown(Driver(), "pills/week"))
    assert not medicine.search(everything_shown(Driver(), "pills/catch"))


def test_a_retelling_in_the_levels_folder_is_in_the_menu_and_may_be_wordy_and_hide_readouts(home):
    long = "A very long line. " * 50
    text = edited(
        ('"Pill Match"', '"My tale"'),
        ("Take next:", long),
        ("With breakfast", long),
        ('"moves", "score", ', ""),
    )
    (home / "levels").mkdir(parents=True)
    (home / "levels/tale.toml").write_text(text, encoding="utf-16")
    driver = Driver((800, 600))
    driver.press("My tale")
    assert driver.top.root.rect.bottom <= 600
    driver.keys("enter")
    driver.keys("escape")
    driver.press("Prescription")
    assert driver.screen == "DoseCard" and driver.top.root.rect.bottom <= 600
    driver.keys("enter")
    lines = driver.lines()
    assert "Moves" not in [line for line, _ in lines]
    assert all(rect.x >= 0 and rect.right <= 800 for _, rect in lines)


def test_two_tokens_that_look_alike_are_warned_of():
    (warning,) = parse_level(edited(('"#3a8cf0"', '"#e8384a"'), ('"diamond"', '"capsule"'))).warnings
    assert warning.line and '"Blue" looks just like "Red"' in warning.reason
