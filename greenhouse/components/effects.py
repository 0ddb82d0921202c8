"""How a firing looks and sounds, as data that the rules can carry."""

from collections.abc import Callable
from typing import Any, Final

from greenhouse.checks import check_choice, check_colour, check_kind
from greenhouse.components.sounds import Sound
from greenhouse.ecs import Value

BUILT_IN_EFFECTS: Final = (
    "sweep",
    "ring",
    "cross",
    "broad_cross",
    "blossom",
    "threads",
    "halo",
    "dawn",
    "flight",
    "twinkle",
)


class Effect(Value):
    """How something looks and sounds, starting from one of the built-in effects."""

    like: str = "ring"
    colour: str | None = None
    sound: Sound | None = None
    paint: Callable[[Any], None] | None = None
    """Draws, with a `Pen`, a picture that blooms in every cell concerned."""

    def __post_init__(self) -> None:
        check_choice("effect", self.like, BUILT_IN_EFFECTS)
        if self.colour is not None:
            check_colour("an effect's colour", self.colour)
        if self.sound is not None:
            check_kind("an effect's sound", self.sound, Sound)


def as_effect(effect: str | Effect) -> Effect:
    """Raises `ValueError` for a name that is none."""
    return effect if isinstance(effect, Effect) else Effect(effect)
