"""Sound and rumble, at the strength that the settings ask for."""

from collections.abc import Callable

from greenhouse.components.sounds import Sound
from greenhouse.sound.output import Output
from greenhouse.ui.settings import Settings


class Feedback(Output):
    """The window connects `speaker` and `motor`."""

    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self.speaker: Callable[[Sound, int, float], None] = lambda sound, rise, volume: None
        self.motor: Callable[[float, float], None] = lambda strength, seconds: None

    def play(self, sound: Sound, rise: int = 0) -> None:
        if volume := self._settings().effects:
            self.speaker(sound, rise, volume / 100)

    def rumble(self, strength: float, seconds: float) -> None:
        if self._settings().rumble:
            self.motor(strength, seconds)
