"""The map of a wing: its scene, its beds along the path, and a price tag on what could be repaired."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations

from greenhouse.art import icons
from greenhouse.art.botany import species
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.scenes.plan import plan_of
from greenhouse.art.scenes.setting import Setting
from greenhouse.art.scenes.vista import Vista
from greenhouse.language.words import translate, words
from greenhouse.levels.shelf import named_listing
from greenhouse.modes.garden.almanac import Almanac
from greenhouse.modes.garden.celebrations import celebrate, celebrate_restoring, uncelebrated
from greenhouse.modes.garden.map_header import HeaderButtons, MapHeader
from greenhouse.modes.garden.notebook import BOOK, Notebook, unread
from greenhouse.modes.garden.repair_animation import RepairAnimation
from greenhouse.modes.garden.repairs import RepairCard, RepairList, RepairTag
from greenhouse.modes.garden.restoration import Restoration
from greenhouse.modes.garden.wings import Repair, Wing, wing_of, wings
from greenhouse.sound.cue import Cue
from greenhouse.ui.scenery import Reveal, Scenery
from greenhouse.ui.screen import Pace, Screen
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Widget, tooltip
from greenhouse.ui.widgets.beds import PLANT, BedSpot
from greenhouse.ui.widgets.focus import neighbour_in_rows

BED_HEIGHT = 146, 225
"""The height of the nearest bed's plant, in the scene's units: in a wide window, and in a tall one."""


class WingMap(Screen):
    """The map screen. It shows the given wing, or else the furthest, and moves on when a win opens another."""

    def __init__(self, services: Services, wing: Wing | None = None) -> None:
        super().__init__(services)
        self._furthest = self._wing_reached()
        self.wing = wing or self._furthest
        self._animation: RepairAnimation | None = None
        self._wheeled = 0.0

    def _wing_reached(self) -> Wing:
        campaign = self.services.campaign
        return wing_of(campaign.number(campaign.reached()))

    def build(self) -> Widget:
        if (furthest := self._wing_reached()) != self._furthest:
            self.wing = self._furthest = furthest
            self.set_focus(None)
        self._restoration = restoration = Restoration(self.services)
        place = wings().index(self.wing)
        self._setting = restoration.setting(self.wing)
        self._elsewhere = [restoration.setting(wings()[(place + by) % len(wings())]) for by in (1, -1, 2)]
        self._new_pages = bool(unread(self.services, restoration))
        self._news = self._next_announcement()
        self._header = self._made_header()
        self._beds = self._placed_beds()
        self._tags = self._hung_tags()
        root = Widget()
        root.children = [self._header, *self._tags, *self._beds]
        return root

    def _made_header(self) -> MapHeader:
        services, wing = self.services, self.wing
        book = Notebook if self._new_pages else Almanac
        buttons = HeaderButtons(
            Button(words("button.back"), self.back, icons.CROSS_OUT, wordless=True),
            Button(words("map.previous"), partial(self._turn, -1), icons.BACK, wordless=True),
            Button(words("map.next"), partial(self._turn, 1), icons.NEXT, wordless=True),
            Button(
                words("repair.title"),
                lambda: self.screens.push(RepairList(services, wing, self._mend)),
                icons.HAMMER,
                primary=bool(self._restoration.affordable(wing)),
                wordless=True,
            ),
            Button(
                words("notebook.new" if self._new_pages else "almanac.title"),
                lambda: self.screens.push(book(services)),
                icons.BOOK,
                primary=self._new_pages,
                wordless=True,
            ),
        )
        return MapHeader(services, self._restoration, wing, buttons)

    def _placed_beds(self) -> list[BedSpot]:
        services, view = self.services, Vista.of(self.services.size)
        feet = [complex(*view.pixel(point)) for point in view.fitted(plan_of(self.wing.scene).path)]
        nearest = max(foot.imag for foot in feet)
        apart = min(
            max(abs((one - other).real) * 1.5, abs((one - other).imag) * 2)
            for one, other in combinations(feet, 2)
        )
        spots = [self._bed(number) for number in self.wing.beds]
        for spot, foot in zip(spots, feet, strict=True):
            height = min(
                BED_HEIGHT[view.tall] * view.scale * (1 - 0.7 * (nearest - foot.imag) / services.size[1]),
                apart,
            )
            top = min(foot.imag - height * PLANT * 0.93, services.size[1] - height - 3)
            spot.stand(services.metrics, foot.real, top, height)
        return spots

    def _bed(self, number: int) -> BedSpot:
        services, campaign = self.services, self.services.campaign
        name = campaign.beds[number - 1]
        spot = BedSpot(
            name,
            number,
            services.profile.record(name),
            campaign.unlocked(name),
            partial(self._open, name),
            self.wing.pots,
        )
        spot.hard = number in self.wing.hard
        lines = (
            words("menu.bed", number=number, name=translate(named_listing(name, services.catalog).name)),
            translate(list(species().values())[number - 1].title),
            words("map.hard") if spot.hard else "",
            "" if spot.unlocked else words("shelf.shut", number=number - 1),
        )
        spot.tip = "\n".join(filter(None, lines))
        return spot

    def _hung_tags(self) -> list[RepairTag]:
        """A tag for each repair that the player can afford, or else for the cheapest one on offer."""
        metrics, view, restoration = self.services.metrics, Vista.of(self.services.size), self._restoration
        top = self._header.rect.bottom + metrics.gap
        room, tags = Rect(metrics.gap, top, self.services.size[0] - 2 * metrics.gap, 0), []
        affordable = restoration.affordable(self.wing)
        for repair in affordable or restoration.on_offer(self.wing)[:1]:
            card = RepairCard(self.services, self.wing, repair, self._mend)
            tags.append(RepairTag(repair, repair in affordable, partial(self.screens.push, card)))
            tags[-1].hang(metrics, *view.pixel(complex(*repair.at)), room)
        return tags

    def first_focus(self) -> Widget | None:
        return next((spot for spot in reversed(self._beds) if spot.unlocked), self._beds[0])

    def move_focus(self, direction: str) -> None:
        beds, tall = self._beds, Vista.of(self.services.size).tall
        stretches = (beds[8:], beds[4:8], beds[:4]) if tall else (beds[7:], beds[:7])
        rows: list[Sequence[Widget]] = [*self._header.rows, self._tags, *stretches]
        if target := self.focus and neighbour_in_rows(self.focus, rows, direction):
            self.step_focus(target)

    def _turn(self, by: int) -> None:
        self.wing, self._animation = wings()[(wings().index(self.wing) + by) % len(wings())], None
        self.rebuild()

    def wheel(self, notches: float) -> None:
        """Turn one wing for each whole notch, however many small steps a trackpad sends it in."""
        self._wheeled = notches + (self._wheeled if notches * self._wheeled >= 0 else 0)
        whole, place = int(round(self._wheeled, 3)), wings().index(self.wing)
        self._wheeled -= whole
        if by := max(0, min(place - whole, len(wings()) - 1)) - place:
            self._turn(by)

    def right_press(self, x: float, y: float) -> None:
        self.back()

    def _open(self, name: str) -> None:
        if self.services.campaign.unlocked(name):
            self.screens.go("level", name)

    def _mend(self, repair: Repair, style: str) -> None:
        # Another window may have spent the stars since this one last looked.
        restoration = Restoration(self.services)
        after = restoration.setting(self.wing, repair, style)
        if after != restoration.setting(self.wing) and restoration.make(self.wing, repair, style):
            self._animation = RepairAnimation(self.services, repair, self.scenery().setting, after)
        self.screens.close(self.screens.stack[self.screens.stack.index(self) + 1])
        self.set_focus(self._header.buttons.book if self._new_pages else self._header.buttons.repairs)

    def act(self, action: str) -> None:
        if self._animation and action in ("confirm", "next"):
            self._animation.skip()
        else:
            super().act(action)

    def press(self, x: float, y: float) -> None:
        if self._animation and not self._header.at(x, y):
            self._animation.skip()
        else:
            super().press(x, y)

    def draw_tip(self, canvas: Canvas) -> None:
        """With the keyboard a bed always has the focus, so its tip goes under the header, where it hides no
        other bed.
        """
        services = self.services
        if self._animation:
            return
        if not (services.by_keys and isinstance(self.focus, BedSpot)):
            super().draw_tip(canvas)
        elif not services.toasts.waiting:
            tooltip(self.focus.tip, self._header, services.metrics, services.size).draw(canvas)

    def update(self, dt: float) -> None:
        if self._animation:
            self._animation.update(dt)
            self._animation = None if self._animation.over else self._animation
        elif news := self._news:
            self._news = None
            news()

    def _next_announcement(self) -> Callable[[], None] | None:
        """A function that shows the next celebration or notice that the player has not seen yet, if there is
        one.
        """
        services, restoration = self.services, self._restoration
        if finished := uncelebrated(services, restoration):
            return partial(celebrate, services, finished)
        if restoration.is_restored(self.wing) and not services.profile.has_seen(
            f"restored.{self.wing.scene}"
        ):
            return partial(celebrate_restoring, services, self.wing)
        return self._tell_of_the_notebook if self._new_pages else None

    def _tell_of_the_notebook(self) -> None:
        if self.services.profile.first_time("notebook"):
            self.services.tell(words("notebook.found"), BOOK)

    def covered(self) -> None:
        super().covered()
        self._animation = None

    def scenery(self) -> Scenery:
        return Scenery(self._animation.setting if self._animation else self._setting, on_show=True)

    def reveal(self) -> Reveal:
        return self._animation.reveal() if self._animation else Reveal()

    def settings_ahead(self) -> Sequence[Setting]:
        """The scenery to paint in advance: a repair's result while its card is up, and otherwise the other
        wings.
        """
        if self._animation:
            return [self._animation.after]
        return card.outcomes if isinstance(card := self.screens.top, RepairCard) else self._elsewhere

    def music(self) -> Cue:
        return Cue(self.wing.scene)

    def toast_area(self) -> Rect | None:
        gap = self.services.metrics.gap
        return Rect(gap, self._header.rect.bottom + gap / 2, self.services.size[0] - 2 * gap, 0)

    def pace(self) -> Pace:
        return Pace.BUSY if self._animation else Pace.AMBIENT

    def draw(self, canvas: Canvas) -> None:
        waiting = next((spot for spot in reversed(self._beds) if spot.unlocked and not spot.stars), None)
        for spot in sorted(self._beds, key=lambda spot: spot.rect.bottom):
            spot.beckons = self.services.ambient_motion.wave(2.4) if spot is waiting else None
            spot.draw_plant(canvas)
        for spot in self._beds:
            spot.draw_label(canvas)
        if self.services.by_keys and isinstance(self.focus, BedSpot):
            self.focus.draw_focus(canvas)
        if self._animation:
            self._animation.draw(canvas)
        for widget in (self._header, *(() if self._animation else self._tags)):
            widget.draw(canvas)
