"""The animation of a repair on the map."""

import cmath
import math

from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pictures import GLOW, PETAL, SPARK
from greenhouse.art.scenes.setting import Setting
from greenhouse.art.scenes.vista import Vista
from greenhouse.modes.garden.wings import Repair
from greenhouse.sound.effects import REPAIR
from greenhouse.ui.scenery import Reveal
from greenhouse.ui.services import Services

WORK, SPREAD = 0.6, 1.6
"""The seconds for which sparks gather, and then for which the new picture spreads."""
_GOLDEN_TURN = 2.39996


class RepairAnimation:
    """Sparks gather where the repair is made, and then the repaired scene spreads out from there."""

    def __init__(self, services: Services, repair: Repair, before: Setting, after: Setting) -> None:
        self._services, self._at, self._before, self.after = services, complex(*repair.at), before, after
        self._age = self._working = 0.0

    @property
    def over(self) -> bool:
        return self._working >= WORK + SPREAD

    @property
    def setting(self) -> Setting:
        return self.after if self._working >= WORK else self._before

    def skip(self) -> None:
        """Jump to the end, but only once the repair is in view, so that a double press does not hide what it
        bought.
        """
        if self._working >= WORK + SPREAD / 4:
            self._working = WORK + SPREAD
            self._services.easel.hurry()

    def reveal(self) -> Reveal:
        calm = self._services.settings.reduced_motion
        return Reveal(0.6) if calm else Reveal(SPREAD, Vista.of(self._services.size).pixel(self._at))

    def update(self, dt: float) -> None:
        """The sound and the timer start when the new picture has been painted. Until then the sparks go on."""
        self._age += dt
        if self._working or self._services.easel.has(self.after):
            if not self._working:
                self._services.feedback.play(REPAIR)
                self._services.feedback.rumble(0.3, WORK)
            self._working += dt

    def draw(self, canvas: Canvas) -> None:
        view = Vista.of(self._services.size)
        at, unit, burst = complex(*view.pixel(self._at)), view.scale, max(0, self._working - WORK) / SPREAD
        fading = min(1, self._age * 4) * max(0, 1 - burst)
        canvas.stretch(
            GLOW, Rect(at.real, at.imag, 0, 0).inset(-190 * unit), "#ffd080", 0.7 * fading**3, light=True
        )
        if self._services.settings.reduced_motion:
            return
        for number in range(56):
            own = number * 0.7549 % 1
            drawn_in = (own - self._age * 0.9) % 1
            reach = 130 * drawn_in * (1 - burst) + (200 + 520 * own) * burst**0.6
            place = (
                at
                + (cmath.rect(reach, number * _GOLDEN_TURN + drawn_in * 1.4 * (1 - burst)) + 150j * burst**2)
                * unit
            )
            if number % 3 or not burst:
                glint = fading * math.sin(math.pi * drawn_in)
                canvas.picture(SPARK, place.real, place.imag, 40 * unit, "#ffe8a8", glint, light=True)
            else:
                colour = ("#ff9ab0", "#fff4e0", "#9ae080")[number // 3 % 3]
                canvas.picture(
                    PETAL,
                    place.real,
                    place.imag,
                    22 * unit,
                    colour,
                    min(1, fading * 3),
                    angle=number * 40 + burst * 500,
                )
