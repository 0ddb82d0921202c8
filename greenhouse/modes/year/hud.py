"""The widgets of the Year's HUD."""

import math
from collections import Counter
from collections.abc import Callable

from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.lettering import shortened, width_of
from greenhouse.art.medallions import EMPTY_MEDALLION, medallion
from greenhouse.art.pictures import DOT, GLOW
from greenhouse.components.events import Triggered
from greenhouse.components.resources import Offer, Verdict
from greenhouse.ecs import World
from greenhouse.language.words import number_text, translate, words
from greenhouse.model import Catalog, Graft, Level
from greenhouse.modes.year.seasons import weather_line
from greenhouse.modes.year.state import MONTHS, MONTHS_A_SEASON, Year, forecast, weather_in
from greenhouse.play.live_board import LiveBoard
from greenhouse.ui import theme
from greenhouse.ui.extra_figures import shown_value
from greenhouse.ui.widgets import Pressable, Widget

PULSE = 0.5


class GraftActivity:
    """Keeps, for the HUD, the points that each graft added in the latest move, its own figure, and when it
    last acted.
    """

    def __init__(self, board: LiveBoard) -> None:
        self._board, self._changes, self._seen = board, -1, 0
        self.gains = Counter[str]()
        self.figures: dict[str, str] = {}
        self._acted: dict[str, float] = {}

    def update(self) -> None:
        board = self._board
        if board.changes == self._changes:
            return
        self._changes, world = board.changes, board.game.world
        self.gains.clear()
        for event in world.turn_events(Triggered):
            self.gains[event.graft] += event.points
        self._acted |= {e.graft: board.clock.now for e in board.scene.events if isinstance(e, Triggered)}
        if board.game.beat_due is None:
            self._read_figures()

    def _read_figures(self) -> None:
        """Ask each graft for its figure. It gets a copy of the world, in case a mod's graft writes to it."""
        grafts, world = self._board.game.level.catalog.grafts, self._board.game.fork().world
        self.figures = {
            name: shown_value(shows(world)) for name in world[Year].held if (shows := grafts[name].shows)
        }

    def heat(self, name: str) -> float:
        """1 at the moment that the graft acts, fading to 0."""
        return max(0, 1 - (self._board.clock.now - self._acted.get(name, -math.inf)) / PULSE)


class GraftSlot(Pressable):
    """One graft in the HUD: its medallion, with its name and figures if there is room. It swells as the graft
    acts.
    """

    def __init__(
        self,
        read: Callable[[], tuple[Graft, str] | None],
        activity: GraftActivity,
        catalog: Catalog,
        press: Callable[[], object],
    ) -> None:
        super().__init__("", press)
        self._graft: Graft | None = None
        self._read, self._activity, self._catalog = read, activity, catalog

    def arrange(self, x: float, y: float, width: float) -> float:
        self._narrow = width < self.metrics.em(150)
        self.follow()
        return self.metrics.icon(38) + self._narrow * self.metrics.size(theme.SMALL)

    def follow(self) -> None:
        self._graft, self.name = self._read() or (None, "")
        self.focusable = self._graft is not None
        self.tip = words("year.tip", title=self.name, rule=translate(self._graft.rule)) if self._graft else ""

    def draw(self, canvas: Canvas) -> None:
        activity, name = self._activity, self._graft.name if self._graft else ""
        state = activity.heat(name), activity.gains[name], activity.figures.get(name, "")
        self.draw_cached(canvas, self._draw_slot, self._graft, self.name, *state)

    def _draw_slot(
        self, canvas: Canvas, graft: Graft | None, name: str, heat: float, gain: int, figure: str
    ) -> None:
        rect, side = self.rect, self.metrics.icon(36)
        x, y = round(rect.centre[0] if self._narrow else rect.x + side / 2), round(rect.y + side / 2 + 1)
        if graft is None:
            canvas.picture(EMPTY_MEDALLION, x, y, side)
            return
        if heat:
            canvas.stretch(GLOW, Rect(x - side, y - side, 2 * side, 2 * side), graft.tint, heat, light=True)
        swell = 1 + 0.25 * heat
        canvas.picture(medallion(graft, self._catalog), x, y, side, across=swell, down=swell)
        size = self.metrics.size(theme.SMALL)
        gained, colour = short_points(gain) if gain else "", theme.ACCENT if gain > 0 else theme.DANGER
        if self._narrow:
            canvas.figures(
                gained or figure, x, rect.bottom - size / 2, "bold", size, colour if gain else theme.MUTED
            )
            return
        left = rect.x + side + self.metrics.px(8)
        room = rect.right - left - width_of(gained, "bold", size) - self.metrics.px(4)
        name = shortened(name, "sans", size, room)
        canvas.text(name, left, y - size * 0.5 * bool(figure), "sans", size, theme.INK, 0)
        canvas.figures(figure, left, y + size * 0.56, "sans", round(size * 0.85), theme.MUTED, 0)
        canvas.figures(gained, rect.right, y, "bold", size, colour, 1)


def short_points(points: int) -> str:
    """With its sign, and in thousands or millions if it is long, such as "+12k"."""
    for least, each, letter in ((10**8, 10**6, "M"), (10**4, 10**3, "k")):
        if abs(points) >= least:
            return number_text(math.trunc(points / each), "+,") + letter
    return number_text(points, "+,")


def coming_weather(world: World) -> tuple[Graft, str] | None:
    """This month's weather, or else the next that is forecast, with its caption."""
    year, grafts = world[Year], world[Level].catalog.grafts
    if now := weather_in(year, year.month):
        return grafts[now], words("year.weather_now", weather=translate(grafts[now].title))
    if ahead := forecast(year):
        month, name = ahead
        return grafts[name], weather_line(grafts[name], month)
    return None


class MonthTrack(Widget):
    """The months as twelve beads, grouped by season. Harvested months are gold, and those with weather are
    larger.
    """

    def __init__(self, world: World, size: float = 11) -> None:
        self._world, self._size = world, size

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.px(self._size * 1.6)

    def draw(self, canvas: Canvas) -> None:
        year, outcome = self._world[Year], self._world[Verdict].outcome
        done = year.month - (outcome != "won" and not self._world.get(Offer))
        self.draw_cached(canvas, self._draw_beads, year, outcome, done)

    def _draw_beads(self, canvas: Canvas, year: Year, outcome: str, done: int) -> None:
        step = self.rect.width / (MONTHS + 1.5)
        for month in range(1, MONTHS + 1):
            x = self.rect.x + step * (month - 0.5 + (month - 1) // MONTHS_A_SEASON / 2)
            size = min(step * 0.8, self.metrics.px(self._size)) * (1.25 if weather_in(year, month) else 0.85)
            current = theme.DANGER if outcome == "lost" else theme.INK
            colour = theme.ACCENT if month <= done else current if month == year.month else "#34524f"
            canvas.picture(DOT, round(x), round(self.rect.centre[1]), size, colour)
