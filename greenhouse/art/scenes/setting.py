"""Which scene is to be shown, and in what state and light."""

from __future__ import annotations

from typing import Any, Final

from msgspec.structs import astuple

from greenhouse.art.colour import mix
from greenhouse.ecs import Value


class Light(Value):
    """The sky and the daylight over a scene."""

    zenith: str = "#050d1f"
    horizon: str = "#14474e"
    ambient: str = "#3c5c6c"
    """The light that falls on everything, before any lamp."""
    orb: str = "#e9f1dc"
    """The colour of the moon, or of the sun."""
    orb_at: tuple[float, float] = (1205, 175)
    orb_size: float = 44
    night: float = 1
    """From 0 for day to 1 for night, which has stars, and craters on the orb."""
    cloud: float = 0.4

    def towards(self, other: Light, share: float) -> Light:
        """A blend that is `share` of the way from this light to the other."""

        def between(one: Any, two: Any) -> Any:
            if isinstance(one, tuple):
                return tuple(map(between, one, two))
            return mix(one, two, share) if isinstance(one, str) else one + (two - one) * share

        return Light(*between(astuple(self), astuple(other)))  # type: ignore[arg-type]


class Setting(Value):
    """All that decides a background's picture. Equal settings share one painting."""

    scene: str = "room"
    facts: frozenset[str] = frozenset()
    """What is true of the place, such as "stove" or "floor.chequer". Props appear or change by these."""
    light: Light = Light()
    leaf: str = "#2f7a52"
    """The colour of foliage that the scene's file gives no colour."""


LANTERNS_LIT: Final = frozenset({"lanterns"})
"""The one fact that the plain room asks about."""
PLAIN_ROOM: Final = Setting(facts=LANTERNS_LIT)


def lit_room(leaf: str, light: Light) -> Setting:
    """The plain room with its lanterns lit, in a game's own colour of leaf and its own light."""
    return Setting(facts=LANTERNS_LIT, light=light, leaf=leaf)
