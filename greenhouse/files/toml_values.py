"""Guessing what a malformed TOML value was meant to be, and saying what is wrong with it."""

import json
import re
from collections.abc import Iterator

LONGEST_RANGE = 40
FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

_CURLY = "\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb"
_QUOTES = "\"'" + _CURLY
_RANGE = re.compile(r"(\d{1,4}) ?(?:-|\u2013|\u2014|\.{2,3}|\u2026|to) ?(\d{1,4})")
_LIST = re.compile(rf'\[|\(.*\)$|"[^"]*" ?, ?"[^"]*"|(\d+, ?)*{_RANGE.pattern}(,.*)?$')
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_STRAIGHT = "use straight quotes, not curly ones"


def readings(value: str) -> Iterator[tuple[str, str | None]]:
    """Pairs of a cause and the corrected value, likeliest first.

    The value is None if it cannot be guessed.
    """
    value = re.sub(rf"(?<=\S) +#( [^{_QUOTES}]*)?$", "", value.strip())
    if not value or re.match(r"#(\s|$)", value):
        yield "there is nothing after the = sign; give it a value", None
    elif _LIST.match(value):
        yield _list(value)
    elif value[-1] in ",;" and not value[0].isalpha():
        yield "a line does not end in a comma or a semicolon", value[:-1]
        yield from readings(value.rstrip(",;"))
    elif value.lower() in FLAGS:
        yield "write true or false in small letters", json.dumps(FLAGS[value.lower()])
    elif re.fullmatch(r"\d+,\d+", value):
        yield "a number takes no comma; write 1.5 or 1000, or for a list [1, 5]", None
    elif re.fullmatch(r"\d+(, ?\d+)+", value):
        yield _list(value)
    elif number := re.fullmatch(r"0*(\d+(?:\.\d+)?) ?(%|[a-z]+)?", value):
        yield "a number is written in plain digits, and words go in quotes", number[1]
    else:
        yield _words(value)


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _words(value: str) -> tuple[str, str]:
    opens, closes = value[0] in _QUOTES, len(value) > 1 and value[-1] in _QUOTES
    inside = value[opens : len(value) - closes].replace('\\"', '"')
    if value[0] in _CURLY or (opens and value[-1] in _CURLY):
        return _STRAIGHT, quoted(inside.strip(_CURLY) if value[1:2] in _CURLY else inside)
    if opens and closes and value[0] == value[-1] == '"':
        return "a quotation mark inside a line needs a backslash before it", quoted(inside)
    if opens and closes:
        return "words go between two double quotes", quoted(inside)
    if value[0] == '"' and '"' in inside:
        return "all the words go inside the quotes", quoted(inside.replace('"', "", 1))
    if opens:
        return "the closing quote is missing", quoted(inside)
    if value.count('"') == 1 and value[-1] == '"':
        return "the opening quote is missing", quoted(inside)
    return "words and colours go in quotes", quoted(value)


def _list(value: str) -> tuple[str, str | None]:
    inside = value.strip("[]() ,;")
    if re.search(r"[][{}]", inside):
        return "a bracket, a comma or a quote is missing from this list", None
    if re.search(r"\d,0\d\d\b", inside):  # as in [1,000, 2,500]
        return "a number takes no comma", _list(f"[{_THOUSANDS.sub('', inside)}]")[1]
    numbers = not re.search(rf"[^\W\d]|[{_QUOTES}]", _RANGE.sub("", inside).replace("and", ""))
    items = _numbers(inside) if numbers else _names(inside)
    if numbers and _RANGE.search(inside):
        cause = "a list cannot hold a range, so give every number"
    elif re.search(rf"(^|[ ,])[{_CURLY}]|[{_CURLY}]($|,)", inside):
        cause = _STRAIGHT
    elif value[0] != "[":
        cause = "a list goes in square brackets"
    elif "]" not in value:
        cause = "the list has no closing ]"
    elif numbers:
        cause = "a list has one comma between each number and the next"
    else:
        cause = "each word in a list has its own quotes, with a comma between"
    return cause, f"[{', '.join(items)}]" if len(items) <= LONGEST_RANGE else None


def _numbers(inside: str) -> list[str]:
    def every(found: re.Match[str]) -> str:
        first, last = sorted(map(int, found.groups()))
        return " ".join(map(str, range(first, last + 1)[: LONGEST_RANGE + 1]))

    return re.findall(r"0*(\d+)", _RANGE.sub(every, inside))


def _names(inside: str) -> list[str]:
    parts = re.split(rf"[,;]|(?<=[{_QUOTES}]) *(?:and )?(?=[{_QUOTES}])", inside)
    return [quoted(name) for part in parts if (name := part.strip(_QUOTES + " "))]
