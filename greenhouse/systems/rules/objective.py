"""Goals: following them, paying for them, and deciding the game by them."""

from operator import ge

from greenhouse.board.writes.tally import award, cash_in, end, in_play, measure_goals, stars_earned
from greenhouse.components.events import GoalMet
from greenhouse.components.resources import Finale, MovesLeft, Progress
from greenhouse.ecs import World
from greenhouse.model import Level


def objective(world: World) -> None:
    """Count this beat's events towards the goals."""
    measure_goals(world)


def pay_goals(world: World) -> None:
    """Each goal pays once, on completion. Its bonus may complete a score goal, which then pays too."""
    level = world[Level]
    bonus = level.balance["points.goal"]
    while any(map(ge, world[Progress].counts, level.targets)):
        counts, paid = world[Progress].counts, world[Progress].paid
        due = [n for n, goal in enumerate(level.goals) if counts[n] >= goal.target and n not in paid]
        if not due:
            return
        world.put(Progress(counts, (*paid, *due)))
        world.emit(*(GoalMet(number, bonus) for number in due))
        award(world, bonus * len(due))
        measure_goals(world)


def judge(world: World) -> None:
    """Won when every goal is complete; otherwise lost when the moves run out."""
    level, spare = world[Level], world[MovesLeft].count
    if all(map(ge, world[Progress].counts, level.targets)) and in_play(world):
        if level.options.get("finale"):
            world.put(Finale(spare))
        else:
            cash_in(world, spare)
        end(world, "won", "goals", stars_earned(world))
    elif spare <= 0:
        end(world, "lost", "out_of_moves")
