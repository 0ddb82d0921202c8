"""Explaining a TOML syntax error in plain words, and guessing a correction so that the rest can be checked."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from greenhouse.files.toml_lines import statement_starts
from greenhouse.files.toml_values import quoted, readings

LONGEST_STUDIED = 4000
MOST_LINES = 40
"""How many lines one broken value may span."""
LONGEST_EXAMPLE = 90

_SETTING = re.compile(r"\s*([\w.-]+)\s*=(.*)")
_HEADING = re.compile(r"\s*(\[\[?)\s*([^\W\d][\w.]*)\s*\]\]?\s*(#.*)?$")
_ODD_SPACES = {0xA0: " ", 0x2009: " ", 0x202F: " ", 0x3000: " ", 0x200B: "", 0xFEFF: ""}
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")
_UNKNOWN = "{}"
"""Stands in for a value that could not be guessed. No key accepts an empty table, so nothing builds on it."""


class Slip(NamedTuple):
    """One syntax error: its line, its cause in plain words, and a correction if one can be guessed."""

    line: int
    cause: str
    mended: Sequence[str] | None = None
    """The lines to read in place of `span` lines from this one. If None, the rest cannot be read."""
    span: int = 1
    lost: bool = False
    """True if the correction is only a stand-in, because the intended value is unknown."""
    example: str = ""

    @property
    def advice(self) -> str:
        right = self.example
        if len(right) > LONGEST_EXAMPLE:
            right = f"{right[: LONGEST_EXAMPLE - 30]} ... {right[-25:]}"
        return f"{self.cause}; write {right}" if right else self.cause


def slip_in(text: str, complaint: str) -> Slip:
    """Find the syntax error behind tomllib's `complaint`.

    It may be some lines above where tomllib stopped.
    """
    lines = text.split("\n")
    if text.startswith("{\\rtf"):
        return Slip(1, "the file was saved as rich text; save it as plain text")
    found = re.search(r"at line (\d+)", complaint)
    stopped = int(found[1]) if found else text.rstrip().count("\n") + 1
    *earlier, start = (line for line in statement_starts(text) if line <= stopped)
    for opened, following in pairwise([*earlier, start]):
        # Words that were left open run on, without complaint, as far as the next that are opened.
        if following - opened > 1 and re.fullmatch(r'\w+ *= *"""', lines[following - 2]):
            start = stopped = opened
            complaint = ""
            break
    if len(lines[start - 1]) > LONGEST_STUDIED or len(lines[stopped - 1]) > LONGEST_STUDIED:
        return Slip(start, "this long line cannot be read; check its quotes and brackets")
    if re.match("Cannot (overwrite|declare|mutate|redefine)", complaint):
        return _repeated(lines, start)
    return _character(lines[stopped - 1], stopped, complaint) or _statement(lines, start)


def _parses(*lines: str) -> bool:
    try:
        tomllib.loads("\n".join(lines))
    except (ValueError, RecursionError):
        return False
    return True


def _rewritten(line: int, cause: str, right: str, span: int = 1) -> Slip:
    return Slip(line, cause, [right], span, example=right)


def _character(line: str, number: int, complaint: str) -> Slip | None:
    """A slip that is caused by a backslash, a control character or an unusual space."""
    if re.match("Unescaped|Invalid hex|Escaped char", complaint):
        doubled = re.sub(r'(\\["\\n])|\\', lambda found: found[1] or "\\\\", line)
        return Slip(number, "a backslash in words is written twice, as \\\\", [doubled])
    if _CONTROLS.search(line):
        advice = "this line has a character that cannot be seen, so type it again"
        return Slip(number, advice, [_CONTROLS.sub(" ", line)])
    if (plain := line.translate(_ODD_SPACES)) != line and _parses(plain):
        return Slip(number, "this line has an unusual space, so type its spaces again", [plain])
    return None


def _statement(lines: list[str], start: int) -> Slip:
    line = lines[start - 1].translate(_ODD_SPACES).strip()
    if setting := _SETTING.match(line):
        return _value(setting[1], setting[2].strip(), _run_on(lines, start), start)
    if heading := re.match(r"\[+\s*(\w+)|(\w+)\]+$", line):
        name = heading[1] or heading[2]
        right = f"[[{name}]]" if re.search(r"\[\[|\]\]", line) else f"[{name}]"
        return _rewritten(start, "a heading stands alone, in matching brackets", right)
    if spaced := re.match(r"(\w+(?: \w+){1,3}) *=(.*)", line):
        right = f"{spaced[1].replace(' ', '_')} ={spaced[2]}"
        return _rewritten(start, "the name before = has no spaces", right)
    if bare := re.match(r'([a-z_]+)(?: *: *| +(?=["\[]|[\d.]+ *(?:#|$)))(\S.*)', line):
        right = f"{bare[1]} = {bare[2]}"
        return _rewritten(start, "a name is followed by =", right)
    if line.startswith("```"):
        return Slip(start, "the ``` marks are no part of the file; delete this line", [""])
    advice = "these words belong to nothing; put them inside the quotes above, or begin the line with #"
    return Slip(start, advice, [""])


def _run_on(lines: list[str], start: int) -> list[str]:
    """The lines after this one, up to the next that begins something else."""
    following: list[str] = []
    for line in lines[start : start + MOST_LINES]:
        if len(line) > LONGEST_STUDIED or _SETTING.match(line) or _HEADING.match(line):
            break
        following.append(line)
    while following and following[-1].strip()[:1] in ("", "#"):
        following.pop()
    return following


def _value(key: str, value: str, following: list[str], start: int) -> Slip:
    if not key.isascii():
        return Slip(start, f"{key} is not a known key; the name before = stays in English", [""])
    span = 1 + len(following)
    for cause, words in _long_text(value, following):
        return Slip(start, cause, [f"{key} = {quoted(words)}"], span, example=f'{key} = """your words"""')
    if value.startswith("[") and "]" not in value:
        value = " ".join([value, *(line.strip() for line in following)])[:LONGEST_STUDIED]
    else:
        span = 1
    cause = ""
    for cause, meant in readings(value):
        if meant and _parses(right := f"{key} = {meant}"):
            return _rewritten(start, cause, right, span)
    return Slip(start, cause, [f"{key} = {_UNKNOWN}"], span, lost=True)


def _long_text(value: str, following: list[str]) -> Iterator[tuple[str, str]]:
    """The cause and the words, if this is text over several lines."""
    whole = " ".join([value, *following]).strip()
    words = whole.strip("\"'\u201c\u201d ")
    if re.match("[\"\u201c\u201d]{3}|'{3}", value):
        yield "words that begin with three straight quotes end with three", words
    elif following and value.count('"') == 1 and value.startswith('"') and whole.endswith('"'):
        yield "words that run over several lines need three quotes at each end", words


def _repeated(lines: list[str], start: int) -> Slip:
    """The slip for a key or a heading that is given twice."""
    headings = [
        (number, found)
        for number, line in enumerate(lines[:start], 1)
        if (found := _HEADING.match(line[:LONGEST_STUDIED]))
    ]
    if headings and headings[-1][0] == start:
        name = headings[-1][1][2]
        same = [(number, found[1]) for number, found in headings if found[2] == name]
        single = [number for number, bracket in same if bracket == "["]
        if single and len(single) < len(same):
            right = f"[[{name}]]"
            return _rewritten(single[0], "each of these headings has double brackets", right)
        if same[1:] and sum(line.startswith("format") for line in lines) > 1:
            return Slip(
                start, f"[{name}] is on line {same[0][0]} already; the file holds two levels, so delete one"
            )
        if same[1:]:
            advice = f"[{name}] is on line {same[0][0]} already; keep one, or if there are several write [[{name}]]"
            return Slip(start, advice)
    top, heading = headings[-1] if headings else (0, None)
    keys = [
        (number, found[1])
        for number, line in enumerate(lines[top:start], top + 1)
        if (found := _SETTING.match(line[:LONGEST_STUDIED]))
    ]
    first = next((number for number, key in keys[:-1] if key == keys[-1][1]), None)
    if not first or keys[-1][0] != start:
        return Slip(start, "this is given twice; keep one")
    key = keys[-1][1]
    if heading and heading[1] == "[[" and first == keys[0][0] and first != keys[-2][0]:
        again = f"[[{heading[2]}]]"
        advice = f"{key} is given twice; if another one begins here, put {again} on a line above it"
        return Slip(start, advice, [again, lines[start - 1]])
    advice = f"{key} is given twice, here and further up; keep one"
    return Slip(start, advice, [""], 1 if _parses(lines[start - 1]) else 1 + len(_run_on(lines, start)))
