"""How loud each theme is while one gives way to another."""

from math import pi, sin

from greenhouse.sound.waves import BLOCK, RATE

_SECONDS = 2


class Crossfade:
    def __init__(self) -> None:
        self._shares: dict[str, float] = {}

    def __contains__(self, theme: str) -> bool:
        return theme in self._shares

    def towards(self, theme: str) -> dict[str, float]:
        """Fade one block further towards this theme, and give the gain of each that can still be heard."""
        step = BLOCK / RATE / _SECONDS
        # The very first theme does not fade in.
        rising = min(1, self._shares.get(theme, 0) + step) if self._shares else 1
        self._shares = {name: share - step for name, share in self._shares.items() if share > step}
        self._shares[theme] = rising
        return {name: sin(share * pi / 2) for name, share in self._shares.items()}
