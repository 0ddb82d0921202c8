from greenhouse.components.level import Level
from greenhouse.components.pills import Story
from greenhouse.components.resources import Course, MovesLeft, Score
from greenhouse.ecs.world import World
from greenhouse.files.templates import filled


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
