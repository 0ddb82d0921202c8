"""A language for testing. It has no plain Latin letter, so a line that missed translation stands out, and is a third longer."""

import math
import re
from typing import Final

from greenhouse.language.conventions import Conventions

PSEUDO: Final = "pseudo"
_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áḅçđéƒĝĥíĵķĺṃñóþǫŕšţúṿŵ×ýžÁßÇĐÉҒĜĤÍĴĶĹṂÑÓÞǪŔŠŢÚѴŴЖÝŽ",
)
_KEPT = re.compile(r"(\{\w+(?::[^{}|]*)?\}|\{\w+:)")


def pseudo(line: str) -> str:
    parts = _KEPT.split(line)
    parts[::2] = map(_stretched, parts[::2])
    return "".join(parts)


def _stretched(text: str) -> str:
    """Letters are doubled evenly, so that the words grow too, as German's do."""
    letters = [place for place, letter in enumerate(text) if letter.isalpha()]
    extra = min(len(letters), math.ceil(len(text) / 3))
    doubled = {letters[(2 * step + 1) * len(letters) // (2 * extra)] for step in range(extra)}
    return "".join(c + c.lower() * (place in doubled) for place, c in enumerate(text)).translate(_ACCENTED)


class PseudoConventions(Conventions):
    def month(self, number: int) -> str:
        return pseudo(super().month(number))

    def weekdays(self) -> list[str]:
        return [*map(pseudo, super().weekdays())]
