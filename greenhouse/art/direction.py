"""A small subset of Unicode's bidirectional layout, for a line that has some right-to-left text in it."""

import re
from collections.abc import Iterator
from unicodedata import bidirectional

_LEFTWARD = "\u0590-\u065f\u066d-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
"""Hebrew, Arabic and their neighbours, without their digits."""
_WORD = rf"[{_LEFTWARD}][{_LEFTWARD}\u200c\u200d]*+"
_NUMBER = r"\d++(?:[.,:/]\d++)*+"
_BETWEEN = rf"[^\w(){_LEFTWARD}]"
_PHRASE = rf"({_WORD}(?:{_BETWEEN}*+(?:{_WORD}|{_NUMBER}|\((?:{_WORD}|\d|{_BETWEEN})*+\)))*+)"
_PART = rf"({_WORD})|({_NUMBER}|.)"
"""The patterns are not compiled until they are needed, since that takes milliseconds."""
_MIRRORED = str.maketrans("()[]«»", ")(][»«")


def has_leftward(text: str) -> bool:
    return not {"R", "AL"}.isdisjoint(map(bidirectional, text))


def left_to_right(text: str) -> Iterator[tuple[str, bool]]:
    """The parts of a left-to-right line in screen order, each with whether it is itself written right to left."""
    for place, stretch in enumerate(re.split(_PHRASE, text)):
        if place % 2:
            for word, other in reversed(re.findall(_PART, stretch)):
                yield word or other.translate(_MIRRORED), bool(word)
        elif stretch:
            yield stretch, False
