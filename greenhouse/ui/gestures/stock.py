"""Chooses the built-in gesture that suits a level's move types."""

from greenhouse.board.queries.moves import SWAP, moves_of
from greenhouse.model import Level
from greenhouse.ui.gestures.gesture import Gesture
from greenhouse.ui.gestures.sliding import Sliding
from greenhouse.ui.gestures.swapping import CarefulSwapping, Swapping
from greenhouse.ui.gestures.tapping import Tapping
from greenhouse.ui.gestures.tracing import Tracing

# A declared swap may be diagonal or longer, so its drag has to wait for the release.
_DRAGS: dict[str | None, type[Gesture]] = {"swap": CarefulSwapping, "slide": Sliding, "path": Tracing}


def gesture_for(level: Level) -> type[Gesture]:
    drags = [rules for rules in moves_of(level).by_gesture if rules.gesture in _DRAGS]
    if drags == [SWAP]:
        return Swapping
    return _DRAGS[drags[0].gesture] if drags else Tapping
