"""Filling a line's placeholders: {name}, a number as {score:,}, and a plural as {moves:move|moves}."""

import re
from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from typing import Any

from greenhouse.language.conventions import Conventions

PLACEHOLDER = re.compile(r"\{([^\W\d]\w*)(?::([^{}|]*)|:([^{}]*))?\}")
"""Its groups are the name, the format of a number, and the plural forms."""


def shown_in(line: str) -> set[str]:
    """The placeholders, as written, that show a value and do not just choose a plural."""
    return {found[0] for found in PLACEHOLDER.finditer(line) if found[3] is None}


def names_in(line: str) -> set[str]:
    return {found[1] for found in PLACEHOLDER.finditer(line)}


def misfit(translation: str, source: str) -> str:
    """What is wrong with a translation's placeholders, if anything. It may add and drop plurals freely."""
    if strange := shown_in(translation) - shown_in(source):
        return f"has {min(strange)}, which the original has not"
    if lost := shown_in(source) - shown_in(translation):
        return f"lacks {min(lost)}"
    if strange := names_in(translation) - names_in(source):
        return f"has a plural of {min(strange)}, which the original has not"
    if {"{", "}"} & {*PLACEHOLDER.sub("", translation)} - {*PLACEHOLDER.sub("", source)}:
        return "has a brace with no partner"
    return ""


def fill(line: str, values: Mapping[str, Any], conventions: Conventions) -> str:
    """The line with its placeholders replaced. One that has no value is left as it is."""

    def filled(found: re.Match[str]) -> str:
        name, spec, forms = found.groups()
        if name not in values:
            return found[0]
        value = values[name]
        if forms is not None:
            choices = forms.split("|")
            counted = isinstance(value, int | float)
            place = conventions.plural(_as_shown(name, value, line)) if counted else len(choices)
            return choices[min(place, len(choices) - 1)]
        if isinstance(value, date):
            return conventions.date(value)
        return conventions.number(value, spec) if spec and isinstance(value, int | float) else str(value)

    return PLACEHOLDER.sub(filled, line)


def _as_shown(name: str, value: float, line: str) -> Decimal:
    """The value rounded as the line shows it, since that decides its plural."""
    places = re.search(rf"\{{{name}:[+,]*\.(\d)f\}}", line)
    return Decimal(str(round(value, int(places[1])) if places else value)).normalize()
