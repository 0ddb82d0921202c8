"""Numbers, dates and plurals in languages other than English.

Babel is slow to import, so English avoids this.
"""

from datetime import date, datetime
from decimal import Decimal

from babel import Locale, UnknownLocaleError, dates, numbers

from greenhouse.language.conventions import Conventions

_FORMS = ("zero", "one", "two", "few", "many", "other")


class Local(Conventions):
    """The conventions of one of Babel's locales."""

    def __init__(self, locale: Locale) -> None:
        self._locale = locale
        self._forms = [form for form in _FORMS if form in {*locale.plural_form.tags, "other"}]

    def number(self, value: float, spec: str) -> str:
        if spec.endswith("%"):
            return numbers.format_percent(value, locale=self._locale)
        rounded = Decimal(format(value, spec.strip("+").replace(",", "")))
        text = numbers.format_decimal(rounded, locale=self._locale, group_separator="," in spec)
        return f"+{text}" if "+" in spec and rounded >= 0 else text

    def plural(self, value: Decimal) -> int:
        return self._forms.index(self._locale.plural_form(value))

    def date(self, when: date) -> str:
        day = dates.format_date(when, locale=self._locale)
        return (
            f"{day} {dates.format_time(when, 'short', locale=self._locale)}"
            if isinstance(when, datetime)
            else day
        )

    def month(self, number: int) -> str:
        return str(dates.get_month_names("wide", "stand-alone", self._locale)[number]).capitalize()

    def weekdays(self) -> list[str]:
        names = dates.get_day_names("short", "stand-alone", self._locale)
        return [names[day].rstrip(".").capitalize() for day in range(7)]


def _locale(code: str) -> Locale | None:
    """Babel's locale, without its territory if need be. The standalone build includes only some of them."""
    for attempt in (code, code.partition("_")[0]):
        try:
            return Locale.parse(attempt)
        except (UnknownLocaleError, ValueError):
            continue
    return None


def usual_spelling(code: str) -> str | None:
    """The code as it is usually written, such as "pt_BR". None for a language that Babel does not know."""
    language, *rest = code.split("_")
    parts = language, *(part.title() if len(part) == 4 else part.upper() for part in rest)
    return "_".join(parts) if _locale(code) else None


def conventions_of(code: str) -> Conventions:
    return Local(locale) if (locale := _locale(code)) else Conventions()


def own_name(code: str) -> str:
    """What the language calls itself, such as "Deutsch"."""
    name = ((locale := _locale(code)) and locale.display_name) or code
    return name[0].upper() + name[1:]
