"""How a language writes numbers and dates, and which plural it gives a number."""

from datetime import date, datetime
from decimal import Decimal


class Conventions:
    """The conventions of English, which need none of Babel's data.

    Dates are ISO 8601, to suit every country.
    """

    def number(self, value: float, spec: str) -> str:
        """`spec` is a Python format specification, such as "," or ".1f"."""
        return format(value, spec)

    def plural(self, value: Decimal) -> int:
        """The index of the plural form that this number takes."""
        return int(abs(value) != 1)

    def date(self, when: date) -> str:
        return f"{when:%Y-%m-%d %H:%M}" if isinstance(when, datetime) else when.isoformat()

    def month(self, number: int) -> str:
        return _MONTHS[number - 1]

    def weekdays(self) -> list[str]:
        """Their short names, starting with Monday."""
        return ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"]


# The standard library's names follow whatever locale a mod or a toolkit may have set.
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
