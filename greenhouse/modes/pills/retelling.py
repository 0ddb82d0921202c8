"""Starting a story of one's own: the shipped week is copied under a new name, with notes for its author."""

import re
import textwrap
import unicodedata
from pathlib import Path

from greenhouse.files.folders import levels_folder
from greenhouse.files.table import plain_name
from greenhouse.files.toml_values import quoted
from greenhouse.files.writing import write_atomically
from greenhouse.language.words import words
from greenhouse.levels.library import level_text, shipped_file, shipped_names
from greenhouse.levels.shelf import named_listing, own_levels, unused_level_path
from greenhouse.model import Catalog
from greenhouse.modes.pills.tokens import SHAPES
from greenhouse.ui.prompt import Prompt
from greenhouse.ui.services import Services

BRIEF = Path(__file__).with_name("brief.txt")
LONGEST_NAME = 60
NOTE_WIDTH = 76
_NOTED = ("moves", "board", "tokens", "times", "schedule", "theme", "text")


def retell(services: Services) -> None:
    """Ask for a name, write the copy, and open it as text."""
    made: list[Path] = []

    def accept(name: str) -> str | None:
        if complaint := _refusal(name, services.catalog):
            return complaint
        try:
            made.append(write_retelling(name))
        except OSError as error:
            return words("retell.not_saved", cause=error.strerror)
        return None

    def show(name: str) -> None:
        services.screens.go("as_text", str(made[0]))

    services.screens.push(Prompt(services, words("retell.ask"), "", accept, LONGEST_NAME, show))


def _refusal(name: str, catalog: Catalog) -> str | None:
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in name):
        return words("retell.empty")
    stories = [*(named_listing(story, catalog) for story in shipped_names("pills")), *own_levels(catalog)]
    taken = {plain_name(story.name) for story in stories if story.mode == "pills"}
    return words("retell.taken") if plain_name(name) in taken else None


def write_retelling(name: str) -> Path:
    """Write the copy into the player's levels folder. Raises `OSError`."""
    text = _note("top") + "\n" + level_text(shipped_file("pills/week")).partition("\n")[2]
    text = re.sub(r"(?m)^name = .*", lambda _: f"name = {quoted(name)}", text, count=1)
    for key in _NOTED:
        place = re.search(rf"(?m)^(#.*\n)*(\[+{key}\]|{key} =)", text)
        if place:
            text = text[: place.start()] + _note(key) + text[place.start() :]
    unaccented = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    write_atomically(path := unused_level_path(levels_folder(), unaccented), text.encode())
    return path


def _note(key: str) -> str:
    paragraphs = words(f"retell_notes.{key}", shapes=", ".join(SHAPES)).splitlines()
    return "".join(f"# {line}\n" for paragraph in paragraphs for line in textwrap.wrap(paragraph, NOTE_WIDTH))
