"""What a goal looks like."""

from greenhouse.art import icons
from greenhouse.art.pictures import Picture
from greenhouse.art.pieces import piece_picture
from greenhouse.board.queries.goals import goal_line
from greenhouse.components.traits import Health, Kind
from greenhouse.model import Goal, Level
from greenhouse.ui import theme
from greenhouse.ui.widgets import (
    Captioned,
    Column,
    Label,
    Panel,
    Widget,
)


def goal_picture(level: Level, goal: Goal) -> Picture:
    if goal.subject is None:
        return icons.STAR
    placed = [bundle for _, bundle in level.starting(Kind(goal.subject))] or [
        level.catalog[goal.subject].make()
    ]
    return piece_picture(
        max(placed, key=lambda bundle: (bundle.get(Health) or Health()).points), level.catalog
    )


def goal_list(level: Level) -> Widget:
    lines = (
        Captioned(goal_picture(level, goal), Label(goal_line(level, goal), align=0)) for goal in level.goals
    )
    return Panel(Column(*lines, gap=8), padding=14, skin=theme.WELL)
