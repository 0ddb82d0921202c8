"""Rewords the level reader's messages, which speak of a file's keys, for someone who is using the editor."""

import re

from greenhouse.language.words import explained, words, words_or
from greenhouse.model import Problem

_ABOUT_THE_FILE = re.compile(r"; (write|set|list) .*")
_GLYPH = re.compile(r" \([io]\d+\)")
_IN_A_SECTION = re.compile(r"(goals|lesson)\[(\d+)\]\.(\w+)")


def field_name(key: str) -> str:
    return words_or(f"field.{key.replace('.', '_')}", re.sub(r"[._]", " ", key).capitalize())


def plainly(problem: Problem) -> str:
    key, reason = problem.key, _ABOUT_THE_FILE.sub("", problem.reason)
    if own := words_or(f"trouble.{key}_{reason.partition(' ')[0]}", ""):
        return own
    of_the_field, cut = reason.startswith(("is ", "must ", "has ")), reason != problem.reason
    # A translation has the same clauses, so it is cut after as many.
    clauses = explained(problem.reason).split("; ")[: reason.count("; ") + 1]
    reason = _GLYPH.sub("", "; ".join(clauses))
    if key.startswith("board.") and of_the_field:
        key = "board"
    elif problem.cell or not key or key.startswith(("board.", "mods")):
        return f"{reason[:1].upper()}{reason[1:]}."
    if section := _IN_A_SECTION.match(key):
        unpainted = cut and section[1] == "goals"
        return words(
            "trouble.unpainted" if unpainted else f"trouble.{section[1]}", number=section[2], reason=reason
        )
    return words(
        "trouble.of_field" if of_the_field else "trouble.field", field=field_name(key), reason=reason
    )
