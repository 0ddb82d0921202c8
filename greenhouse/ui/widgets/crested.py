"""A card with its own colours, and a crest on its top edge."""

from __future__ import annotations

from dataclasses import dataclass

from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.colour import mix, rgb
from greenhouse.art.pictures import Skin
from greenhouse.ui.theme import WELL
from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.boxes import Panel
from greenhouse.ui.widgets.controls import Button
from greenhouse.ui.widgets.crests import Crest

_HOLLOW = Skin("#000000", "#000000", 0.36)
_BRIGHTEST = 0.26


@dataclass(frozen=True)
class CardColours:
    """A card's colours. The body must be dark enough for light text."""

    top: str
    bottom: str
    edge: str
    edge_width: float = 0.08
    radius: float = 20

    @classmethod
    def darkened(cls, top: str, bottom: str, edge: str, edge_width: float, radius: float) -> CardColours:
        """Darken colours that a level's author chose, until light text can be read on them."""
        top, bottom = (mix("#000000", c, _BRIGHTEST / max(_BRIGHTEST, *rgb(c))) for c in (top, bottom))
        return cls(top, bottom, edge, edge_width, radius)

    @property
    def body(self) -> Skin:
        return Skin(self.top, self.bottom, 1, self.edge, 1, self.edge_width)

    @property
    def rule(self) -> Skin:
        return Skin(self.top, self.top, 0, self.edge, 0.3, 0.07)

    def button(self, lift: float) -> Skin:
        top, bottom = mix(self.top, self.edge, lift), mix(self.bottom, self.edge, lift * 0.8)
        return Skin(top, bottom, 1, self.edge, 0.3 + lift)


class Crested(Widget):
    """The card. It recolours the buttons and panels in `content` to match."""

    def __init__(self, crest: Crest, content: Widget, colours: CardColours) -> None:
        self.children = [crest, content]
        self._crest, self._content, self._colours = crest, content, colours
        for widget in content.walk():
            if isinstance(widget, Button):
                widget.skins = colours.button(0.1), colours.button(0.22)
            elif isinstance(widget, Panel) and widget.skin is WELL:
                widget.skin = _HOLLOW

    def arrange(self, x: float, y: float, width: float) -> float:
        px, crest = self.metrics.px, self._crest
        top = crest.layout(self.metrics, x, y, width) + px(16)
        side = crest.overhang * crest.unit + px(26)
        height = self._content.layout(self.metrics, x + side, y + top, width - 2 * side)
        return top + height + px(26) + crest.foot * crest.unit

    @property
    def card(self) -> Rect:
        around, top = (
            self._content.rect.inset(-self.metrics.px(26)),
            self._crest.rect.bottom - self._crest.sunk,
        )
        return around._replace(y=top, height=around.bottom - top)

    def draw(self, canvas: Canvas) -> None:
        px, colours, card = self.metrics.px, self._colours, self.card
        canvas.box(card, colours.body, px(colours.radius))
        canvas.box(card.inset(px(8)), colours.rule, px(max(4, colours.radius - 7)))
        self._crest.draw_on(canvas, card)
        super().draw(canvas)
