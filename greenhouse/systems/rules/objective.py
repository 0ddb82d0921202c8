"""Goals: following them, paying for them, and deciding the game by them."""

from operator import ge

from greenhouse.board.writes.tally import award, cash_in, in_play, lose, measure_goals, win
from greenhouse.components.events import GoalMet
from greenhouse.components.resources import Finale, MovesLeft, Offer, Progress, TimeLeft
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
    """Won when there are goals and each is complete; otherwise lost when the moves or the time run out.

    An offer is answered first, since it may bring more of either.
    """
    level, moves, time = world[Level], world.get(MovesLeft), world.get(TimeLeft)
    if all(map(ge, world[Progress].counts, level.targets)) and level.goals and in_play(world):
        if moves and level.options.get("finale"):
            world.put(Finale(moves.count))
        elif moves:
            cash_in(world, moves.count)
        win(world, "goals")
    elif world.get(Offer):
        return
    elif moves and moves.count <= 0:
        lose(world, "out_of_moves")
    elif time and time.milliseconds <= 0:
        lose(world, "out_of_time")
