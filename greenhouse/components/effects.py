from collections.abc import Callable
from typing import Any

from greenhouse.components.sounds import Sound
from greenhouse.ecs.values import Value


class Effect(Value):
    """How something looks and sounds, starting from one of the built-in effects."""

    like: str = "ring"
    colour: str | None = None
    sound: Sound | None = None
    paint: Callable[[Any], None] | None = None
    """Draws, with a `Pen`, a picture that blooms in every cell concerned."""


def as_effect(effect: str | Effect) -> Effect:
    return Effect(effect) if isinstance(effect, str) else effect
