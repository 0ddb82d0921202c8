"""Filling the {placeholders} in a line that a level's author wrote. Any other brace is left alone."""

import re
from collections.abc import Mapping

from greenhouse.files.table import canonical

_PLACEHOLDER = re.compile(r"\{\{([^\W\d]\w*)\}\}|\{([^\W\d]\w*)\}")


def placeholders(line: str) -> list[str]:
    return [canonical(name) for _, name in _PLACEHOLDER.findall(line) if name]


def filled(line: str, values: Mapping[str, object]) -> str:
    """Doubled braces, as in {{day}}, stand for single ones."""
    return _PLACEHOLDER.sub(
        lambda found: f"{{{found[1]}}}" if found[1] else str(values[canonical(found[2])]), line
    )
