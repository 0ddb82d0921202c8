from greenhouse.components.stage import Clock, Cue, Stage, Tween, View

SHAKE_DECAY = 0.3


def tween(stage: Stage) -> None:
    """Advance every tween and cue by this frame's time."""
    dt = stage[Clock].dt
    # Oldest first, so that of two tweens on one field the newer has the last word.
    for entity, motion in sorted(stage.each(Tween), key=lambda pair: pair[0]):
        motion.age += dt
        if motion.age < 0:
            continue
        sprite = motion.sprite
        if motion.start is None:
            motion.start = {name: getattr(sprite, name) for name in motion.to}
        share = motion.ease(min(1, motion.age / motion.duration))
        for name, start in motion.start.items():
            setattr(sprite, name, start + (motion.to[name] - start) * share)
        if motion.age >= motion.duration:
            stage.delete(entity)

    for entity, cue in sorted(stage.each(Cue), key=lambda pair: (pair[1].wait, pair[0])):
        cue.wait -= dt
        if cue.wait <= 0:
            stage.delete(entity)
            cue.then()

    view = stage[View]
    view.shake = max(0, view.shake - SHAKE_DECAY * dt)
