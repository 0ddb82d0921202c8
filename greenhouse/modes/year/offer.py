"""The dialogs between months: picking a graft, and giving one up if there is no room."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.colour import mix
from greenhouse.art.medallions import medallion
from greenhouse.art.pictures import Skin
from greenhouse.components.moves import Pick
from greenhouse.components.resources import MovesLeft
from greenhouse.language.words import translate, words
from greenhouse.model import Graft
from greenhouse.modes.year.cards import HeldGrafts, family_title, graft_entry, mark_seen, weather_entries
from greenhouse.modes.year.seasons import month_name
from greenhouse.modes.year.state import PASS, Year, climate_of, graft_in
from greenhouse.play.controller import Controller
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.offer_card import OfferCard
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Column, Figure, Label, Pressable, Row, Title, Widget

CHOICE_WIDTH = 225
"""The width of window that each choice needs, scaled by the text size, for them to stand side by side."""


class GraftChoice(Pressable):
    """A large button in a graft's own colour. The hint's choice is marked with a bulb."""

    def __init__(self, graft: Graft, content: Widget, press: Callable[[], object], hinted: bool) -> None:
        super().__init__(translate(graft.title), press)
        self.children, self._tint, self.hinted = [content], graft.tint, hinted

    def arrange(self, x: float, y: float, width: float) -> float:
        padding = self.metrics.px(12)
        return (
            self.children[0].layout(self.metrics, x + padding, y + padding, width - 2 * padding) + 2 * padding
        )

    def draw(self, canvas: Canvas) -> None:
        edge = theme.GOOD if self.hinted else theme.INK if self.hovered else mix(self._tint, theme.BRASS, 0.5)
        top = mix(self._tint, "#081619", 0.55 if self.hovered else 0.68)
        canvas.box(
            self.rect, Skin(top, "#081619", 1, edge, 0.9, 0.24 if self.hinted else 0.1), self.metrics.px(13)
        )
        super().draw(canvas)
        if self.hinted:
            size = self.metrics.icon(22)
            canvas.picture(icons.HINT, self.rect.right - size, self.rect.y + size, size, theme.GOOD)
        self.draw_focus(canvas)


class EvenRow(Row):
    """A row that stretches the children of each line to one height."""

    def arrange(self, x: float, y: float, width: float) -> float:
        height = super().arrange(x, y, width)
        for child in self.children:
            line = [
                other.rect for other in self.children if abs(other.rect.centre[1] - child.rect.centre[1]) < 1
            ]
            tallest = max(line, key=lambda rect: rect.height)
            child.shift(tallest.y - child.rect.y)
            child.rect = Rect(child.rect.x, tallest.y, child.rect.width, tallest.height)
        return height


class GraftOffer(OfferCard):
    """The dialog after a harvest: the grafts on offer, what next month asks for, and a button to pass."""

    width = 820

    def __init__(
        self, services: Services, controller: Controller, answer: Callable[[Pick | None], None]
    ) -> None:
        super().__init__(services, controller, answer)
        self._world, self._catalog = controller.game.world, controller.game.level.catalog
        self._offered = list(dict.fromkeys(graft_in(option) for option in self.options if option != PASS))
        self._first = services.profile.first_time("year.offer")
        mark_seen(services.profile, self._offered)

    def body(self) -> list[Widget | None]:
        year, climate, grafts = self._world[Year], climate_of(self._world), self._catalog.grafts
        carried = min(self._world[MovesLeft].count, climate.most_carried)
        moves = (self.controller.game.level.moves or 0) + carried
        ahead = words(
            "year.next", month=month_name(year.month + 1), points=climate.harvests[year.month], moves=moves
        )
        abreast = self.services.size[0] >= self.services.metrics.em(CHOICE_WIDTH * len(self._offered))
        choices = [self._choice(grafts[name], year.held, abreast) for name in self._offered]
        return [
            Title(words("year.harvested", month=month_name(year.month))),
            Label(words("year.carried", line=ahead, count=carried) if carried else ahead),
            EvenRow(*choices) if abreast else Column(*choices, gap=6),
            Label(words("year.about_grafts", most=climate.most_grafts), theme.SMALL) if self._first else None,
            *weather_entries(self._world, year.month + 1),
        ]

    def _choice(self, graft: Graft, held: tuple[str, ...], tall: bool) -> GraftChoice:
        kin = sum(self._catalog.grafts[name].family == graft.family for name in held)
        family = words("year.kin", family=family_title(graft), count=kin) if kin else family_title(graft)
        content = (
            Column(
                Figure(medallion(graft, self._catalog), 84),
                Label(translate(graft.title), theme.HEADING),
                Label(family, replace(theme.SMALL, colour=mix(graft.tint, "#ffffff", 0.6))),
                Label(translate(graft.rule), replace(theme.BODY, size=17)),
                gap=3,
            )
            if tall
            else graft_entry(graft, self._catalog, f"{translate(graft.title)} ({family})")
        )
        return GraftChoice(
            graft, content, partial(self._take, graft), graft_in(self.hinted or "") == graft.name
        )

    def _take(self, graft: Graft) -> None:
        if graft.name in self.options:
            self.pick(graft.name)
        else:
            self.screens.push(MakingRoom(self, graft))

    def buttons(self) -> list[Button | None]:
        look, hint = super().buttons()
        passing = words("year.pass", moves=climate_of(self._world).pass_moves)
        return [
            look,
            Button(words("year.yours"), lambda: self.screens.push(HeldGrafts(self.services, self._world))),
            hint,
            Button(
                passing,
                partial(self.pick, PASS),
                icons.HINT if self.hinted == PASS else None,
                primary=self.hinted == PASS,
            ),
        ]


class MakingRoom(Dialog):
    """The dialog that asks which graft to give up for the new one."""

    width = 820
    starts_at_the_top = True

    def __init__(self, offer: GraftOffer, wanted: Graft) -> None:
        super().__init__(offer.services)
        self._offer, self._wanted = offer, wanted

    def body(self) -> list[Widget | None]:
        offer, game = self._offer, self._offer.controller.game

        def choice(name: str) -> GraftChoice:
            graft, option = game.level.catalog.grafts[name], f"{self._wanted.name}.{name}"
            entry = graft_entry(graft, game.level.catalog)
            return GraftChoice(graft, entry, partial(offer.pick, option), option == offer.hinted)

        return [
            Title(words("year.make_room", title=translate(self._wanted.title))),
            Label(translate(self._wanted.rule), theme.SMALL),
            EvenRow(*map(choice, game.world[Year].held), least=300, gap=8),
        ]
