"""Reading a story's [[schedule]] sections, which say what tokens are asked for, and when."""

from collections.abc import Sequence
from difflib import get_close_matches

from greenhouse.files.table import Table, plain_name
from greenhouse.files.text import shown
from greenhouse.levels.mistakes import Mistakes
from greenhouse.modes.pills.components import Dose
from greenhouse.modes.pills.value_keys import MOST_SECTIONS, line, sections

MOST_DAYS, LONGEST_DOSE = 31, 6
CARD_KEYS = ("days", "time", "take", "message")

Names = Sequence[str] | None
"""The names of the tokens or the times. None if some could not be read, and then no name is reported as unknown."""


def read_schedule(file: Table, tokens: Names, times: Names, mistakes: Mistakes) -> tuple[Dose, ...]:
    """The doses in order. If there are mistakes, it returns those that could be read."""
    attempt = mistakes.attempt
    last = attempt(file.integer, "days", 1, MOST_DAYS)
    cards = sections(file, "schedule", 1, MOST_SECTIONS, CARD_KEYS, mistakes)
    doses: dict[tuple[int, int], Dose] = {}
    covered: list[Sequence[int] | None] = []
    for place, card in enumerate(cards):
        time = attempt(_time, card, times)
        take = attempt(_take, card, tokens) or ()
        message = attempt(line, card, "message", "") or ""
        covered.append(days := attempt(_days, card))
        # A card whose time is unknown clashes with no other.
        time = -1 - place if time is None else time
        for day in days or ():
            if (day, time) in doses:
                reason = f"lists day {day}, which has a card at this time already; each has only one"
                mistakes.add(card.error("days", reason))
            doses[day, time] = Dose(day, time, take, message)
    if last is None or not cards:
        return ()
    bare = sorted(set(range(1, last + 1)) - {day for day, _ in doses})
    if bare and None not in covered:
        which = ", ".join(map(str, bare))
        reason = (
            f"has nothing for days {which}; add that to the days of a card, or lower days at the top"
            if bare[1:]
            else f"has nothing for day {which}; add that to the days of a card, or lower days at the top"
        )
        mistakes.add(file.error("schedule", reason))
    kept = tuple(doses[when] for when in sorted(doses) if when[0] <= last)
    if len(kept) < len(doses):
        reason = f"goes on after day {last}, and that part is left out, since days is {last}"
        mistakes.add(file.error("schedule", reason), warning=True)
    return kept


def _days(card: Table) -> tuple[int, ...]:
    if not isinstance(days := card.value("days"), list) or any("-" in str(day)[1:] for day in days):
        raise card.error("days", "must list each day by its number, in square brackets, as [1, 2, 3]")
    return card.integers("days", 1, MOST_DAYS, MOST_DAYS)


def _time(card: Table, times: Names) -> int | None:
    name = card.text("time")
    if times is None:
        return None
    if plain_name(name) not in (known := [*map(plain_name, times)]):
        raise card.error("time", f"{shown(name)} is not among the times; {_choices([name], times)}")
    return known.index(plain_name(name))


def _take(card: Table, tokens: Names) -> tuple[str, ...]:
    if not isinstance(take := card.value("take"), list) or not all(isinstance(name, str) for name in take):
        example = shown(tokens[0] if tokens else "Red")
        raise card.error("take", f"must list tokens by name, in quotes and square brackets, as [{example}]")
    if not 1 <= len(take) <= LONGEST_DOSE:
        raise card.error("take", f"lists {len(take)} tokens; it must list 1 to {LONGEST_DOSE}")
    known = [*map(plain_name, tokens or take)]
    if tokens and (strange := [name for name in dict.fromkeys(take) if plain_name(name) not in known]):
        names, choices = ", ".join(map(shown, strange)), _choices(strange, tokens)
        if strange[1:]:
            raise card.error("take", f"lists {names}, which are not among the tokens; {choices}")
        raise card.error("take", f"lists {names}, which is not among the tokens; {choices}")
    return tuple(map(plain_name, take))


def _choices(strange: Sequence[str], names: Sequence[str]) -> str:
    if not strange[1:] and (near := get_close_matches(strange[0][:60], names, n=1, cutoff=0.8)):
        return f"did you mean {shown(near[0])}?"
    return f"choose from {', '.join(map(shown, names))}"
