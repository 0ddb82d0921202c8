"""The header of a wing's map: the wing's name, the player's stars, and the next thing that stars will earn."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from greenhouse.art import icons
from greenhouse.language.words import translate, words
from greenhouse.model import Booster
from greenhouse.modes.garden.restoration import Restoration, stars
from greenhouse.modes.garden.wings import Wing
from greenhouse.ui import theme
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Captioned, Column, Label, Panel, Row, Widget

SHARE = 0.27
"""The largest share of the window's height that the header may take. Large text is shrunk to fit."""


class HeaderButtons(NamedTuple):
    """The header's buttons, in the order in which the keys reach them."""

    back: Button
    previous: Button
    next: Button
    repairs: Button
    book: Button


class MapHeader(Widget):
    """Two panels in the top corners or, in a tall window, one over the other."""

    def __init__(
        self, services: Services, restoration: Restoration, wing: Wing, buttons: HeaderButtons
    ) -> None:
        tally = restoration.tally(wing)
        name = Column(Label(translate(wing.name), theme.HEADING), Label(tally, theme.SMALL), gap=0)
        purse = Column(
            Label(
                words("map.purse", spare=restoration.to_spend, total=restoration.total), theme.STRONG, align=0
            ),
            Label(
                _next_reward(restoration, wing, services.catalog.for_mode("garden").boosters),
                theme.SMALL,
                align=0,
            ),
            gap=0,
        )
        self.children = [
            Panel(
                Row(buttons.back, buttons.previous, name, buttons.next, weights=(1, 1, 4.8, 1), gap=5),
                7,
                theme.VEIL,
            ),
            Panel(
                Row(
                    Captioned(icons.STAR, purse, 30),
                    buttons.repairs,
                    buttons.book,
                    weights=(7.4, 1, 1),
                    gap=5,
                ),
                7,
                theme.VEIL,
            ),
        ]
        metrics, (width, height) = services.metrics, services.size
        self.buttons, self._stacked = buttons, width <= height
        self.rows = [buttons[:3], buttons[3:]] if self._stacked else [buttons[:]]
        while self.layout(metrics, 0, 0, width) > height * SHARE and metrics.text_scale > 1:
            metrics = replace(metrics, text_scale=max(1, metrics.text_scale - 0.1))

    def arrange(self, x: float, y: float, width: float) -> float:
        metrics, (place, purse), gap = self.metrics, self.children, self.metrics.px(8)
        if self._stacked:
            below = 2 * gap + place.layout(metrics, gap, gap, width - 2 * gap)
            purse.layout(metrics, gap, below, width - 2 * gap)
        else:
            across = min(metrics.em(480), (width - 3 * gap) * 0.54)
            place.layout(metrics, gap, gap, min(metrics.em(400), width - 3 * gap - across))
            purse.layout(metrics, width - gap - across, gap, across)
        return max(place.rect.bottom, purse.rect.bottom)


def _next_reward(restoration: Restoration, wing: Wing, boosters: Iterable[Booster]) -> str:
    """A line about the next repair in this wing; or else its next ornament, or the nearest booster."""
    for repair in restoration.on_offer(wing):
        short = repair.cost - restoration.to_spend
        return words(
            "map.short" if short > 0 else "map.ready", stars=stars(short), what=translate(repair.title)
        )
    if not restoration.is_open(wing):
        return words("shelf.shut", number=wing.beds[0] - 1)
    for repair in (repair for repair in wing.repairs if repair not in restoration.made(wing)):
        return words(
            "map.short_here",
            stars=stars(repair.earned - restoration.earned(wing)),
            what=translate(repair.title),
        )
    waits = [
        (booster.stars - restoration.total % booster.stars, translate(booster.title)) for booster in boosters
    ]
    if not waits or min(waits)[0] > restoration.to_earn:
        return words("map.complete")
    return words("map.booster", stars=stars(min(waits)[0]), what=min(waits)[1])
