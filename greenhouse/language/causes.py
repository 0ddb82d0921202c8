"""Translating what is wrong with a file.

The readers word their errors in English, once, since the commands print them in every language. For the window, an
error is matched with the line that it was made from, and put together again from that line's translation.
"""

from collections.abc import Mapping

from greenhouse.language.conventions import Conventions
from greenhouse.language.placeholders import PLACEHOLDER, fill

_DEEPEST = 6


class Causes:
    """Translates complete error messages, given translations of the lines that they are made from."""

    def __init__(self, translations: Mapping[str, str]) -> None:
        self._translations = translations
        # A line that begins with words is sure of where it starts, and one with more words is the surer match.
        self._lines = sorted(translations, key=lambda line: (line[0] == "{", -len(PLACEHOLDER.sub("", line))))

    def translate(self, text: str, depth: int = 0) -> str:
        """Text that matches no line is left in English.

        Text in quotes is the player's own, and is left too.
        """
        if depth > _DEEPEST or (text[:1] == text[-1:] == '"' and text.count('"') == 2):
            return text
        for line in self._lines:
            if (values := _values(line, text)) is not None:
                parts = {name: self.translate(value, depth + 1) for name, value in values.items()}
                return fill(self._translations[line], parts, Conventions())
        head, colon, rest = text.partition(": ")
        return self.translate(head, depth + 1) + colon + self.translate(rest, depth + 1) if colon else text


def _values(line: str, text: str) -> dict[str, str] | None:
    """The values that would fill `line` to give `text`, each as short as possible.

    None if it does not match.
    """
    parts = PLACEHOLDER.split(line)
    (first, *between), names = parts[::4], parts[1::4]
    if not names:
        return {} if text == line else None
    last = between.pop()
    if not (text.startswith(first) and (rest := text.removeprefix(first)).endswith(last)):
        return None
    values, rest = [], rest.removesuffix(last)
    for words in between:
        if words not in rest:
            return None
        value, _, rest = rest.partition(words) if words else (rest, "", "")
        values.append(value)
    return dict(zip(names, [*values, rest], strict=True))
