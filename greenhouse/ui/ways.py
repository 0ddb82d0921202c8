"""What a game offers in the main menu."""

from collections.abc import Callable
from typing import Final, NamedTuple

from greenhouse.art.pictures import Picture
from greenhouse.art.scenes.setting import Setting

CARD_COLOUR: Final = "#2c7868"


class WayIn(NamedTuple):
    """Somewhere to go. The first of its pictures stands in front."""

    title: str
    go: Callable[[], object]
    line: str = ""
    pictures: tuple[Picture, ...] = ()
    colour: str = CARD_COLOUR
    stars: int = 0
    """Those that are waiting to be spent there."""


class FrontDoor(NamedTuple):
    way_on: WayIn
    setting: Setting
    theme: str
    tagline: str
    ahead: Setting
    """The scene that the way on leads to."""
