"""Lifetimes, and what happens as one ends. An entity is marked, others react, and it is swept away last."""

from greenhouse.components.effects import as_effect
from greenhouse.components.stage import (
    Blast,
    Burst,
    Ease,
    Expired,
    Lifetime,
    Mirrors,
    Plays,
    Reskin,
    Shines,
    Stills,
    Transform,
)
from greenhouse.components.stage_resources import Clock
from greenhouse.ecs import Entity, Size, Stage
from greenhouse.effects.flourishes import EFFECTS
from greenhouse.effects.lights import pool
from greenhouse.effects.sparks import scatter
from greenhouse.effects.staging import CLEAR, animate, centre, dress
from greenhouse.sound.output import Output


def lifetimes(stage: Stage) -> None:
    """Count lifetimes down, and mark each entity whose time is up as `Expired`."""
    dt = stage[Clock].dt
    for entity, lifetime in stage.query(Entity, Lifetime):
        lifetime.left -= dt
        if lifetime.left <= 0:
            stage.add(entity, Expired())


def flourishes(stage: Stage) -> None:
    """Start the blasts, pools of light and hit-stops that are due."""
    for _, blast in stage.query(Expired, Blast):
        EFFECTS[as_effect(blast.event.effect).like](stage, blast.event, blast.colour)
    for _, shines, transform in stage.query(Expired, Shines, Transform):
        pool(stage, transform, shines)
    for _, stills in stage.query(Expired, Stills):
        stage[Clock].still = stills.seconds


def bursts(stage: Stage) -> None:
    """Throw the particles that are due."""
    for _, burst, transform in stage.query(Expired, Burst, Transform):
        scatter(stage, transform.x, transform.y, burst)


def reskins(stage: Stage) -> None:
    """Show the pieces that have changed, with a little bounce."""
    for _, reskin in stage.query(Expired, Reskin):
        if shown := stage.find(reskin.target, Mirrors):
            dress(stage, reskin.target, shown.bundle)
            transform = stage.component(reskin.target, Transform)
            transform.across = transform.down = reskin.swell
            animate(stage, reskin.target, CLEAR, Ease.OVERSHOOT, across=1, down=1)
            if Size in shown.bundle:
                x, y = centre(shown.cell, shown.bundle)
                animate(stage, reskin.target, CLEAR, x=x, y=y)


def playback(stage: Stage) -> None:
    """Play the sounds and rumbles that are due."""
    for _, plays in stage.query(Expired, Plays):
        stage[Output].play(plays.sound, plays.rise)
        if plays.rumble:
            stage[Output].rumble(plays.rumble, 0.05 + plays.rumble * 0.3)


def sweep(stage: Stage) -> None:
    """Despawn whatever has expired."""
    for entity, _ in stage.query(Entity, Expired):
        stage.despawn(entity)
