"""What a game puts in the main menu."""

from collections.abc import Callable
from typing import Final, NamedTuple

from greenhouse.art.pictures import Picture
from greenhouse.art.scenes.setting import Setting

CARD_COLOUR: Final = "#2c7868"


class WayIn(NamedTuple):
    """An entry in the menu, which calls `go` when it is pressed. The first of its pictures is drawn in front."""

    title: str
    go: Callable[[], object]
    line: str = ""
    pictures: tuple[Picture, ...] = ()
    colour: str = CARD_COLOUR
    stars: int = 0
    """The number of unspent stars, which is shown as a badge."""


class FrontDoor(NamedTuple):
    """The main menu's main button (`way_on`), scene, music and tagline."""

    way_on: WayIn
    setting: Setting
    theme: str
    tagline: str
    ahead: Setting
    """The scene that the main button leads to, so that it can be painted in advance."""
