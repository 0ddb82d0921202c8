"""Extracting the translatable text of a level, a pack or a mod, and updating a .po catalog with it."""

import ast
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog as Messages
from babel.messages.pofile import write_po

from greenhouse.language.catalogs import CAUSE, PROJECT, VERSION
from greenhouse.levels.lesson import lesson_of
from greenhouse.model import Level, Mod, mode_of
from greenhouse.model.mod import all_pieces

_LINE_AT = {"translate": 0, "win": 1, "lose": 1}
"""The functions that take a line for the player, and where among their arguments."""
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)
"""A fixed date for the header. A real one would make every update change the file."""


class Phrase(NamedTuple):
    """One line to translate."""

    text: str
    note: str
    """For the translator: where it is seen."""
    context: str | None = None


def of_level(level: Level, label: str) -> Iterator[Phrase]:
    for part in ("name", "flavour", "tip"):
        yield Phrase(getattr(level, part), f"{label}: {part}")
    yield from (Phrase(step.line, f"{label}: lesson") for step in lesson_of(level))
    yield from (Phrase(text, f"{label}: {part}") for part, text in mode_of(level).wording(level))


def of_declared(kind: str, things: Iterable[object]) -> Iterator[Phrase]:
    for thing in things:
        for part in ("title", "rule"):
            label = " ".join((kind, getattr(thing, "name", ""))).strip()
            yield Phrase(getattr(thing, part, ""), f"{label}: {part}")


def of_mod(mod: Mod) -> Iterator[Phrase]:
    """The text in a mod's declarations. For the rest, see `of_level` and `in_code`."""
    yield from of_declared("piece", all_pieces(mod))
    yield from of_declared("booster", mod.boosters)
    yield from of_declared("graft", mod.grafts)
    yield from (Phrase(graft.family.capitalize(), "a family of grafts") for graft in mod.grafts)
    yield from of_declared("game", mod.modes)
    yield from of_declared(
        "move", (*mod.moves, *(m for mode in mod.modes for m in mode.moves if not isinstance(m, str)))
    )
    yield from of_declared("readout", (*mod.readouts, *(one for mode in mod.modes for one in mode.readouts)))


def in_code(path: Path) -> Iterator[Phrase]:
    """The string literals that a source file passes to `translate`, `win`, `lose` or `Offer`."""
    with suppress(OSError, SyntaxError, ValueError):
        calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            name = ast.unparse(call.func).rpartition(".")[2]
            if name in _LINE_AT:
                lines = [
                    *call.args[_LINE_AT[name] :][:1],
                    *(k.value for k in call.keywords if k.arg == "reason"),
                ]
                yield from (Phrase(text, f"{path.name}: {name}") for line in lines for text in _written(line))
            elif name == "Offer":
                options = (text for argument in call.args for text in _written(argument))
                yield from (
                    Phrase(text.replace("_", " ").capitalize(), f"{path.name}: offer") for text in options
                )


def _written(node: ast.expr) -> list[str]:
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp(_, one, other):
            return _written(one) + _written(other)
        case ast.Tuple(items) | ast.List(items):
            return [text for item in items for text in _written(item)]
    return []


def template_of(phrases: Iterable[Phrase]) -> Messages:
    template = _empty(None)
    for text, note, context in phrases:
        if text.strip():
            template.add(text, auto_comments=[note] * bool(note), context=context)
    return template


def _empty(locale: str | None) -> Messages:
    return Messages(
        locale,
        header_comment="# Lines for Greenhouse. Write each translation between the quotes after msgstr.",
        project=PROJECT,
        version=str(VERSION),
        msgid_bugs_address=" ",
        creation_date=_NO_DATE,
        revision_date=_NO_DATE,
        last_translator=" ",
        language_team=" ",
        fuzzy=False,
    )


def brought_up_to_date(catalog: Messages | None, template: Messages, code: str) -> Messages:
    """The catalog, or a new one, updated to the template's lines.

    A translation whose original has changed is kept and marked fuzzy. One whose original has gone is
    commented out.
    """
    catalog = _empty(code) if catalog is None else catalog
    # Babel looks for the nearest wording, though a key says for certain which line it was.
    keyed = {line.context: line.id for line in template}
    keyed = {key: source for key, source in keyed.items() if key not in (None, CAUSE)}
    for line in [line for line in catalog if keyed.get(line.context, line.id) != line.id]:
        catalog.delete(line.id, line.context)
        catalog.add(keyed[line.context], line.string, flags=["fuzzy"], context=line.context)
    catalog.update(template, update_creation_date=False)
    catalog.charset = "utf-8"
    return catalog


def as_text(catalog: Messages) -> bytes:
    for message in catalog:
        # Babel takes "20% to" for a placeholder of Python's, and other tools would then hold translators to it.
        message.flags -= {"python-format", "python-brace-format"}
    write_po(file := BytesIO(), catalog, width=0)
    return file.getvalue()
