"""What the card after a bed says."""

from greenhouse.board.queries.goals import goal_line, still_wanted
from greenhouse.files.words import words
from greenhouse.game import Engine
from greenhouse.modes.garden.goal_pictures import goal_picture
from greenhouse.modes.garden.wings import wing_of
from greenhouse.ui import theme
from greenhouse.ui.widgets import (
    Captioned,
    Column,
    Label,
    Panel,
    Row,
    Widget,
)
from greenhouse.ui.widgets.beds import PottedPlant


def harvest(game: Engine, number: int | None, score: list[Widget | None]) -> Widget:
    """The score of a win, beside the bed's plant."""
    ahead = game.level.stars[game.stars :]
    next_star = Label(words("result.next_star", score=ahead[0]), theme.SMALL) if ahead else None
    plant = PottedPlant(number, game.stars, wing_of(number).pots) if number else None
    return Row(plant, Column(*score, next_star), weights=(2, 3))


def shortfall(game: Engine) -> list[Widget | None]:
    """What a lost game left undone."""
    level = game.level
    unmet = [
        Captioned(
            goal_picture(level, goal),
            Label(words("result.short", goal=goal_line(level, goal), count=wanted), align=0),
        )
        for goal, wanted in zip(level.goals, still_wanted(game.world), strict=True)
        if wanted
    ]
    stuck = Label(words("result.stuck")) if game.status()["reason"] == "stuck" else None
    return [stuck, Panel(Column(*unmet, gap=8), padding=14, skin=theme.WELL) if unmet else None]
