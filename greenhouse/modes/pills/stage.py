"""What Pill Match's events look and sound like."""

from typing import Final

from greenhouse.components.events import Reshuffled
from greenhouse.components.sounds import Note, Sound, arpeggio
from greenhouse.components.stage_resources import Scene
from greenhouse.ecs import Stage
from greenhouse.effects.callouts import announce_reshuffle, float_points
from greenhouse.effects.staging import cascade_rise, play
from greenhouse.modes.pills.components import Dosed, Story
from greenhouse.modes.pills.story import story_line

TAKEN: Final = Sound((Note("water", 0, length=0.14), Note("glass", 5, 0.07, 0.7, 0.7)), 0.7)
TOO_MANY: Final = Sound((Note("thud", -7, length=0.22), Note("thud", -8, 0.17, 0.32)), 0.8)
CARD: Final = Sound((Note("breath", 10, length=0.14, volume=0.5), *arpeggio("glass", (7, 5), 0.22, 0.9)), 0.6)


def dose_effects(stage: Stage) -> None:
    world = stage[Scene].world
    for event in stage[Scene].events:
        match event:
            case Dosed(prescribed, over, reward, penalty):
                float_points(stage, reward, prescribed)
                float_points(stage, -penalty, over)
                if prescribed:
                    play(stage, TAKEN, 0.1, cascade_rise(stage))
                if over:
                    play(stage, TOO_MANY, 0.14, rumble=0.3)
            case Reshuffled():
                announce_reshuffle(stage, story_line(world, world[Story].text["reshuffled"]))


STAGE_SYSTEMS = {"react": [dose_effects]}
