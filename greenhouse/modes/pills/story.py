"""Questions about a story in play: its lines, filled in and translated, and the swaps that it asks for."""

from collections.abc import Iterator
from typing import cast

from greenhouse.board.queries.swaps import swaps_matching
from greenhouse.components.moves import Swap
from greenhouse.components.resources import MovesLeft, Score
from greenhouse.components.traits import Colour
from greenhouse.ecs import World
from greenhouse.files.templates import filled
from greenhouse.language.placeholders import fill
from greenhouse.language.words import level_words, number_text, spoken
from greenhouse.model import Level
from greenhouse.modes.pills.components import Course, Story


def wording(level: Level) -> Iterator[tuple[str, str]]:
    """Every line of the story that a player reads, each after the name of its key, for translating."""
    story = cast(Story, level.rules)
    yield from (("token", level.catalog[name].title) for name in level.colours)
    yield from (("time of day", time.name) for time in story.times)
    yield from (("message", dose.message) for dose in story.doses)
    yield from story.text.items()


def token_title(level: Level, name: str) -> str:
    return level_words(level.catalog[name].title, level.origin)


def time_name(level: Level, place: int) -> str:
    return level_words(cast(Story, level.rules).times[place].name, level.origin)


def story_line(world: World, line: str, **changes: object) -> str:
    """One of a story's lines, with its placeholders filled from how the week stands."""
    level, story, course = world[Level], world[Story], world[Course]
    dose = story.dose_at(course.step)
    values = {
        "day": dose.day,
        "days": story.doses[-1].day,
        "time": time_name(level, dose.time),
        "required": token_title(level, story.required(course.step)),
        "prescribed": course.prescribed,
        "over": course.over,
        "limit": story.limit(course.prescribed),
        "floor": story.overdose_floor,
        "score": number_text(world[Score].points),
        "moves": world[MovesLeft].count,
    }
    # A translation may have plurals, where the story's own line takes any other brace as it stands.
    if (translation := level_words(line, level.origin)) != line:
        return fill(translation, values | changes, spoken().conventions)
    return filled(line, values | changes)


def required_swaps(world: World) -> list[Swap]:
    """The swaps that match the colour that the prescription asks for next."""
    return swaps_matching(world, Colour(world[Story].required(world[Course].step)))
