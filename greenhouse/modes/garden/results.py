"""The parts of the result card after a bed is won or lost."""

from greenhouse.board.queries.goals import goal_line, left_undone, still_wanted
from greenhouse.board.queries.windfall import windfall
from greenhouse.components.traits import Countdown
from greenhouse.game import Engine
from greenhouse.language.words import words
from greenhouse.modes.garden.wings import wing_of
from greenhouse.ui import theme
from greenhouse.ui.presenter import Cause
from greenhouse.ui.widgets import (
    Column,
    Label,
    Row,
    Widget,
)
from greenhouse.ui.widgets.beds import PottedPlant


def win_summary(game: Engine, number: int | None, score: list[Widget | None]) -> Widget:
    """The bed's plant beside the score, with the points for spare moves and the score for the next star."""
    ahead = game.level.stars[game.stars :]
    next_star = Label(words("result.next_star", score=ahead[0]), theme.SMALL) if ahead else None
    moves, points = game.moves_left, windfall(game.world)
    spare = Label(words("result.spare", moves=moves, points=points), theme.SMALL) if points else None
    plant = PottedPlant(number, game.stars, wing_of(number).pots) if number else None
    return Row(plant, Column(*score, spare, next_star), weights=(2, 3))


def why_stuck(game: Engine) -> Widget | None:
    return Label(words("result.stuck")) if game.status()["reason"] == "stuck" else None


def cause_of_loss(game: Engine, verdict: str) -> Cause:
    """What to say and mark after a loss: any countdown that ran out, or else what the goals still needed."""
    world, level = game.world, game.level
    if expired := world.where(Countdown(0)):
        return Cause(verdict, expired)
    unmet = [(goal, wanted) for goal, wanted in zip(level.goals, still_wanted(world), strict=True) if wanted]
    lines = (words("result.short", goal=goal_line(level, goal), count=wanted) for goal, wanted in unmet)
    return Cause(". ".join((verdict, *lines)), left_undone(world) or left_undone(world, gems=True))
