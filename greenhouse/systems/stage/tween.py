import cmath
from collections.abc import Callable

from greenhouse.components.stage import Ease, Fade, Route, Shift, Spiral, Tint, Transform, Tween
from greenhouse.components.stage_resources import Clock, View
from greenhouse.ecs import Entity, Stage

SHAKE_DECAY = 0.3
CURVES: dict[Ease, Callable[[float], float]] = {
    Ease.LINEAR: lambda t: t,
    Ease.IN: lambda t: t * t,
    Ease.BACK_IN: lambda t: t * t * (3.2 * t - 2.2),
    Ease.OUT: lambda t: 1 - (1 - t) ** 3,
    Ease.SMOOTH: lambda t: t * t * (3 - 2 * t),
    Ease.OVERSHOOT: lambda t: 1 + 2.9 * (t - 1) ** 3 + 1.9 * (t - 1) ** 2,
}


def tween(stage: Stage) -> None:
    """Advance every tween by this frame's time. Of two on one field, the newer has the last word."""
    dt, finished = stage[Clock].dt, []
    for entity, motion in stage.query(Entity, Tween):
        motion.age = age = motion.age + dt
        if age >= motion.duration:
            motion.share = 1
            finished.append(entity)
        elif age >= 0:
            motion.share = CURVES[motion.ease](age / motion.duration)
    for motion, shift in stage.query(Tween, Shift):
        if motion.age >= 0 and (transform := stage.find(motion.target, Transform)):
            if shift.legs is None:
                shift.legs = [
                    (name, at := getattr(transform, name), to - at) for name, to in shift.to.items()
                ]
            for name, start, way in shift.legs:
                setattr(transform, name, start + way * motion.share)
    for motion, fade in stage.query(Tween, Fade):
        if motion.age >= 0 and (tint := stage.find(motion.target, Tint)):
            fade.start = tint.alpha if fade.start is None else fade.start
            tint.alpha = fade.start + (fade.to - fade.start) * motion.share
    for motion, route in stage.query(Tween, Route):
        if motion.age >= 0 and (transform := stage.find(motion.target, Transform)):
            along = motion.share * (len(route.points) - 1)
            leg = min(int(along), len(route.points) - 2)
            (x0, y0), (x1, y1) = route.points[leg : leg + 2]
            transform.x, transform.y = x0 + (x1 - x0) * (along - leg), y0 + (y1 - y0) * (along - leg)
    for motion, spiral in stage.query(Tween, Spiral):
        if motion.age >= 0 and (transform := stage.find(motion.target, Transform)):
            if spiral.start is None:
                spiral.start = complex(transform.x, transform.y) - spiral.centre
            share = motion.share
            reach = (1 + 3 * share) * (1 - share)
            place = spiral.centre + spiral.start * cmath.rect(reach, share * spiral.turns * cmath.tau)
            transform.x, transform.y = place.real, place.imag
    for entity in finished:
        stage.despawn(entity)
    stage[View].shake = max(0, stage[View].shake - SHAKE_DECAY * dt)
