"""The Year's rooms, HUD and cards."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial

from greenhouse.art import icons
from greenhouse.art.bed import FRAME
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.medallions import medallion
from greenhouse.art.pictures import Picture
from greenhouse.art.scenes.setting import Setting
from greenhouse.components.moves import Pick
from greenhouse.components.resources import Offer
from greenhouse.language.words import joined, number_text, translate, words
from greenhouse.model import FAULTS, FullMode, Graft, Piece
from greenhouse.modes.year.cards import GraftAlmanac, HeldGrafts, mark_seen, weather_entries
from greenhouse.modes.year.climates import climate_after, is_open, seed_code
from greenhouse.modes.year.hud import GraftActivity, GraftSlot, MonthTrack, coming_weather
from greenhouse.modes.year.menu import YearMenu
from greenhouse.modes.year.offer import GraftOffer
from greenhouse.modes.year.seasons import WEATHER_DRIFTS, draw_drift, draw_flood, month_name, season_of
from greenhouse.modes.year.stage import STAGE_SYSTEMS
from greenhouse.modes.year.state import (
    MONTHS_A_SEASON,
    Year,
    climate_of,
    forecast,
    gathered,
    harvest,
    weather_in,
)
from greenhouse.play.controller import Controller
from greenhouse.ui import theme
from greenhouse.ui.offer_card import OfferCard
from greenhouse.ui.plain_presenter import PlainPresenter
from greenhouse.ui.presenter import Cause
from greenhouse.ui.services import Services
from greenhouse.ui.ways import WayIn
from greenhouse.ui.widgets import (
    Button,
    Column,
    Figure,
    Label,
    LiveLabel,
    NamedFigure,
    Panel,
    ProgressBar,
    Row,
    Widget,
)

LAST_MOVES = 3
ON_THE_CARD = ("crosslight", "rainbow", "double_flower")


def _medallions(services: Services) -> tuple[Picture, ...]:
    catalog = services.catalog.for_mode("year")
    return tuple(medallion(catalog.grafts[name], catalog) for name in ON_THE_CARD)


class YearPresenter(PlainPresenter):
    """Shows a year: the season's room and weather, the month's harvest, and the grafts that are held."""

    stage_systems = STAGE_SYSTEMS
    colour = "#a87828"
    _slots: Sequence[GraftSlot] = ()
    _slots_show: Year | None = None
    _met_in = 0

    @classmethod
    def menu(cls, services: Services, mode: FullMode) -> list[WayIn]:
        def go() -> None:
            services.screens.push(YearMenu(services))

        return [WayIn(words("menu.year_short"), go, pictures=_medallions(services), colour=cls.colour)]

    @classmethod
    def almanac_pages(cls, services: Services) -> list[Button]:
        def go() -> None:
            services.screens.push(GraftAlmanac(services))

        return [Button(words("year.almanac"), go, picture=_medallions(services)[0])]

    @property
    def _year(self) -> Year:
        return self.game.world[Year]

    @cached_property
    def _activity(self) -> GraftActivity:
        return GraftActivity(self.board)

    def setting(self) -> Setting:
        return season_of(self._year.month).setting

    def settings_ahead(self) -> Sequence[Setting]:
        return [season_of(self._year.month + MONTHS_A_SEASON).setting]

    def floor(self) -> tuple[str, str]:
        return season_of(self._year.month).floor

    def theme(self) -> str:
        return season_of(self._year.month).theme

    def moves_to_spare(self) -> int | None:
        left = self.game.moves_left or 0
        return None if self.game.world.get(Offer) or left > LAST_MOVES else left

    def new_pieces(self) -> list[Piece]:
        """The firefly always gets its card, since grafts can bring it to a bed that makes none."""
        return list(dict.fromkeys((*super().new_pieces(), self.level.catalog["firefly"])))

    def heading(self) -> Widget:
        month = LiveLabel(lambda: month_name(self._year.month), theme.HEADING)
        return Column(month, MonthTrack(self.game.world), gap=2)

    def _gathered(self) -> int:
        return max(0, self.shown_score - self._year.since)

    def hud(self, wide: bool) -> Widget:
        world = self.game.world
        moves = NamedFigure(
            words("hud.moves"),
            lambda: str(self.game.moves_left),
            alarming=lambda: self.moves_to_spare() is not None,
        )
        wanted = cache(lambda points: words("year.of", points=points))
        crop = Column(
            NamedFigure(
                words("year.harvest"), lambda: number_text(self._gathered()), replace(theme.FIGURE, size=26)
            ),
            ProgressBar(lambda: self._gathered() / harvest(world)),
            LiveLabel(lambda: wanted(harvest(world)), theme.SMALL),
            gap=2,
        )
        slot = partial(
            GraftSlot, activity=self._activity, catalog=self.level.catalog, press=self._show_grafts
        )
        weather = slot(partial(coming_weather, world))
        held = [slot(partial(self._held, place)) for place in range(climate_of(world).most_grafts)]
        self._slots = [weather, *held]
        if wide:
            return Column(Row(moves, crop, weather, weights=(1, 2, 2.6)), Row(*held, gap=2), gap=4)
        return Column(
            Row(moves, crop, weights=(2, 4)), Panel(weather, 4, theme.WELL), Column(*held, gap=3), gap=8
        )

    def _held(self, place: int) -> tuple[Graft, str] | None:
        held = [self.level.catalog.grafts[name] for name in self._year.held]
        return (held[place], translate(held[place].title)) if place < len(held) else None

    def _show_grafts(self) -> None:
        self.screens.push(HeldGrafts(self.services, self.game.world))

    def update(self, dt: float) -> None:
        super().update(dt)
        try:
            self._activity.update()
        except FAULTS as error:
            self.services.report_fault(error, self.level.catalog, "mods.fault")
        if self._year != self._slots_show:
            self._slots_show = self._year
            for slot in self._slots:
                slot.follow()
        if self.controller and self.controller.saver and self._met_in != (year := self._year).month:
            self._met_in = year.month
            mark_seen(self.services.profile, (*year.held, *(forecast(year) or ())[1:]))

    def draw_behind(self, canvas: Canvas) -> None:
        clock, view, level, year = self.board.clock, self.board.view, self.level, self._year
        if not clock.liveliness or canvas.dress.contrast:
            return
        drift = WEATHER_DRIFTS.get(weather_in(year, year.month) or "", season_of(year.month).drift)
        bed = Rect(view.left, view.top, level.cols * view.cell, level.rows * view.cell).inset(
            -FRAME * view.cell
        )
        drift = drift._replace(alpha=drift.alpha * clock.liveliness)
        draw_drift(canvas, drift, Rect(0, 0, *self.services.size), clock.now, bed)

    def draw(self, canvas: Canvas) -> None:
        if weather_in(self._year, self._year.month) == "flood":
            draw_flood(canvas, self.board.view, self.level)
        super().draw(canvas)

    def offer_card(self, controller: Controller, answer: Callable[[Pick | None], None]) -> OfferCard:
        return GraftOffer(self.services, controller, answer)

    def extras(self) -> list[Button]:
        almanac = Button(words("year.almanac"), lambda: self.screens.push(GraftAlmanac(self.services)))
        return [
            Button(words("year.yours"), self._show_grafts),
            almanac,
            Button(words("year.copy_seed"), self._copy_seed),
            *super().extras(),
        ]

    def _code(self) -> str:
        assert self.controller
        saved = self.controller.session.saved
        return seed_code(saved.level, saved.setup.seed)

    def _copy_seed(self) -> None:
        self.services.clipboard.copy(words("year.shared", code=self._code()))
        self.services.tell(words("year.copied", code=self._code()))

    def intro(self) -> list[Widget | None]:
        climate = climate_of(self.game.world)
        carried = words(
            "year.moves_carried" if climate.most_carried else "year.none_carried", count=climate.most_carried
        )
        small_print = words("year.small_print", moves=carried)
        return [
            Label(self.flavour, theme.FLAVOUR) if self.level.flavour else None,
            Label(words("year.rules", moves=self.level.moves, most=climate.most_grafts)),
            Label(
                small_print if self.level.undo else joined(" ", small_print, words("year.no_undo")),
                theme.SMALL,
            ),
            *weather_entries(self.game.world, self._year.month),
        ]

    def verdict(self) -> str:
        if self.game.outcome == "lost" and not self.game.moves_left:
            return words("year.missed", month=month_name(self._year.month))
        return super().verdict()

    def cause(self) -> Cause:
        world = self.game.world
        return Cause(words("year.short", points=harvest(world) - gathered(world)))

    def medal(self) -> Picture | None:
        catalog = self.level.catalog
        return next((medallion(catalog.grafts[name], catalog) for name in self._year.held), None)

    def result(self) -> list[Widget | None]:
        catalog, lost = self.level.catalog, self.game.outcome == "lost"
        held = [
            Column(
                Figure(medallion(catalog.grafts[name], catalog), 40),
                Label(translate(catalog.grafts[name].title), replace(theme.SMALL, size=13)),
                gap=2,
            )
            for name in self._year.held
        ]
        seed = Label(words("year.seed", code=self._code()), theme.SMALL, align=0)
        return [
            MonthTrack(self.game.world, 16),
            Label(self.cause().line) if lost else self._opened(),
            NamedFigure(
                words("hud.score"), lambda: number_text(self.game.score), replace(theme.FIGURE, size=32)
            ),
            Row(*held, gap=2) if held else None,
            Row(seed, Button(words("year.copy_seed"), self._copy_seed, quiet=True)),
        ]

    def _opened(self) -> Widget | None:
        onward = climate_after(self.level.origin)
        if onward is None or not is_open(self.services.profile, onward):
            return None

        def go() -> None:
            self.screens.home()
            self.screens.push(YearMenu(self.services))
            self.screens.go("level", onward)

        return Button(words("year.onward"), go, icons.NEXT)
