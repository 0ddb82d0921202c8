"""Running stage systems alone, with no window."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any, NamedTuple, TypeVar

from PIL.Image import Image

from greenhouse.art import icons, pictures
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.colour import Field
from greenhouse.art.pictures import Picture
from greenhouse.catalog import BUILT_IN
from greenhouse.checks import check_choice
from greenhouse.components.stage import Arrived, Burst, Ease, Mirrors, Transform
from greenhouse.components.stage_resources import Clock, Scene, View
from greenhouse.components.traits import PIECES, Kind
from greenhouse.ecs import Bundle, Cell, Entity, Event
from greenhouse.effects.sparks import scatter
from greenhouse.effects.staging import animate, middle
from greenhouse.model import Catalog
from greenhouse.play.frame import StageSystem
from greenhouse.play.live_board import new_stage
from greenhouse.systems.stage.mirror import mirror
from greenhouse.systems.stage.render import GLINT_LASTS
from greenhouse.testing.rules import Bench

T = TypeVar("T")
_NAMES = {
    picture: name.lower()
    for module in (icons, pictures)
    for name, picture in vars(module).items()
    if isinstance(picture, Picture)
}


class Drawn(NamedTuple):
    """One picture of a frame. Its middle is in cells from the board's top left."""

    name: str
    x: float
    y: float
    alpha: float


class NoDevice:
    """Stands in for OpenGL."""

    def __init__(self) -> None:
        self.textures = 0
        self.atlas_use = 0.0

    def upload(self, image: Image) -> int | None:
        self.textures += 1
        return self.textures

    def forget(self) -> None:
        self.textures = 0

    def draw(self, sprites: Field, clip: Rect | None) -> None:
        pass


class _Notepad(Canvas):
    """Paints nothing, and notes what it is asked to draw."""

    def __init__(self, view: View) -> None:
        super().__init__(NoDevice())
        self._view = view
        self.drawn: list[Drawn] = []

    def texture(self, picture: Picture, size: int) -> tuple[int, int, int]:
        return 0, size, size

    def picture(
        self,
        picture: Picture,
        x: float,
        y: float,
        size: float,
        colour: str = "",
        alpha: float = 1,
        **how: Any,
    ) -> None:
        subject = next(iter(picture.details), "")
        name = subject[Kind].name if isinstance(subject, Bundle) else _NAMES.get(picture, str(subject))
        self.drawn.append(Drawn(name, *self._view.point(x, y), alpha))

    def block(self, sprites: Field) -> None:
        for x, y, *_, red, green, blue, alpha, _ in sprites.tolist():
            # Light fades by growing darker.
            strength = alpha or max(red, green, blue)
            self.drawn.append(Drawn("particle", *self._view.point(x, y), strength))


class StageBench:
    """A stage that shows a board written as text, at rest. It takes what `Bench` takes, and `rules` is that bench."""

    def __init__(self, pieces: str, *, level: str = "", catalog: Catalog = BUILT_IN, **layers: str) -> None:
        self.rules = Bench(pieces, level=level, catalog=catalog, **layers)
        self.stage = new_stage(self.rules.world)
        self.stage[Clock].now = GLINT_LASTS  # between two glints
        self._notepad = _Notepad(self.stage[View])
        self.stage.put_as(Canvas, self._notepad)
        self.run(mirror)
        for sprite, _ in self.stage.query(Entity, Arrived):
            self.stage.remove(sprite, Arrived)

    def run(self, *systems: StageSystem, seconds: float = 0, events: Sequence[Event] = ()) -> None:
        """Run these systems once, in order, as in a frame of that length that came with these events."""
        self.stage[Clock].dt, self.stage[Scene].events = seconds, events
        self._notepad.drawn = []
        for system in systems:
            system(self.stage)

    def sprite(self, cell: Cell, layer: str = PIECES) -> Entity:
        """The entity that shows what is in a cell."""
        for sprite, shown in self.stage.query(Entity, Mirrors):
            if (shown.cell, shown.bundle.layer) == (cell, layer):
                return sprite
        raise KeyError(f"nothing on the {layer} layer is shown at {cell}")

    def get(self, entity: Entity, kind: type[T]) -> T:
        return self.stage.component(entity, kind)

    def count(self, kind: type) -> int:
        """How many entities have such a component."""
        return self.stage.count(kind)

    def animate(self, entity: Entity, seconds: float, after: float = 0, **to: float) -> None:
        """Start a tween, at an even pace, of `alpha` or of fields of its `Transform`."""
        for name in to:
            check_choice("field", name, ("alpha", *(part.name for part in fields(Transform))))
        animate(self.stage, entity, seconds, Ease.LINEAR, after, False, **to)

    def scatter(self, cell: Cell, count: int, life: float = 0.6) -> None:
        """Throw particles from a cell. Each lasts from 0.6 of `life` seconds to all of it."""
        scatter(self.stage, *middle(cell), Burst("#ffffff", count, life=life))

    @property
    def drawn(self) -> list[Drawn]:
        """What the last run drew, from the bottom up."""
        return self._notepad.drawn
