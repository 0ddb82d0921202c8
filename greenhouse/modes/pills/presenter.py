"""Pill Match's room, HUD and cards."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas
from greenhouse.art.colour import mix
from greenhouse.art.lettering import shortened
from greenhouse.art.pictures import Picture, Skin
from greenhouse.art.pieces import sample_picture
from greenhouse.art.scenes.setting import LANTERNS_LIT, Light, Setting
from greenhouse.components.moves import Move
from greenhouse.components.stage import Mirrors, Transform
from greenhouse.components.traits import PIECES, Colour
from greenhouse.ecs import Cell
from greenhouse.language.words import number_text, words
from greenhouse.modes.pills import story_sheet
from greenhouse.modes.pills.cards import DoseCard, Explanation, prescription
from greenhouse.modes.pills.components import Course, Dose, Story
from greenhouse.modes.pills.marks import draw_risk, draw_sight
from greenhouse.modes.pills.preview import SwapPreview
from greenhouse.modes.pills.readouts import DayBars, Queue, Taken
from greenhouse.modes.pills.retelling import BRIEF, retell
from greenhouse.modes.pills.stage import CARD, STAGE_SYSTEMS
from greenhouse.modes.pills.story import required_swaps, story_line, time_name, token_title
from greenhouse.ui import theme
from greenhouse.ui.gestures.swapping import CarefulSwapping
from greenhouse.ui.presenter import Presenter
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import (
    Button,
    Column,
    Label,
    LiveLabel,
    NamedFigure,
    Panel,
    ProgressBar,
    Row,
    Widget,
)

TOKENS_AHEAD = 4
SUN_RISES, SUN_SETS = (110, 300), (1500, 400)


class PillsPresenter(Presenter):
    """Shows a week in its story's own words and colours, with a card for each dose and a preview of each swap."""

    gesture_type = CarefulSwapping
    colour = "#a05c48"
    stage_systems = STAGE_SYSTEMS
    _dose_shown: Dose | None = None
    _preview: SwapPreview | None = None
    _explains: bool | None = None

    @classmethod
    def own_level_buttons(cls, services: Services) -> list[Button]:
        return [Button(words("retell.button"), partial(retell, services))]

    @classmethod
    def brief(cls) -> str:
        return BRIEF.read_text(encoding="utf-8")

    @property
    def _story(self) -> Story:
        return self.game.world[Story]

    def _course(self) -> Course:
        return self.game.world[Course]

    def _line(self, key: str, **changes: object) -> str:
        return story_line(self.game.world, self._story.text[key], **changes)

    def floor(self) -> tuple[str, str]:
        return self._story.theme.board, mix(self._story.theme.board, "#ffffff", 0.045)

    def setting(self) -> Setting:
        """The room at the dose's time of day. It changes when the next dose's card comes up."""
        story = self._story
        place = (self._dose_shown or story.dose_at(self._course().step)).time
        time = story.times[place]
        share = place / max(1, len(story.times) - 1)
        x, y = (round(rise + (set_ - rise) * share) for rise, set_ in zip(SUN_RISES, SUN_SETS, strict=True))
        light = Light(
            zenith=time.sky,
            horizon=time.horizon,
            ambient=mix(mix(time.sky, time.horizon, 0.5), "#ffffff", 0.2),
            orb=time.sun,
            orb_at=(x, y - round(900 * share * (1 - share))),
            night=0,
        )
        lanterns = LANTERNS_LIT if share == 1 else frozenset()
        return Setting(facts=lanterns, light=light, leaf=mix(story.theme.leaves, "#58a868", 0.4))

    def hud(self, wide: bool) -> Widget:
        story = self._story
        colours = self._story.theme
        medium = replace(theme.FIGURE, size=30)
        longest = {
            "required": max((token_title(self.level, name) for name in self.level.colours), key=len),
            "time": max((time_name(self.level, place) for place in range(len(story.times))), key=len),
        }

        def label(key: str, style: theme.Style) -> Widget:
            return LiveLabel(partial(self._line, key), style, self._line(key, **longest))

        take_next = LiveLabel(self._take_next, theme.SMALL, self._line("required", **longest))

        readouts: dict[str, Widget] = {
            "time": label("time", theme.STRONG),
            "required": Column(take_next, Queue(self._ahead, colours.prescribed), gap=4),
            "moves": NamedFigure(self._line("moves"), lambda: str(self.game.moves_left), medium),
            "score": NamedFigure(self._line("score"), lambda: number_text(self.shown_score), medium),
            "taken": Column(
                label("taken", theme.SMALL), Taken(self._course, colours.over, self.board.clock), gap=0
            ),
            "danger": Column(
                ProgressBar(
                    lambda: self._course().over / story.limit(self._course().prescribed),
                    skin=Skin(colours.over, colours.over),
                ),
                LiveLabel(self._danger, theme.SMALL, self._line("danger"), self._line("danger_at_floor")),
                gap=4,
            ),
        }
        time, required, moves, score, taken, danger = (
            widget if name in story.readouts else None for name, widget in readouts.items()
        )
        card = (
            Button(shortened(self._line("card"), "bold", 19, 170), self._show_card)
            if self.controller
            else None
        )
        if wide:
            return Row(
                Column(time, required, gap=4),
                Column(Row(moves, score), card, gap=4),
                Column(taken, danger, gap=4),
            )
        return Column(time, required, card, Row(moves, score), Column(taken, danger, gap=4), gap=10)

    def _take_next(self) -> str:
        return self._line("required") if self._course().step < len(self._story.steps) else ""

    def _ahead(self) -> list[Picture]:
        catalog = self.level.catalog
        step = self._course().step
        return [
            sample_picture(catalog[name], catalog)
            for _, name in self._story.steps[step : step + TOKENS_AHEAD]
        ]

    def _danger(self) -> str:
        return self._line(
            "danger_at_floor" if self._course().prescribed < self._story.overdose_floor else "danger"
        )

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._preview:
            self._preview.update()
        dose = self._story.dose_at(self._course().step)
        if dose is not self._dose_shown and self.board.settled and self.game.outcome == "playing":
            self._dose_shown = dose
            self._show_card()

    def _show_card(self) -> None:
        if self.controller:
            # The card changes what the player should do next.
            self.controller.queued = None
            self.services.feedback.play(CARD)
            self.screens.push(DoseCard(self.services, self.game.world))

    def fit_to_nudge(self) -> Sequence[Move]:
        return required_swaps(self.game.world)

    def foresee(self, selected: Cell | None, pointed_at: Cell | None) -> None:
        if not (selected and "preview" in self._story.readouts and self.game.outcome == "playing"):
            self._preview = None
            return
        if not (self._preview and self._preview.selected == selected):
            self._preview = SwapPreview(self.game, selected)
        self._preview.aim = pointed_at

    def caption(self) -> str:
        return self._preview.caption if self._preview else ""

    def about(self, cell: Cell) -> str:
        token = self.game.world.at(PIECES, cell)
        return token_title(self.level, self.level.catalog.of(token).name) if token else ""

    def draw_beneath(self, canvas: Canvas) -> None:
        if self.game.outcome != "playing":
            return
        view = self.board.view
        required = Colour(self._story.required(self._course().step))
        for shown, transform in self.board.stage.query(Mirrors, Transform):
            if shown.bundle.get(Colour) == required and transform.y > 0.4:
                size = min(1, transform.across)
                canvas.picture(
                    # A thin ring is lost among the white edges of high contrast.
                    icons.TILE if canvas.dress.contrast else icons.RINGED,
                    *view.pixel(transform.x, transform.y),
                    view.cell,
                    self._story.theme.prescribed,
                    across=size,
                    down=size,
                )

    def draw(self, canvas: Canvas) -> None:
        if (preview := self._preview) and (sight := preview.sight):
            view, colours = self.board.view, self._story.theme
            size = self.services.metrics.icon(theme.SMALL.size)
            draw_sight(canvas, view, sight, colours)
            line = words(
                "pills.tab_more" if sight.over else "pills.tab", risk=preview.chance, sure=len(sight.over)
            )
            draw_risk(canvas, view, self.level.cols, sight, line, colours.over, size)

    def _how_to_play(self) -> Widget:
        lines = self._line("how_to_play").splitlines()
        return Panel(
            Column(*(Label(line, align=0) for line in lines if line.strip()), gap=10), 16, theme.WELL
        )

    def extras(self) -> list[Button]:
        return [
            Button(shortened(self._line("card"), "bold", 19, 500), self._show_card),
            Button(
                words("help.story"),
                lambda: self.screens.push(Explanation(self.services, self._how_to_play())),
            ),
        ]

    def intro(self) -> list[Widget | None]:
        """The opening card doubles as the first dose's card."""
        self._dose_shown = self._story.dose_at(self._course().step)
        if self._explains is None:
            self._explains = self.teach and self.services.profile.first_time(f"story.{self.level.name}")
        return [
            *super().intro(),
            self._how_to_play() if self._explains else None,
            *prescription(self.game.world),
            Label(self._line("small_print"), theme.SMALL),
        ]

    def preview(self, board: Widget) -> list[Widget | None]:
        about = Column(self.heading(), *super().intro(), story_sheet.tokens(self.level))
        world = self.game.world
        return [
            Row(about, board, least=380, gap=18),
            *story_sheet.schedule(world),
            *story_sheet.wording(world),
        ]

    def verdict(self) -> str:
        return self._line(self.game.status()["reason"])

    def result(self) -> list[Widget | None]:
        days = self._course().days
        colours = self._story.theme
        heads = Row(
            Label(self._line("prescribed"), replace(theme.SMALL, colour=colours.prescribed), align=1),
            Label(self._line("over"), replace(theme.SMALL, colour=colours.over), align=0),
        )
        rows = [
            Row(
                Label(self._line("day", day=day), theme.SMALL, align=0),
                DayBars(taken, max(map(max, days)), colours),
                weights=(1, 4),
            )
            for day, taken in enumerate(days, 1)
        ]
        return [
            Label(self._line(f"{self.game.status()['reason']}_why")),
            Panel(Column(Row(Widget(), heads, weights=(1, 4)), *rows, gap=3), 14, theme.WELL),
            Label(self._line("small_print"), theme.SMALL),
        ]
