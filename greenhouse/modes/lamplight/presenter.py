"""Lamplight's room, HUD, effects and result card."""

import math
from dataclasses import replace

from greenhouse.art.lettering import edged_text
from greenhouse.art.pictures import Picture
from greenhouse.art.scenes.setting import Light, Setting, lit_room
from greenhouse.components.events import Cleared
from greenhouse.components.resources import TimeLeft
from greenhouse.components.stage import Ease, Lifetime, Overlay, Sprite, Tint, Transform
from greenhouse.components.stage_resources import Scene, View
from greenhouse.ecs import Stage
from greenhouse.effects.callouts import banner
from greenhouse.effects.staging import animate, middle, play
from greenhouse.language.words import translate, words
from greenhouse.model import FullMode
from greenhouse.modes.lamplight.lantern import LIT_LANTERN, Lantern
from greenhouse.modes.lamplight.rules import BRIGHTEST, QUICK, Brightened, Flame, Guttered, Oiled
from greenhouse.play.figures import of_whole_game
from greenhouse.sound.effects import COIN, FEW_LEFT, STAR
from greenhouse.ui import theme
from greenhouse.ui.extra_figures import FEW_SECONDS, clock_figure, seconds_left
from greenhouse.ui.plain_presenter import PlainPresenter
from greenhouse.ui.services import Services
from greenhouse.ui.ways import WayIn
from greenhouse.ui.widgets import Column, NamedFigure, ProgressBar, Row, Widget

AMBER = "#ffc860"
FLIGHT = 0.9
ROOM = lit_room("#5c6838", Light("#05060f", "#38201c", "#584038", "#ffe8c0", cloud=0.7))


def oil_and_flame(stage: Stage) -> None:
    """A stage system that shows oil being earned, the multiplier rising, and the lantern going out."""
    events = stage[Scene].events
    for event in events:
        match event:
            case Oiled(milliseconds):
                _fly_to_the_lantern(stage, words("lamplight.oil", seconds=max(0.1, milliseconds / 1000)))
                play(stage, COIN, FLIGHT)
            case Brightened(times):
                banner(stage, words("lamplight.brighter", times=times), AMBER, (times - 1) / (BRIGHTEST - 1))
                play(stage, STAR, rise=times)
            case Guttered():
                banner(stage, words("lamplight.guttered"), AMBER, 1, 2)


def _fly_to_the_lantern(stage: Stage, text: str) -> None:
    view = stage[View]
    start = next((middle(event.cell) for event in stage[Scene].events if isinstance(event, Cleared)), None)
    if start and "lantern" in view.targets:
        x, y = view.point(*view.targets["lantern"])
        label = stage.spawn(
            Transform(*start), Sprite(edged_text(text), 0.4), Tint(AMBER), Overlay(), Lifetime(FLIGHT)
        )
        animate(stage, label, FLIGHT, Ease.IN, x=x)
        animate(stage, label, FLIGHT, y=y)


STAGE_SYSTEMS = {"react": [oil_and_flame]}


class LamplightPresenter(PlainPresenter):
    """Shows a timed game, with the lantern in place of moves and goals."""

    stage_systems = STAGE_SYSTEMS
    colour = "#a85820"
    shows_clock = True
    _ticked = 0

    @classmethod
    def menu(cls, services: Services, mode: FullMode) -> list[WayIn]:
        go = services.screens.to("level", mode.usual_level)
        return [WayIn(translate(mode.title), go, pictures=(LIT_LANTERN,), colour=cls.colour)]

    def setting(self) -> Setting:
        return ROOM

    def floor(self) -> tuple[str, str]:
        return "#170f0c", "#221712"

    def moves_to_spare(self) -> int | None:
        return math.ceil(seconds_left(self.board) / 4)

    def _quickness(self) -> float:
        """The share that is left of the time in which the next move would count as quick."""
        world = self.game.world
        unplayed = world[TimeLeft].milliseconds - 1000 * seconds_left(self.board)
        return max(0, 1 - (world[Flame].idle + unplayed) / QUICK) if world[Flame].streak else 0

    def _oil(self) -> float:
        return seconds_left(self.board) / int(self.level.options["time_limit"])

    def _times(self) -> int:
        return self.game.world[Flame].times if self._quickness() else 1

    def hud(self, wide: bool) -> Widget:
        self._lantern = Lantern(
            self._oil,
            lambda: (self._times() - 1) / (BRIGHTEST - 1),
            self.board.clock,
            120 if wide else 200,
        )
        amber = replace(theme.FIGURE, colour=AMBER)
        times = NamedFigure(words("lamplight.multiplier"), lambda: f"×{self._times()}", amber)
        pace = Row(
            Column(clock_figure(self.board), ProgressBar(self._oil), gap=2),
            Column(times, ProgressBar(self._quickness), gap=2),
        )
        if wide:
            return Row(self._lantern, pace, self.score_readout(), weights=(2, 4, 3))
        return Column(self._lantern, pace, self.score_readout(), gap=8)

    def laid_out(self) -> None:
        super().laid_out()
        self.board.view.targets["lantern"] = self._lantern.rect.centre

    def update(self, dt: float) -> None:
        super().update(dt)
        second = math.ceil(seconds_left(self.board))
        if 0 < second < self._ticked and second <= FEW_SECONDS // 2:
            self.board.output.play(FEW_LEFT, FEW_SECONDS // 2 - second)
        self._ticked = second

    def medal(self) -> Picture | None:
        return LIT_LANTERN

    def verdict(self) -> str:
        return words("lamplight.out") if self.game.outcome == "lost" else super().verdict()

    def result(self) -> list[Widget | None]:
        figures = of_whole_game(self.controller.session.figures) if self.controller else {}
        small = replace(theme.FIGURE, size=26)
        return [
            *super().result(),
            Row(
                NamedFigure(words("hud.moves"), lambda: str(figures.get("moves", 0)), small),
                NamedFigure(
                    words("lamplight.earned"),
                    lambda: words("settings.seconds", number=figures.get("oil", 0)),
                    small,
                ),
                NamedFigure(words("lamplight.brightest"), lambda: f"×{figures.get('multiplier', 1)}", small),
            ),
        ]
