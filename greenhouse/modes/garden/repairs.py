"""Choosing a repair: its price tag on the map, its card, and the list of all of a wing's repairs."""

from collections.abc import Callable
from functools import partial

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.lettering import width_of
from greenhouse.art.pen import Pen, drawing
from greenhouse.art.pictures import GLOW
from greenhouse.language.words import translate, words
from greenhouse.modes.garden.restoration import Restoration, stars
from greenhouse.modes.garden.wings import Repair, Wing
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import (
    Button,
    Captioned,
    Column,
    Divider,
    Label,
    Panel,
    Pressable,
    Row,
    Title,
    Widget,
)

Choose = Callable[[Repair, str], object]


def _swatch(pen: Pen, colour: str, chosen: bool) -> None:
    pen.fill(pen.circle(0, 0, 0.92), theme.INK)
    pen.solid(pen.circle(0, 0, 0.82), colour, bevel=0.4)
    if chosen:
        tick = pen.line((-0.4, 0.03), (-0.12, 0.32), (0.42, -0.32), width=0.2)
        pen.fill(tick.grown(0.08), "#0c1818")
        pen.fill(tick, "#ffffff")


class RepairTag(Pressable):
    """A button that shows a repair's price, hung on the map at the thing that it would repair."""

    def __init__(self, repair: Repair, affordable: bool, press: Callable[[], object]) -> None:
        super().__init__(translate(repair.title), press)
        self.tip = words("repair.priced", title=translate(repair.title), stars=stars(repair.cost))
        self._cost, self._affordable = str(repair.cost), affordable

    def hang(self, metrics: theme.Metrics, x: float, y: float, within: Rect) -> None:
        self.metrics, self._size = metrics, metrics.icon(18)
        width, height = self._size * 3.1 + width_of(self._cost, "bold", self._size), self._size * 1.8
        left = max(within.x, min(x - width / 2, within.right - width))
        self.rect = Rect(round(left), round(max(within.y, y - height / 2)), width, height)

    def draw(self, canvas: Canvas) -> None:
        rect, size, y = self.rect, self._size, round(self.rect.centre[1])
        skins = (theme.PRIMARY, theme.PRIMARY_HOVER) if self._affordable else (theme.VEIL, theme.BUTTON_HOVER)
        ink = theme.ON_ACCENT if self._affordable else theme.INK
        if self._affordable:
            canvas.stretch(GLOW, rect.inset(-size * 1.6), "#ffc860", 0.55, light=True)
        canvas.box(rect, skins[self.hovered], rect.height / 2)
        canvas.picture(icons.HAMMER, round(rect.x + size * 0.95), y, size, ink)
        canvas.text(self._cost, rect.x + size * 1.6, y, "bold", size, ink, 0)
        star = (icons.FLAT_STAR, ink) if self._affordable else (icons.STAR, "#ffffff")
        canvas.picture(star[0], round(rect.right - size * 0.9), y, size * 0.9, star[1])
        self.draw_focus(canvas)


class RepairCard(Dialog):
    """A dialog about one repair, in which the player buys it or changes its style."""

    width = 460
    starts_at_the_top = True

    def __init__(self, services: Services, wing: Wing, repair: Repair, choose: Choose) -> None:
        super().__init__(services)
        self.wing, self.repair, self._choose = wing, repair, choose

    def body(self) -> list[Widget | None]:
        wing, repair, restoration = self.wing, self.repair, Restoration(self.services)
        made, self._obstacle = repair in restoration.made(wing), restoration.obstacle(wing, repair)
        now = restoration.style(wing, repair) if made else ""
        names = [style.name for style in repair.styles] or [""]
        self.outcomes = [restoration.setting(wing, repair, name) for name in names]
        styles = [
            Button(
                translate(style.title),
                partial(self._make, style.name),
                picture=drawing(_swatch, style.colour, style.name == now),
                enabled=not self._obstacle,
            )
            for style in repair.styles
        ]
        price = words("repair.price", stars=stars(repair.cost), have=restoration.to_spend)
        return [
            Title(translate(repair.title)),
            Divider(),
            Label(translate(repair.text), theme.FLAVOUR),
            None if made else Label(price, theme.STRONG),
            Label(self._obstacle, theme.SMALL) if self._obstacle else None,
            Label(words("repair.restyle" if made else "repair.styles"), theme.SMALL)
            if styles and not self._obstacle
            else None,
            Row(*styles, least=170, gap=8) if styles else None,
        ]

    def buttons(self) -> list[Button | None]:
        plain = not (self.repair.styles or self._obstacle)
        return [
            Button(words("button.back"), self.back),
            Button(words("repair.make"), partial(self._make, ""), icons.HAMMER, primary=True)
            if plain
            else None,
        ]

    def first_focus(self) -> Widget | None:
        return self.controls()[0 if self.repair.styles else -1]

    def _make(self, style: str) -> None:
        self._choose(self.repair, style)


class RepairList(Dialog):
    """A dialog that lists a wing's repairs and ornaments, each with its price or what it waits for."""

    width = 640
    starts_at_the_top = True

    def __init__(self, services: Services, wing: Wing, choose: Choose) -> None:
        super().__init__(services)
        self._wing, self._choose = wing, choose

    def body(self) -> list[Widget | None]:
        wing, self._restoration = self._wing, Restoration(self.services)
        return [
            Title(translate(wing.name)),
            Label(words("map.to_spend", stars=stars(self._restoration.to_spend)), theme.STRONG),
            Column(*map(self._entry, wing.essentials), gap=4),
            Label(words("repair.ornaments"), theme.HEADING),
            Column(*(self._entry(repair) for repair in wing.repairs if repair.ornament), gap=4),
        ]

    def _entry(self, repair: Repair) -> Widget:
        made = repair in self._restoration.made(self._wing)
        obstacle = self._restoration.obstacle(self._wing, repair)
        lines = Column(
            Label(translate(repair.title), theme.STRONG, align=0),
            Label(obstacle, theme.SMALL, align=0) if obstacle else None,
            gap=0,
        )
        card = RepairCard(self.services, self._wing, repair, self._choose)
        name = words("repair.change") if made else stars(repair.cost)
        button = Button(
            name, partial(self.screens.push, card), primary=not (made or obstacle), enabled=not obstacle
        )
        sign = Captioned(icons.TICK if made else icons.HAMMER, lines, 22, theme.GOOD if made else theme.MUTED)
        return Panel(Row(sign, None if made and not repair.styles else button, weights=(5, 2)), 8, theme.WELL)
