"""Pill Match's week: what it says, and what it asks for."""

from greenhouse.board.queries.swaps import swaps_matching
from greenhouse.components.moves import Swap
from greenhouse.components.resources import MovesLeft, Score
from greenhouse.components.traits import Colour
from greenhouse.ecs import World
from greenhouse.files.templates import filled
from greenhouse.model import Level
from greenhouse.modes.pills.components import Course, Story


def story_line(world: World, line: str, **changes: object) -> str:
    """One of a story's lines, with its placeholders filled from how the week stands."""
    story, course = world[Story], world[Course]
    dose = story.dose_at(course.step)
    values = {
        "day": dose.day,
        "days": story.doses[-1].day,
        "time": story.times[dose.time].name,
        "required": world[Level].catalog[story.required(course.step)].title,
        "prescribed": course.prescribed,
        "over": course.over,
        "limit": story.limit(course.prescribed),
        "floor": story.overdose_floor,
        "score": f"{world[Score].points:,}",
        "moves": world[MovesLeft].count,
    }
    return filled(line, values | changes)


def required_swaps(world: World) -> list[Swap]:
    """Those that match the colour that the prescription asks for next."""
    return swaps_matching(world, Colour(world[Story].required(world[Course].step)))
