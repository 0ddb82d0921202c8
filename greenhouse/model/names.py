"""Names that a mod asks for and nothing has. One may be that of a mod which is absent, so none is an error."""

import inspect
import logging
import traceback
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from greenhouse.components.traits import Kind
from greenhouse.files.text import printable, shown
from greenhouse.model.catalog import Catalog

_ENGINES_OWN = ("greenhouse.ecs.", "greenhouse.model.", "greenhouse.board.")


def near_miss(name: object, known: Iterable[str], what: str = "piece") -> str | None:
    near = [] if name in (names := sorted(known)) else get_close_matches(str(name).lower(), names, 1, 0.7)
    return f'which is no {what}; did you mean "{near[0]}"?' if near else None


@lru_cache(maxsize=1024)
def doubt_name(key: Kind | str, catalog: Catalog) -> None:
    """Once for each: a warning if it is nearly a name, and otherwise a remark that only `mods test` listens for."""
    pieces = [piece.name for piece in catalog.pieces]
    name, known, what = (
        (key.name, pieces, "piece") if isinstance(key, Kind) else (key, [*catalog.depths], "layer")
    )
    if name in known or not (place := _line_in_a_mod()):
        return
    near = near_miss(name, known, what)
    doubt = f"{place}: it asks for {shown(str(name))}, {near or f'which is no {what} here'}"
    logging.getLogger("greenhouse").log(
        logging.WARNING if near else logging.INFO, "greenhouse: %s", printable(doubt)
    )


def _line_in_a_mod() -> str | None:
    """The one that asked. None if it was a system or a piece of the game's own."""
    for frame, line in traceback.walk_stack(inspect.currentframe()):
        if not (module := str(frame.f_globals.get("__name__"))).startswith(_ENGINES_OWN):
            return None if module.startswith("greenhouse.") else f"{frame.f_code.co_filename}, line {line}"
    return None
