"""Looking up the text that a screen shows, in the current language."""

from collections.abc import Mapping
from datetime import date
from functools import cache

from greenhouse.files.shipped import games_tables, shipped_table
from greenhouse.language.conventions import Conventions
from greenhouse.language.language import Language
from greenhouse.language.placeholders import fill

_EXPLAINED = ("cause", "reason", "doubt", "lack")
"""The placeholders whose value is an error message, which is translated too."""
_language = Language()


class Translation(str):
    """Translated text that remembers its English original, for when it also goes to a terminal or a file."""

    english: str


def speak(language: Language) -> None:
    """Make this the current language."""
    global _language
    _language = language


def spoken() -> Language:
    """The current language."""
    return _language


@cache
def all_words() -> dict[str, str]:
    """The interface's lines in English, by key, from data/text.toml and each game's text.toml."""
    return {
        f"{section}.{key}": line
        for table in (shipped_table("text"), *games_tables("text"))
        for section, keys in table.items()
        for key, line in keys.items()
    }


def words(key: str, /, **values: object) -> str:
    """The line for a key such as "hud.moves", with its {placeholders} filled in."""
    line = all_words()[key]
    causes = {name: explained(values[name]) for name in _EXPLAINED if name in values}
    return _filled(_language.catalog.pgettext(key, line), line, values | causes)


def words_or(key: str, otherwise: str, /, **values: object) -> str:
    """As `words`, for a key made from a mod's name. If there is no such key, `otherwise` is translated."""
    return words(key, **values) if key in all_words() else translate(otherwise)


def translate(text: str, /, **values: object) -> str:
    """A line that is written in code, in the player's language, with its {placeholders} filled in."""
    return _filled(_language.catalog.gettext(text), text, values) if text else ""


def level_words(text: str, origin: str) -> str:
    """Translate a name or a line of the level that has this origin."""
    return _kept(_language.catalog_for(origin).gettext(text), text) if text else ""


def explained(error: object) -> str:
    """An error about a file, in the player's language."""
    if isinstance(error, Translation):
        return error
    return _kept(_language.causes.translate(str(error)), str(error))


def english(text: str) -> str:
    return text.english if isinstance(text, Translation) else text


def joined(between: str, *parts: str) -> str:
    """As `str.join`, but the result keeps its English original."""
    return _kept(between.join(parts), between.join(map(english, parts)))


def number_text(value: float, spec: str = ",") -> str:
    return _language.conventions.number(value, spec)


def day_text(when: date) -> str:
    """The date in the player's language, with the time if it has one."""
    return _language.conventions.date(when)


def _filled(line: str, source: str, values: Mapping[str, object]) -> str:
    if not values:
        return _kept(line, source)
    plain = {name: english(value) if isinstance(value, str) else value for name, value in values.items()}
    return _kept(fill(line, values, _language.conventions), fill(source, plain, Conventions()))


def _kept(text: str, source: str) -> str:
    if text == source:
        return source
    translation = Translation(text)
    translation.english = source
    return translation
