"""Sound and rumble, at the strength that the settings ask for."""

from collections.abc import Callable

from greenhouse.components.sounds import Sound
from greenhouse.sound.output import Output
from greenhouse.ui.settings import Settings


class Feedback(Output):
    """Passes sounds and rumbles to `speaker` and `motor`, which the window sets."""

    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self.in_front = True
        """False while the window is hidden or has lost the focus. It is then silent."""
        self.speaker: Callable[[Sound, int, float], None] = lambda sound, rise, volume: None
        self.motor: Callable[[float, float], None] = lambda strength, seconds: None

    @property
    def audible(self) -> bool:
        return self.in_front and not self._settings().muted

    def play(self, sound: Sound, rise: int = 0) -> None:
        if self.audible and (volume := self._settings().effects):
            self.speaker(sound, rise, volume / 100)

    def rumble(self, strength: float, seconds: float) -> None:
        if self.in_front and self._settings().rumble:
            self.motor(strength, seconds)
