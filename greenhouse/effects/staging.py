"""Starting tweens and waits on the stage, and asking what is still under way."""

from collections.abc import Collection

from greenhouse.art.pieces import piece_picture, span_of, tint_of
from greenhouse.components.resources import Cascade
from greenhouse.components.sounds import Sound
from greenhouse.components.stage import (
    BlocksRules,
    Departed,
    Ease,
    Fade,
    Glow,
    Lifetime,
    Plays,
    Shift,
    Sprite,
    Tween,
    Withholds,
)
from greenhouse.components.stage_resources import Scene, Timing, View
from greenhouse.components.traits import Fires
from greenhouse.ecs import Bundle, Cell, Entity, Stage, size_of
from greenhouse.model import Level

HIGHEST_RISE = 9
SWAP = 0.17
CLEAR = 0.22
"""The seconds that a swap and a clear take, which other motions keep in step with."""
POP = 0.09
"""A cleared piece swells for so long, and then bursts."""


def middle(cell: Cell) -> tuple[float, float]:
    """Its centre, as x and y in cells."""
    return cell[1] + 0.5, cell[0] + 0.5


def centre(cell: Cell, bundle: Bundle) -> tuple[float, float]:
    """As `middle`, for a piece that may cover several cells."""
    size = size_of(bundle)
    return cell[1] + size.cols / 2, cell[0] + size.rows / 2


def animate(
    stage: Stage,
    target: Entity,
    duration: float,
    ease: Ease = Ease.SMOOTH,
    after: float = 0,
    holds: bool = False,
    alpha: float | None = None,
    **to: float,
) -> None:
    """Start a tween of the target's alpha, or of fields of its transform. If it `holds`, the rules wait for it."""
    parts: list[object] = [Tween(target, duration, ease, -after)]
    if to:
        parts.append(Shift(to))
    if alpha is not None:
        parts.append(Fade(alpha))
    if holds:
        parts.append(BlocksRules())
    stage.spawn(*parts)


def cut_short(stage: Stage, entities: Collection[Entity]) -> None:
    """Despawn entities before their time, with the tweens that would otherwise go on waiting to move them."""
    for tween, motion in stage.query(Entity, Tween) if entities else ():
        if motion.target in entities:
            stage.despawn(tween)
    for entity in entities:
        stage.despawn(entity)


def hold(stage: Stage, duration: float) -> None:
    """Keep the next beat waiting for so many seconds."""
    stage.spawn(Lifetime(duration), BlocksRules())


def retire(stage: Stage, sprite: Entity, after: float) -> None:
    """Remove a departed sprite after so many seconds, and keep the next beat waiting until then."""
    stage.remove(sprite, Departed)
    stage.add(sprite, Lifetime(after), BlocksRules())


def dress(stage: Stage, sprite: Entity, bundle: Bundle) -> None:
    """Give a sprite the picture, depth and glow of a piece."""
    catalog = stage[Scene].world[Level].catalog
    stage.add(sprite, Sprite(piece_picture(bundle, catalog), span_of(bundle), catalog.depths[bundle.layer]))
    if Fires in bundle:
        stage.add(sprite, Glow(tint_of(bundle, catalog)))
    else:
        stage.remove(sprite, Glow)


def shake(stage: Stage, strength: float) -> None:
    """Shake the board by so many cells, unless it is shaking more already."""
    stage[View].shake = max(stage[View].shake, strength)


def play(stage: Stage, sound: Sound, after: float = 0, rise: int = 0, rumble: float = 0) -> None:
    """Start a sound, at most once a beat however many events ask for it."""
    if sound not in (heard := stage[Timing].heard):
        heard.add(sound)
        stage.spawn(Lifetime(after), Plays(sound, rise, rumble))


def withheld(stage: Stage) -> Withholds:
    """The points and moves that are on their way to the HUD."""
    parts = [part for (part,) in stage.query(Withholds)]
    return Withholds(sum(part.points for part in parts), sum(part.moves for part in parts))


def in_flight(stage: Stage, piece: str) -> int:
    """How many pieces of this name are flying to their goal."""
    return sum(part.piece == piece for (part,) in stage.query(Withholds))


def cascade_rise(stage: Stage) -> int:
    """How many steps of the scale this beat's sounds are raised by."""
    return min(stage[Scene].world[Cascade].index, HIGHEST_RISE)
