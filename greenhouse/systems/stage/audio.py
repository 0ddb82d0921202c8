"""Sound and rumble for the beat's events. Each of them is also shown, so nothing is told by sound alone."""

from greenhouse.components.effects import Effect, as_effect
from greenhouse.components.events import (
    Damaged,
    Dealt,
    Delivered,
    Ended,
    Fired,
    Formed,
    GoalMet,
    Matched,
    Moved,
    Reshuffled,
    Shown,
    Spread,
    Swapped,
)
from greenhouse.components.resources import Finale
from greenhouse.components.sounds import Sound
from greenhouse.components.stage_resources import Scene, Timing
from greenhouse.ecs import Stage
from greenhouse.effects.staging import cascade_rise, play
from greenhouse.model import Level
from greenhouse.sound import effects


def audio(stage: Stage) -> None:
    scene, reached, settled_after = stage[Scene], stage[Timing].reached, stage[Timing].settled_after
    catalog, rise = scene.world[Level].catalog, cascade_rise(stage)
    for event in scene.events:
        match event:
            case Swapped():
                play(stage, effects.SWAP)
            case Matched(group):
                play(stage, catalog[group.colour].sound or effects.MATCH, rise=rise, rumble=0.1)
            case Formed():
                play(stage, effects.FORM, 0.12, rise)
            case Fired(cell, area, effect):
                play(stage, _sound_of(effect), reached[cell], rumble=min(0.6, 0.2 + area.bit_count() / 100))
            case Shown(_, effect):
                play(stage, _sound_of(effect))
            case Damaged(cell, piece):
                play(stage, catalog.of(piece).sound or effects.HIT, reached.get(cell, 0.04))
            case Moved() | Dealt() if settled_after:
                play(stage, effects.LAND, settled_after)
            case Delivered():
                play(stage, effects.DELIVER, settled_after + 0.2, rumble=0.25)
            case Spread():
                play(stage, effects.SPREAD)
            case GoalMet():
                play(stage, effects.GOAL)
            case Reshuffled():
                play(stage, effects.RESHUFFLE)
            case Ended(outcome) if not scene.world.get(Finale):
                play(stage, effects.WIN if outcome == "won" else effects.LOSE, 0.2)


def _sound_of(effect: str | Effect) -> Sound:
    return as_effect(effect).sound or effects.FIRINGS.get(as_effect(effect).like, effects.FIRINGS["ring"])
