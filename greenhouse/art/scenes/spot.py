"""What a prop is given to paint with."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from greenhouse.art.brush import Dice, Paintbrush
from greenhouse.art.scenes.setting import Setting
from greenhouse.art.scenes.vista import Vista

Movement = Literal["flame", "twinkle", "fall", "ripple", "drift", "swim", "fly"]


class Lamp(NamedTuple):
    """A light that a prop has added to the scene."""

    at: complex
    reach: float
    colour: str
    power: float
    halo: float
    """How much it glows in the air, besides lighting the props."""


class Motion(NamedTuple):
    """Something small that moves over the finished picture."""

    kind: Movement
    at: complex
    reach: complex
    size: float
    colour: str


@dataclass
class Surroundings:
    """What all of a scene's props share: its setting, the view, the beds' places, and the lamps and motions
    so far.
    """

    setting: Setting
    view: Vista
    path: list[complex]
    lamps: list[Lamp] = field(default_factory=list)
    motions: list[Motion] = field(default_factory=list)


@dataclass(frozen=True)
class Spot:
    """A prop's place in the scene, with a random generator of its own and five brushes whose origin is there."""

    around: Surroundings
    dice: Dice
    paint: Paintbrush
    """For ordinary surfaces, which the scene's light falls on."""
    shine: Paintbrush
    """For what gives its own light. It lies over all of the layer's `paint`."""
    shade: Paintbrush
    """For soft shadows on the layers behind."""
    pools: Paintbrush
    """For pools of light that fall on this layer alone."""
    rays: Paintbrush
    """For soft light in the air in front of the layer."""

    def at(self, origin: complex, scale: float = 1, turn: float = 0, flip: bool = False) -> Spot:
        brushes = ("paint", "shine", "shade", "pools", "rays")
        return replace(self, **{name: getattr(self, name).at(origin, scale, turn, flip) for name in brushes})

    def _step(self, step: complex) -> complex:
        return complex(self.paint.place(step) - self.paint.place(0))

    def lamp(self, at: complex, reach: float, colour: str, power: float = 1, halo: float = 0.3) -> None:
        self.around.lamps.append(
            Lamp(complex(self.paint.place(at)), abs(self._step(reach)), colour, power, halo)
        )

    def move(self, kind: Movement, at: complex, size: float, colour: str, reach: complex = 0) -> None:
        place = complex(self.paint.place(at))
        self.around.motions.append(Motion(kind, place, self._step(reach), abs(self._step(size)), colour))

    def shadow(self, at: complex, radius: float, depth: float = 0.75) -> None:
        self.shade.discs(at, radius, "#000000", squash=0.24, alpha=depth)
