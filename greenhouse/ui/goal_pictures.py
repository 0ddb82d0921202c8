"""The picture of a goal, and the lists of goals on the intro and result cards."""

from greenhouse.art import icons
from greenhouse.art.pictures import Picture
from greenhouse.art.pieces import emblem_picture
from greenhouse.board.queries.goals import goal_line, still_wanted
from greenhouse.components.traits import Colour, Kind
from greenhouse.game import Engine
from greenhouse.language.words import words
from greenhouse.levels.tokens import with_usual_health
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
    """The goal's piece, with the traits that all such pieces on the level share, and defaults for the rest."""
    if goal.subject is None:
        return icons.STAR
    piece = level.catalog[goal.subject]
    usual = with_usual_health(piece.make(), level.balance)
    alike = [bundle for _, bundle in level.starting(Kind(goal.subject))]
    if not alike or level.catalog.goal_types[goal.type].supply(level, goal) is None:
        alike.append(usual)
    shared = set.intersection(*(set(bundle.components) for bundle in alike))
    shown = alike[0].changed(
        *(part for part in usual.components if type(part) is piece.number),
        *(part for part in usual.components if type(part) not in map(type, shared)),
    )
    return emblem_picture(shown, level.catalog, any_colour=shown.get(Colour) not in shared)


def goal_list(level: Level) -> Widget:
    lines = (
        Captioned(goal_picture(level, goal), Label(goal_line(level, goal), align=0)) for goal in level.goals
    )
    return Panel(Column(*lines, gap=8), padding=14, skin=theme.WELL)


def shortfall(game: Engine) -> Widget | None:
    """A list of the goals that a lost game did not meet."""
    level = game.level
    unmet = [
        Captioned(
            goal_picture(level, goal),
            Label(words("result.short", goal=goal_line(level, goal), count=wanted), align=0),
        )
        for goal, wanted in zip(level.goals, still_wanted(game.world), strict=True)
        if wanted
    ]
    return Panel(Column(*unmet, gap=8), padding=14, skin=theme.WELL) if unmet else None
