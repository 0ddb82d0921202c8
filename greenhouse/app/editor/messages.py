"""A bed's problems in the words of the editor's screen, where the reader's speak of the file."""

import re

from greenhouse.language.words import all_words, words
from greenhouse.model import Problem

_ABOUT_THE_FILE = re.compile(r"; (write|set|list) .*| \([io]\d+\)")
_IN_A_SECTION = re.compile(r"(goals|lesson)\[(\d+)\]\.(\w+)")


def field_name(key: str) -> str:
    return all_words().get(f"field.{key.replace('.', '_')}") or re.sub(r"[._]", " ", key).capitalize()


def plainly(problem: Problem) -> str:
    key, reason = problem.key, _ABOUT_THE_FILE.sub("", problem.reason)
    if own := all_words().get(f"trouble.{key}_{reason.partition(' ')[0]}"):
        return own
    of_the_field = reason.startswith(("is ", "must ", "has "))
    if key.startswith("board.") and of_the_field:
        key = "board"
    elif problem.cell or not key or key.startswith(("board.", "mods")):
        return f"{reason[:1].upper()}{reason[1:]}."
    if section := _IN_A_SECTION.match(key):
        unpainted = reason != problem.reason and section[1] == "goals"
        return words(
            "trouble.unpainted" if unpainted else f"trouble.{section[1]}", number=section[2], reason=reason
        )
    return words(
        "trouble.of_field" if of_the_field else "trouble.field", field=field_name(key), reason=reason
    )
