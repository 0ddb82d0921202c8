"""Sums up a profile in three numbers, so that the player can compare two profiles."""

from collections.abc import Mapping
from typing import NamedTuple

from greenhouse.language.words import words
from greenhouse.storage.exports import Contents
from greenhouse.ui import theme
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Column, Label, Panel, Row, Widget


class Holdings(NamedTuple):
    """A profile's campaign stars, finished games and games in progress."""

    stars: int
    finished: int
    in_progress: int


def own_holdings(services: Services) -> Holdings:
    profile = services.profile
    return Holdings(sum(services.campaign.stars()), profile.games_finished(), len(profile.in_progress()))


def holdings_in(contents: Contents, services: Services) -> Holdings:
    stars = dict.fromkeys(services.campaign.beds, 0)
    for result, _ in contents.games:
        if result.ranked and result.level in stars:
            stars[result.level] = max(stars[result.level], result.stars)
    return Holdings(sum(stars.values()), len(contents.games), len(contents.saved))


def holdings_table(columns: Mapping[str, Holdings]) -> Widget:
    """A table with a column for each profile. The mapping's keys are the text keys of the headings."""
    weights = (1.7, *[1] * len(columns))
    headings = Row(Widget(), *(Label(words(key), theme.SMALL, align=1) for key in columns), weights=weights)
    rows = [
        Row(
            Label(words(name), align=0),
            *(Label(words("saves.figure", count=count), theme.STRONG, align=1) for count in counts),
            weights=weights,
        )
        for name, *counts in zip(
            ("saves.stars", "saves.finished", "saves.in_progress"), *columns.values(), strict=True
        )
    ]
    return Panel(Column(headings, *rows, gap=4), 14, theme.WELL)
