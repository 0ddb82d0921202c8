"""The screens that celebrate a milestone: a wing's last bed, a wing's last repair, and the ending at dawn."""

import math
from collections.abc import Sequence

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas
from greenhouse.art.scenes.setting import Setting
from greenhouse.files.shipped import shipped_table
from greenhouse.language.words import translate, words
from greenhouse.modes.garden.restoration import Restoration
from greenhouse.modes.garden.wings import Wing, wings
from greenhouse.sound.cue import Cue
from greenhouse.sound.effects import FANFARE
from greenhouse.ui import theme
from greenhouse.ui.celebration import Celebration
from greenhouse.ui.scenery import Reveal, Scenery
from greenhouse.ui.screen import Pace, Screen
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Column, Label, Panel, Row, Title, Widget
from greenhouse.ui.widgets.beds import BedSpot

SUNRISE = 5
"""Seconds."""
SECONDS_A_LETTER = 0.055
CREDITS = ("made", "rules", "libraries", "type", "thanks")


def uncelebrated(services: Services, restoration: Restoration) -> Wing | None:
    """The furthest wing whose last bed is won, unless its celebration has been shown."""
    wing = next((wing for wing in reversed(wings()) if restoration.is_finished(wing)), None)
    return wing if wing and not services.profile.has_seen(f"finished.{wing.scene}") else None


def celebrate(services: Services, wing: Wing) -> None:
    services.profile.first_time(f"finished.{wing.scene}")
    services.screens.push(Dawn(services) if wing == wings()[-1] else WingFinished(services, wing))


def celebrate_restoring(services: Services, wing: Wing) -> None:
    services.profile.first_time(f"restored.{wing.scene}")
    services.screens.push(WingRestored(services, wing))


class CelebrationScreen(Screen):
    """A scene to look at, with an optional heading above it and a panel of `lines` at its foot."""

    deaf_for = 0.7
    heading = ""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.restoration = Restoration(services)

    def lines(self) -> list[Widget | None]:
        raise NotImplementedError

    def build(self) -> Widget:
        metrics, (width, height) = self.services.metrics, self.services.size
        panel = Panel(Column(*self.lines(), gap=8), 12, theme.VEIL)
        across = min(metrics.em(720), width - 2 * metrics.gap)
        panel.shift(height - metrics.gap - panel.layout(metrics, (width - across) / 2, 0, across))
        root = Widget()
        root.children = [panel]
        if self.heading:
            root.children = [banner := Panel(Title(self.heading), 8, theme.VEIL), panel]
            banner.layout(metrics, (width - across) / 2, metrics.gap, across)
        return root

    def onward(self, name: str) -> Widget:
        return Row(Widget(), Button(name, self.back, primary=True), Widget(), weights=(1, 3, 1))

    def pace(self) -> Pace:
        return Pace.AMBIENT


class _WingCelebration(CelebrationScreen):
    """A celebration in a wing's own scene, with a fanfare and falling petals."""

    def __init__(self, services: Services, wing: Wing) -> None:
        super().__init__(services)
        self.wing, self._setting = wing, self.restoration.setting(wing)
        self._petals = Celebration()
        services.feedback.play(FANFARE)

    def scenery(self) -> Scenery:
        return Scenery(self._setting, on_show=True)

    def music(self) -> Cue:
        return Cue(self.wing.scene)

    def pace(self) -> Pace:
        return Pace.AMBIENT if self._petals.over else Pace.BUSY

    def update(self, dt: float) -> None:
        self._petals.age += math.inf if self.services.settings.reduced_motion else dt

    def draw(self, canvas: Canvas) -> None:
        if not self._petals.over:
            self._petals.draw_petals(canvas, self.services.size, self.services.metrics.unit)
        super().draw(canvas)


class _Parade(Widget):
    """A row of a wing's twelve plants, which hop up one after another."""

    shown = 0.0

    def __init__(self, spots: list[BedSpot]) -> None:
        self._spots = spots

    def arrange(self, x: float, y: float, width: float) -> float:
        return width / len(self._spots) * 1.65

    def draw(self, canvas: Canvas) -> None:
        step = self.rect.width / len(self._spots)
        for place, spot in enumerate(self._spots):
            if (risen := min(1, self.shown - place)) > 0:
                hop = math.sin(risen * math.pi) * step * 0.3
                spot.stand(
                    self.metrics, self.rect.x + (place + 0.5) * step, self.rect.y - hop, self.rect.height
                )
                spot.draw_plant(canvas)


class WingFinished(_WingCelebration):
    """Shown when a wing's last bed is won. It leads on to the next wing."""

    def lines(self) -> list[Widget | None]:
        wing, beds, profile = self.wing, self.services.campaign.beds, self.services.profile
        self._parade = _Parade(
            [BedSpot("", bed, profile.record(beds[bed - 1]), True, self.back, wing.pots) for bed in wing.beds]
        )
        all_won = all(profile.record(beds[bed - 1]).stars for bed in wing.beds)
        self.heading = words(
            "occasion.finished" if all_won else "occasion.crossed", wing=translate(wing.name)
        )
        following = wings()[wings().index(wing) + 1]
        self._ahead = [self.restoration.setting(following)]
        return [
            self._parade,
            Label(self.restoration.tally(wing), theme.STRONG),
            self.onward(words("occasion.onward", wing=translate(following.name))),
        ]

    def settings_ahead(self) -> Sequence[Setting]:
        return self._ahead

    def draw(self, canvas: Canvas) -> None:
        self._parade.shown = self._petals.age * 7
        super().draw(canvas)


class WingRestored(_WingCelebration):
    """Shown when all of a wing's repairs, apart from its ornaments, are made."""

    def lines(self) -> list[Widget | None]:
        self.heading = words("occasion.restored", wing=translate(self.wing.name))
        return [
            Label(words("occasion.ornaments", stars=min(r.earned for r in self.wing.repairs if r.ornament))),
            self.onward(words("button.continue")),
        ]


class Dawn(CelebrationScreen):
    """The ending: the notebook's last lines, the sunrise and the credits. Pages turn by themselves, or on a
    press.
    """

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._story: list[str] = shipped_table("notebook")["dawn"]
        self._lights = [self.restoration.house(time) for time in ("night", "daybreak", "morning")]
        self._place, self._age = 0, 0.0

    @property
    def _last(self) -> bool:
        return self._place == len(self._story) + len(CREDITS) - 1

    def lines(self) -> list[Widget | None]:
        told: list[Widget | None]
        if self._place < len(self._story):
            self._text = translate(self._story[self._place])
            told = [Label(self._text, theme.Style("italic", 28))]
        else:
            credit = CREDITS[self._place - len(self._story)]
            self._text = words(f"credits.{credit}")
            told = [Title(words(f"credits.{credit}_title")), Label(self._text)]
        if self._last:
            return [*told, self.onward(words("occasion.morning"))]
        skip = Button(words("occasion.skip"), self.back)
        on = Button(words("notebook.later"), self._turn, icons.NEXT, primary=True)
        return [*told, Row(Widget(), skip, on, Widget(), weights=(1, 2, 2, 1))]

    def _turn(self) -> None:
        self._place, self._age = self._place + 1, 0
        if self._place == len(self._lights) - 1:
            self.services.feedback.play(FANFARE)
        self.set_focus(None)
        self.rebuild()

    def update(self, dt: float) -> None:
        """A page's time runs only once its scenery is painted, since its words speak of the light."""
        self._age += dt if self.services.easel.settled else 0
        if not self._last:
            self.services.ambient_motion.wake()
            if self._age > 2.5 + SECONDS_A_LETTER * len(self._text):
                self._turn()

    def scenery(self) -> Scenery:
        return Scenery(self._lights[min(self._place, len(self._lights) - 1)], on_show=True)

    def settings_ahead(self) -> Sequence[Setting]:
        return self._lights[self._place + 1 :]

    def reveal(self) -> Reveal:
        return Reveal(SUNRISE if self._place and self.services.easel.has(self.scenery().setting) else 0.5)

    def music(self) -> Cue:
        return Cue("dawn")

    def back(self) -> None:
        self.screens.home()
