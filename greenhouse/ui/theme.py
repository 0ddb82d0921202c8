"""The interface's colours, type sizes and spacing."""

from dataclasses import dataclass
from typing import Final

from greenhouse.art.fonts import Face
from greenhouse.art.pictures import Skin

INK: Final = "#f4f1e4"
MUTED: Final = "#b3c9c3"
ACCENT: Final = "#f0c05a"
ON_ACCENT: Final = "#241703"
GOOD: Final = "#8fe6a0"
DANGER: Final = "#ff9086"
BRASS: Final = "#b08a45"
SILVER: Final = "#c5d5ee"
PAGE_INK: Final = "#2b2416"
RUBRIC: Final = "#7a2320"

PANEL: Final = Skin("#10272c", "#081619", 0.985, BRASS, 0.85, 0.08)
WELL: Final = Skin("#030b0d", "#051114", 0.72)
SHADE: Final = Skin("#040e11", "#040e11", 0.88)
VEIL: Final = Skin("#0c2024", "#050e11", 0.9, BRASS, 0.7)
"""The background for text that stands over a scene."""
TOOLTIP: Final = Skin("#040e11", "#040e11", 1, BRASS, 0.85)
BUTTON: Final = Skin("#21464a", "#153136", 1, "#4c7a78", 0.9)
BUTTON_HOVER: Final = Skin("#2c585c", "#1c3f45", 1, "#86b3ac", 1)
PRIMARY: Final = Skin("#fbdc8a", "#dca040", 1, "#fff0c0", 0.7)
PRIMARY_HOVER: Final = Skin("#ffeab0", "#eab456", 1, "#ffffff", 0.8)
CHOSEN: Final = Skin("#3a4a34", "#26362a", 1, ACCENT, 1, 0.26)
FOCUS: Final = Skin("#000000", "#000000", 0, "#ffffff", 1, 0.16)


@dataclass(frozen=True)
class Style:
    face: Face
    size: float
    colour: str = INK


TITLE: Final = Style("serif", 38, ACCENT)
HEADING: Final = Style("serif", 25, ACCENT)
BODY: Final = Style("sans", 19)
STRONG: Final = Style("bold", 19)
FLAVOUR: Final = Style("italic", 22, "#cfdfd6")
SMALL: Final = Style("sans", 16, MUTED)
FIGURE: Final = Style("bold", 40)


@dataclass(frozen=True)
class Metrics:
    """Turns design units into pixels, for this window and the player's text size."""

    unit: float = 1
    text_scale: float = 1

    @classmethod
    def for_window(cls, width: int, height: int, text_scale: float) -> "Metrics":
        return cls(max(0.82, min(max(width, height) / 1180, min(width, height) / 780)), text_scale)

    def px(self, units: float) -> int:
        return round(units * self.unit)

    def em(self, units: float) -> int:
        """A length that grows with the text."""
        return round(units * self.unit * self.text_scale)

    def icon(self, units: float) -> int:
        """The size of a picture that stands beside text. It grows half as fast."""
        return round(units * self.unit * (1 + self.text_scale) / 2)

    def size(self, style: Style) -> int:
        """A style's font size in pixels. Large type grows half as fast with the text size."""
        growth = self.text_scale if style.size < 30 else (1 + self.text_scale) / 2
        return round(style.size * self.unit * growth)

    @property
    def gap(self) -> int:
        return self.px(12)
