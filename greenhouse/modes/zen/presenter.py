"""Zen's room, HUD, effects and result card."""

from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import replace

from greenhouse.art.botany import species
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pictures import GLOW, Picture
from greenhouse.art.pots import potted_plant
from greenhouse.art.scenes.setting import Light, Setting, lit_room
from greenhouse.components.stage import Burst, Speck
from greenhouse.components.stage_resources import Scene
from greenhouse.ecs import Stage
from greenhouse.effects.callouts import banner
from greenhouse.effects.sparks import scatter
from greenhouse.effects.staging import play
from greenhouse.language.words import number_text, translate, words
from greenhouse.model import FullMode, Level
from greenhouse.modes.zen.rules import Bower, Flowered, points_a_plant
from greenhouse.sound.effects import FLOWERING
from greenhouse.ui import theme
from greenhouse.ui.plain_presenter import PlainPresenter
from greenhouse.ui.services import Services
from greenhouse.ui.ways import WayIn
from greenhouse.ui.widgets import Column, Label, LiveLabel, NamedFigure, ProgressBar, Row, Widget

ON_THE_SILL = 5
GROWN_AT = (0, 0.4, 0.8)
"""The share of a plant's points at which it turns green, comes into flower, and is in full bloom."""
POT = "#6c9088"
FIRST_BED = 4
"""The campaign bed whose plant grows first. It is on the menu's card too."""
LIGHTS = (
    ("#2f7a62", Light("#061828", "#207068", "#407478")),
    ("#58885c", Light("#281c50", "#f09890", "#a07884", "#ffe0c0", (1205, 340), 56, 0.25)),
    ("#48a058", Light("#3070a8", "#c8e8d8", "#90b0a8", "#fff8e0", (1150, 140), 48, 0)),
    ("#88983c", Light("#404878", "#ffc060", "#b09060", "#ffe0a0", (400, 300), 60, 0.1)),
    ("#5068a0", Light("#140c38", "#7848a8", "#685898", "#f0e0ff", (420, 170))),
)
"""The colour of the leaves, and the light, for each plant in turn: night, dawn, noon, afternoon and dusk."""


def _bed_of(plant: int) -> int:
    """The campaign bed whose species the nth plant is. The step of 7 visits every species before it repeats."""
    return (FIRST_BED - 1 + 7 * plant) % len(species()) + 1


def _title_of(plant: int) -> str:
    return translate(list(species().values())[_bed_of(plant) - 1].title)


def _picture(plant: int, growth: int = len(GROWN_AT)) -> Picture:
    return potted_plant(_bed_of(plant), growth, POT)


def _setting(plants: int) -> Setting:
    return lit_room(*LIGHTS[plants % len(LIGHTS)])


def flowering(stage: Stage) -> None:
    level = stage[Scene].world[Level]
    for event in stage[Scene].events:
        if isinstance(event, Flowered):
            banner(stage, words("zen.flowered", plant=_title_of(event.plants - 1)), "#ffc4d8", 0.8, 2.6)
            play(stage, FLOWERING)
            scatter(stage, level.cols / 2, level.rows / 2, Burst("#ffc4d8", 40, Speck.PETAL, 9, 0.4, 1.8))


STAGE_SYSTEMS = {"react": [flowering]}


class Plants(Widget):
    """A row of potted plants. One that stands alone has a glow behind it."""

    def __init__(self, pictures: Callable[[], list[Picture]], height: float) -> None:
        self._pictures, self._height = pictures, height

    def arrange(self, x: float, y: float, width: float) -> float:
        return min(width, self.metrics.px(self._height))

    def draw(self, canvas: Canvas) -> None:
        pictures, size, (x, y) = self._pictures(), self.rect.height, self.rect.centre
        step = min(size * 0.8, self.rect.width / ON_THE_SILL)
        if len(pictures) == 1:
            canvas.stretch(
                GLOW, Rect(x - size * 0.6, y - size * 0.6, size * 1.2, size * 1.2), "#4c8878", 0.5, light=True
            )
        for place, picture in enumerate(pictures):
            if canvas.in_time(picture, size):
                canvas.picture(picture, round(x + (place - (len(pictures) - 1) / 2) * step), round(y), size)


class ZenPresenter(PlainPresenter):
    """Shows a plant that grows with the score, a sill of those that have flowered, and a new light for each."""

    stage_systems = STAGE_SYSTEMS
    colour = "#3c8c80"

    @classmethod
    def menu(cls, services: Services, mode: FullMode) -> list[WayIn]:
        go = services.screens.to("level", mode.usual_level)
        plant = potted_plant(FIRST_BED, len(GROWN_AT), POT)
        return [WayIn(translate(mode.title), go, pictures=(plant,), colour=cls.colour)]

    @property
    def _plants(self) -> int:
        return self.game.world[Bower].plants

    def _grown(self) -> float:
        """From 0 to 1."""
        return max(0, min(1, self.shown_score / points_a_plant(self.level) - self._plants))

    def _growing(self) -> Picture:
        return _picture(self._plants, bisect(GROWN_AT, self._grown()))

    def _sill(self) -> list[Picture]:
        return [_picture(plant) for plant in range(max(0, self._plants - ON_THE_SILL), self._plants)]

    def setting(self) -> Setting:
        return _setting(self._plants)

    def settings_ahead(self) -> Sequence[Setting]:
        return [_setting(self._plants + 1)]

    def hud(self, wide: bool) -> Widget:
        score = NamedFigure(
            words("hud.score"), lambda: number_text(self.shown_score), replace(theme.FIGURE, size=28)
        )
        name = LiveLabel(lambda: _title_of(self._plants), theme.FLAVOUR)
        plant = Plants(lambda: [self._growing()], 130 if wide else 210)
        if wide:
            return Row(
                plant,
                Column(name, ProgressBar(self._grown), Plants(self._sill, 52), gap=4),
                score,
                weights=(2, 4, 3),
            )
        return Column(plant, name, ProgressBar(self._grown), Plants(self._sill, 52), score, gap=6)

    def medal(self) -> Picture | None:
        return _picture(self._plants - 1) if self._plants else self._growing()

    def verdict(self) -> str:
        return words("zen.ended")

    def result(self) -> list[Widget | None]:
        return [
            *super().result(),
            Plants(self._sill, 90) if self._plants else None,
            Label(words("zen.plants", count=self._plants)),
        ]
