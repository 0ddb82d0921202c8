"""Starting things on the stage: sprites, tweens and cues."""

from collections.abc import Callable

from greenhouse.components.stage import Cue, Ease, Sprite, Stage, Tween, View
from greenhouse.ecs.cells import Cell


def linear(t: float) -> float:
    return t


def ease_in(t: float) -> float:
    return t * t


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    return 1 + 2.9 * (t - 1) ** 3 + 1.9 * (t - 1) ** 2


def middle(cell: Cell) -> tuple[float, float]:
    return cell[1] + 0.5, cell[0] + 0.5


def tween(
    stage: Stage,
    sprite: Sprite,
    duration: float,
    ease: Ease = smooth,
    after: float = 0,
    holds: bool = False,
    **to: float,
) -> None:
    stage.create(Tween(sprite, to, duration, ease, holds, -after))


def cue(stage: Stage, after: float, then: Callable[[], None], holds: bool = False) -> None:
    stage.create(Cue(after, then, holds))


def hold(stage: Stage, duration: float) -> None:
    """Keep the rules waiting."""
    cue(stage, duration, lambda: None, holds=True)


def fleeting(stage: Stage, sprite: Sprite, life: float) -> Sprite:
    """Show a sprite for a while."""
    entity = stage.create(sprite)
    cue(stage, life, lambda: stage.delete(entity))
    return sprite


def shake(stage: Stage, strength: float) -> None:
    stage[View].shake = max(stage[View].shake, strength)


def busy(stage: Stage) -> bool:
    """Something that the player should see is still moving, so the next beat has to wait."""
    return any(motion.holds for _, motion in stage.each(Tween)) or any(
        wait.holds for _, wait in stage.each(Cue)
    )
