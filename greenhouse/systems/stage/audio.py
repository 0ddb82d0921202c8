"""Sound and rumble for the beat's events. Each of them is also shown, so nothing is told by sound alone."""

from functools import partial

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
from greenhouse.components.pills import Dosed
from greenhouse.components.resources import Cascade
from greenhouse.components.sounds import Sound
from greenhouse.components.stage import Show, Stage
from greenhouse.components.weave import Drifted, Folded, LevelReached, Resonated, Rose
from greenhouse.effects.staging import cue
from greenhouse.model.level import Level
from greenhouse.sound import effects
from greenhouse.sound.output import Output

HIGHEST_RISE = 9


def audio(stage: Stage) -> None:
    show = stage[Show]
    if not show.events:
        return
    catalog = show.world[Level].catalog
    rise = min(show.world[Cascade].index, HIGHEST_RISE)
    heard: set[Sound] = set()

    def play(sound: Sound, after: float = 0, rise: int = 0, rumble: float = 0) -> None:
        """Once a beat, however many events ask for it."""
        if sound not in heard:
            heard.add(sound)
            cue(stage, after, partial(_give, stage, sound, rise, rumble))

    for event in show.events:
        match event:
            case Swapped():
                play(effects.SWAP)
            case Matched(group):
                play(catalog[group.colour].sound or effects.MATCH, rise=rise, rumble=0.1)
            case Formed():
                play(effects.FORM, 0.12, rise)
            case Fired(cell, area, effect):
                play(_sound_of(effect), show.reached[cell], rumble=min(0.6, 0.2 + area.bit_count() / 100))
            case Shown(_, effect):
                play(_sound_of(effect))
            case Damaged(cell, piece):
                play(catalog.of(piece).sound or effects.HIT, show.reached.get(cell, 0.04))
            case Folded(path):
                play(effects.FOLD, show.reached[path[-1]], min(len(path) // 3, 4), rumble=0.12)
            case Resonated(link=link):
                play(effects.LINK, 0.14, min(link, HIGHEST_RISE), rumble=min(0.8, 0.15 + 0.13 * link))
            case Dosed(prescribed, over):
                if prescribed:
                    play(effects.TAKEN, 0.1, rise)
                if over:
                    play(effects.TOO_MANY, 0.14, rumble=0.3)
            case Rose():
                play(effects.RISE, rumble=0.2)
            case Drifted():
                play(effects.SPREAD)
            case LevelReached():
                play(effects.GOAL)
            case Moved() | Dealt() if show.settled_after:
                play(effects.LAND, show.settled_after)
            case Delivered():
                play(effects.DELIVER, show.settled_after + 0.2, rumble=0.25)
            case Spread():
                play(effects.SPREAD)
            case GoalMet():
                play(effects.GOAL)
            case Reshuffled():
                play(effects.RESHUFFLE)
            case Ended(outcome):
                play(effects.WIN if outcome == "won" else effects.LOSE, 0.2)


def _sound_of(effect: str | Effect) -> Sound:
    return as_effect(effect).sound or effects.FIRINGS.get(as_effect(effect).like, effects.FIRINGS["ring"])


def _give(stage: Stage, sound: Sound, rise: int, rumble: float) -> None:
    stage[Output].play(sound, rise)
    if rumble:
        stage[Output].rumble(rumble, 0.05 + rumble * 0.3)
