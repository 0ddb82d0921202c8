"""The Walled Garden teaches each of its five things, and then combines it with another."""

import pytest

from greenhouse import load_level
from greenhouse.components.traits import Kind
from greenhouse.ecs import mask_of
from greenhouse.game import Engine
from greenhouse.levels.lesson import lesson_of
from greenhouse.levels.library import numbered_names
from greenhouse.ui.lessons.tutor import involved_in
from tests.levels.test_shipped_lessons import shown_by

BEDS = numbered_names("walled")
THINGS = ("trellis", "shell", "pumpkin", "beehive", "gravity")
SHOWS = {
    "walled/01": ["makes beam", "fires beam"],
    "walled/02": ["breaks shell", "breaks shell"],
    "walled/04": ["match", None, "plants"],
    "walled/05": ["hits pumpkin", "hits pumpkin"],
    "walled/07": ["hits beehive", "hits beehive"],
    "walled/08": ["hits beehive"],
    "walled/10": ["match"],
    "walled/11": ["match"],
}


def things_on(level):
    return {thing for thing in THINGS if level.where(Kind(thing))}


@pytest.mark.parametrize("thing", THINGS)
def test_each_thing_is_taught_alone_and_later_combined(thing):
    first, *later = (level for level in map(load_level, BEDS) if thing in things_on(level))
    assert lesson_of(first) and things_on(first) == {thing}
    assert any(len(things_on(level)) > 1 for level in later)


@pytest.mark.parametrize("name", BEDS)
def test_each_lesson_shows_what_it_says(name):
    game = Engine(level := load_level(name))
    for step, promised in zip(lesson_of(level), SHOWS.get(name, []), strict=True):
        assert promised in {None, *shown_by(game, step.move)}, step.line
    assert game.outcome == "playing"


def test_the_shells_lesson_leaves_the_lettuces_whole():
    game = Engine(level := load_level("walled/02"))
    assert "hits vine" not in shown_by(game, lesson_of(level)[0].move)


def test_the_winding_lesson_brings_a_seed_round_the_wall():
    game = Engine(level := load_level("walled/11"))
    game.play(lesson_of(level)[0].move)
    assert [game.layers()["pieces"][row].split()[5] == "s" for row in (2, 3)] == [False, True]


def test_a_lesson_lights_the_whole_of_a_large_piece_that_it_hits():
    level = load_level("walled/05")
    lit = involved_in(Engine(level), lesson_of(level)[0].move).cells
    assert ["".join(".*"[bool(lit & mask_of((row, col)))] for col in range(7)) for row in range(5)] == [
        ".......",
        ".*****.",
        ".*****.",
        "..**...",
        ".......",
    ]
