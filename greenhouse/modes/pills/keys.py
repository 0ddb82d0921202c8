"""Pill Match's keys: the whole story is in the file."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from string import ascii_lowercase
from typing import Any

from greenhouse.art.colour import rgb, to_hex
from greenhouse.files.table import REQUIRED, Table, plain_name, suggestion
from greenhouse.files.templates import placeholders
from greenhouse.files.text import shown
from greenhouse.levels.beds import refuse_endless_cascades
from greenhouse.levels.board import read_size
from greenhouse.model import Catalog, Level, Piece, Problem
from greenhouse.modes.pills.components import Dose, Story, Theme, Time
from greenhouse.modes.pills.tokens import SHAPES, token

FEWEST_TOKENS, MOST_TOKENS = 3, 8
MOST_DAYS, MOST_TIMES, LONGEST_DOSE = 31, 6, 6
LONGEST_LABEL, LONGEST_LINE = 40, 2000
READOUTS = ("time", "required", "moves", "score", "taken", "danger", "preview")
PLACEHOLDERS = ("day", "days", "time", "required", "prescribed", "over", "limit", "floor", "score", "moves")
RISK_PLACEHOLDERS = (*PLACEHOLDERS, "risk", "average")
LINES = (
    *("how_to_play", "small_print"),
    *("time", "required", "moves", "score", "taken", "danger", "danger_at_floor", "preview", "reshuffled"),
    *("card", "card_ok", "prescribed", "over", "day"),
    *(
        f"{ending}{part}"
        for ending in ("completed", "no_benefit", "overdose", "out_of_moves")
        for part in ("", "_why")
    ),
)
_Token = tuple[str, str, str]


def read_pills(file: Table, level: Level) -> Level:
    level = read_size(file.table("board"), level)
    tokens, times = _tokens(file), _times(file)
    refuse_endless_cascades(file, "tokens", len(tokens), level)
    names = tuple(plain_name(title) for title, _, _ in tokens)
    doses, warnings = _schedule(file, names, times)
    steps = tuple((place, name) for place, dose in enumerate(doses) for name in dose.tokens)
    if (moves := file.integer("moves")) < len(steps):
        raise file.error(
            "moves", f"is {moves}, but the schedule has {len(steps)} steps, and each takes a move"
        )
    theme = file.table("theme")
    story = Story(
        doses=doses,
        steps=steps,
        times=times,
        reward=file.integer("points", 1, 10**6),
        penalty=file.integer("penalty", 0, 10**6),
        overdose_percent=round(100 * file.number("overdose_ratio", 0.01, 1000)),
        overdose_floor=file.integer("overdose_floor", 1, 10**6),
        theme=Theme(*(_colour(theme, key) for key in ("board", "leaves", "prescribed", "over"))),
        readouts=file.choices("readouts", READOUTS, READOUTS),
        text=_text(file.table("text")),
    )
    theme.finish()
    return replace(
        level,
        catalog=_catalog(tokens, level.catalog),
        colours=names,
        moves=moves,
        undo=file.flag("undo", False),
        rules=story,
        warnings=warnings,
    )


def _colour(section: Table, key: str) -> str:
    written = section.text(key, longest=LONGEST_LABEL)
    for spelling in (written.replace(" ", ""), f"#{written.strip()}"):
        with suppress(ValueError):
            return to_hex(rgb(spelling))
    raise section.error(key, f'{shown(written)} is no colour; write one such as "#e23a5b" or "teal"')


def _name(section: Table, taken: Iterable[str]) -> str:
    name = " ".join(section.text("name", longest=LONGEST_LABEL).split())
    if not plain_name(name) or plain_name(name) in map(plain_name, taken):
        raise section.error("name", f"{shown(name)} is empty or used already; each needs a name of its own")
    return name


def _line(section: Table, key: str, default: Any = REQUIRED, known: tuple[str, ...] = PLACEHOLDERS) -> str:
    line = section.text(key, default, LONGEST_LINE).strip()
    for name in placeholders(line):
        if name not in known:
            raise section.error(
                key, f"{shown('{' + name + '}')} is not a known placeholder; {suggestion(name, known)}"
            )
    return line


def _text(section: Table) -> dict[str, str]:
    lines = {key: _line(section, key) for key in LINES}
    lines["preview_risk"] = _line(section, "preview_risk", "", RISK_PLACEHOLDERS)
    section.finish()
    return lines


def _tokens(file: Table) -> tuple[_Token, ...]:
    sections = file.tables("tokens")
    if not FEWEST_TOKENS <= len(sections) <= MOST_TOKENS:
        raise file.error("tokens", f"has {len(sections)}; there must be {FEWEST_TOKENS} to {MOST_TOKENS}")
    tokens: list[_Token] = []
    for section in sections:
        tokens.append(
            (
                _name(section, [title for title, _, _ in tokens]),
                _colour(section, "colour"),
                section.choice("shape", SHAPES),
            )
        )
        section.finish()
    return tuple(tokens)


@lru_cache(maxsize=16)
def _catalog(tokens: tuple[_Token, ...], others: Catalog) -> Catalog:
    """Each token's glyph is the first letter of its name that no earlier token has."""
    pieces: list[Piece] = []
    for title, colour, shape in tokens:
        free = [letter for letter in plain_name(title) + ascii_lowercase if letter in ascii_lowercase]
        glyph = next(letter for letter in free if all(piece.glyph != letter for piece in pieces))
        pieces.append(token(plain_name(title), title, glyph, colour, shape))
    return others.with_pieces(*pieces)


def _times(file: Table) -> tuple[Time, ...]:
    if not 1 <= len(sections := file.tables("times")) <= MOST_TIMES:
        raise file.error("times", f"has {len(sections)}; a day has 1 to {MOST_TIMES}")
    times: list[Time] = []
    for section in sections:
        name = _name(section, [time.name for time in times])
        times.append(Time(name, *(_colour(section, key) for key in ("sky", "horizon", "sun"))))
        section.finish()
    return tuple(times)


def _schedule(
    file: Table, tokens: tuple[str, ...], times: tuple[Time, ...]
) -> tuple[tuple[Dose, ...], tuple[Problem, ...]]:
    days = file.integer("days", 1, MOST_DAYS)
    names = [plain_name(time.name) for time in times]
    doses: dict[tuple[int, int], Dose] = {}
    for section in file.tables("schedule"):
        time = names.index(section.choice("time", names))
        take = section.items("take")
        if not 1 <= len(take) <= LONGEST_DOSE:
            raise section.error("take", f"lists {len(take)} tokens; it must list 1 to {LONGEST_DOSE}")
        taken = tuple(section.as_choice("take", name, tokens) for name in take)
        for day in section.integers("days", 1, MOST_DAYS, MOST_DAYS):
            if (day, time) in doses:
                raise section.error(
                    "days", f"day {day}, {shown(times[time].name)}, is in the schedule already"
                )
            doses[day, time] = Dose(day, time, taken, _line(section, "message", ""))
        section.finish()
    for day in range(1, days + 1):
        if not any(dose.day == day for dose in doses.values()):
            raise file.error(
                "schedule", f"has nothing for day {day}; add that day to a section, or lower days"
            )
    unused = Problem(
        "schedule", f"what it lists after day {days} is left out, since days is {days}", warning=True
    )
    kept = tuple(doses[when] for when in sorted(doses) if when[0] <= days)
    return kept, (unused,) if len(kept) < len(doses) else ()
