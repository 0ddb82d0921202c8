"""A pseudo-language for testing.

Its lines are accented and a third longer, to expose untranslated or cut text.
"""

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
    """Lengthen the text by doubling letters at even intervals, so that its words grow as German ones do."""
    letters = [place for place, letter in enumerate(text) if letter.isalpha()]
    extra = min(len(letters), math.ceil(len(text) / 3))
    doubled = {letters[(2 * step + 1) * len(letters) // (2 * extra)] for step in range(extra)}
    return "".join(c + c.lower() * (place in doubled) for place, c in enumerate(text)).translate(_ACCENTED)


class PseudoConventions(Conventions):
    def month(self, number: int) -> str:
        return pseudo(super().month(number))

    def weekdays(self) -> list[str]:
        return [*map(pseudo, super().weekdays())]
