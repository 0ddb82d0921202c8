"""How a language writes numbers and dates, and which plural it gives a number."""

from datetime import date, datetime
from decimal import Decimal


class Conventions:
    """The game's own English, which needs none of Babel's data. Its dates read the same in every country."""

    def number(self, value: float, spec: str) -> str:
        """`spec` is Python's, such as "," or ".1f"."""
        return format(value, spec)

    def plural(self, value: Decimal) -> int:
        """Its place among the language's forms."""
        return int(abs(value) != 1)

    def date(self, when: date) -> str:
        return f"{when:%Y-%m-%d %H:%M}" if isinstance(when, datetime) else when.isoformat()

    def month(self, number: int) -> str:
        return _MONTHS[number - 1]

    def weekdays(self) -> list[str]:
        """From Monday."""
        return ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"]


# The standard library's names follow whatever locale a mod or a toolkit may have set.
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
