"""Goals are worded as a person would say them."""

from dataclasses import replace

import pytest

from greenhouse import load_level
from greenhouse.board.queries.goals import goal_line
from greenhouse.components.traits import Health
from greenhouse.model import Goal
from tools.samples import SHIPPED_BEDS


@pytest.fixture
def level():
    return load_level("garden/01")


@pytest.mark.parametrize(
    ("goal", "line"),
    [
        (Goal("dandelions", 5, "dandelion"), "Pick 5 dandelions"),
        (Goal("dandelions", 1, "dandelion"), "Pick a dandelion"),
        (Goal("collect", 1200, "jade"), "Collect 1,200 jade leaves"),
        (Goal("blockers", 1, "mist", everything=True), "Clear all the mist"),
        (Goal("moss", 12, "moss"), "Clear 12 layers of moss"),
        (Goal("score", 5000), "Score 5,000 points"),
    ],
)
def test_a_goal_is_said_in_plain_words(level, goal, line):
    assert goal_line(level, goal) == line


def test_every_built_in_goal_and_subject_has_its_words(level):
    goals = {goal for name in SHIPPED_BEDS for goal in load_level(name).goals}
    goals |= {Goal("collect", 2, colour) for colour in level.catalog.colours}
    breakable = [piece.name for piece in level.catalog.pieces if Health in piece.make()]
    goals |= {Goal("blockers", 2, name, everything=every) for name in breakable for every in (False, True)}
    lines = {
        goal_line(level, Goal(g.type, n, g.subject, everything=g.everything)) for g in goals for n in (1, 2)
    }
    assert [line for line in lines if "×" in line or line != line.capitalize()] == []


def test_a_mods_piece_keeps_its_own_title(level):
    catalog = level.catalog.with_pieces(replace(level.catalog["vine"], name="ice", title="Black Ice"))
    goal = Goal("blockers", 3, "ice", everything=True)
    assert goal_line(replace(level, catalog=catalog), goal) == "Clear every Black Ice"
