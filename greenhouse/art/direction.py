"""The order in which the parts of a line stand, where some of it is written from right to left."""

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
"""None is compiled until it is needed, since that takes milliseconds."""
_MIRRORED = str.maketrans("()[]«»", ")(][»«")


def has_leftward(text: str) -> bool:
    return not {"R", "AL"}.isdisjoint(map(bidirectional, text))


def left_to_right(text: str) -> Iterator[tuple[str, bool]]:
    """Each part as it is written, and whether it runs leftward. The line as a whole runs rightward."""
    for place, stretch in enumerate(re.split(_PHRASE, text)):
        if place % 2:
            for word, other in reversed(re.findall(_PART, stretch)):
                yield word or other.translate(_MIRRORED), bool(word)
        elif stretch:
            yield stretch, False
