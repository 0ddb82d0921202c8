"""Everything that a scene's file may name. A prop is a function of a `Spot` and of the keys that the file gives it."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from typing import Final

from greenhouse.art.scenes.props import (
    creatures,
    fernery,
    glasshouse,
    greenery,
    ground,
    house,
    ironwork,
    lamps,
    orangery,
    water_house,
)

PROPS: Final[dict[str, Callable[..., None]]] = {
    name: prop
    for module in (
        creatures,
        fernery,
        glasshouse,
        greenery,
        ground,
        house,
        ironwork,
        lamps,
        orangery,
        water_house,
    )
    for name, prop in getmembers(module, isfunction)
    if prop.__module__ == module.__name__ and not name.startswith("_")
}
