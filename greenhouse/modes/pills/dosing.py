"""Pill Match's systems: scoring each wave against the prescription, ending the week, and keeping it playable."""

from itertools import count

from greenhouse.board.queries.runs import standing
from greenhouse.board.writes.mixing import mix_until
from greenhouse.board.writes.tally import award, end, in_play
from greenhouse.components.events import Cleared
from greenhouse.components.resources import Cascade, MovesLeft, Score
from greenhouse.components.traits import Colour
from greenhouse.ecs import World
from greenhouse.modes.pills.components import Course, Dosed, Story
from greenhouse.modes.pills.story import required_swaps


def dose(world: World) -> None:
    """Score the pills just cleared. Only the swap's own wave, and no later one, can advance the prescription."""
    story = world[Story]
    course = world[Course]
    wave = world[Cascade].index + 1
    required = Colour(story.required(course.step))
    cleared = world.events(Cleared)
    prescribed = tuple(event.cell for event in cleared if event.piece.get(Colour) == required)
    over = tuple(event.cell for event in cleared if event.cell not in prescribed)
    taken = Dosed(
        prescribed,
        over,
        story.reward * wave * len(prescribed),
        story.penalty * len(over),
        wave == 1 and bool(prescribed),
    )
    # A whole move counts for the day on which it was made.
    day = story.dose_at(course.step - any(earlier.advanced for earlier in world.turn_events(Dosed))).day
    days = [*course.days, *[(0, 0)] * (day - len(course.days))]
    days[day - 1] = days[day - 1][0] + len(prescribed), days[day - 1][1] + len(over)
    world.put(Course(course.step + taken.advanced, tuple(days)))
    award(world, taken.reward - taken.penalty)
    world.emit(taken)


def judge_week(world: World) -> None:
    story, course = world[Story], world[Course]
    if course.over >= story.limit(course.prescribed):
        end(world, "lost", "overdose")
    elif course.step >= len(story.steps):
        if world[Score].points > 0:
            end(world, "won", "completed")
        else:
            end(world, "lost", "no_benefit")
    elif world[MovesLeft].count <= 0:
        end(world, "lost", "out_of_moves")


def reshuffle_for_required(world: World) -> None:
    """Reshuffle until some swap matches the required colour, however many tries that takes."""
    if in_play(world) and not required_swaps(world):
        mix_until(world, lambda world: not standing(world) and bool(required_swaps(world)), count())
