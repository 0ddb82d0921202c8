"""Read every screen in a language, for words that missed translation and for text that is cut, broken or out of place.

python -m tools.proofread [LANGUAGE ...] [--size 800x600] [--text 100]
"""

import argparse
import os
import re
import tempfile
from itertools import pairwise

from greenhouse.app.as_text.screen import AsText
from greenhouse.app.editor.screen import Editor
from greenhouse.art import lettering
from greenhouse.art.canvas import Rect
from greenhouse.language.pseudo import PSEUDO
from greenhouse.levels.packs import own_packs
from greenhouse.levels.shelf import own_levels
from greenhouse.modes.pills.tokens import SHAPES
from greenhouse.ui.widgets import Scroll
from tools.driver import Driver, Proofreader
from tools.scenes import SCENES
from tools.studio import Director

_PLAIN = re.compile(r"[A-Za-z]{2,}")
_FILE_OR_CODE = re.compile(r"\S*[/\\]\S+|\S+\.(toml|json|sqlite)|(GHP?1:)?[A-Z2-7]{12,}")
_ELSEWHERE = ("Pseudo", "Five Fine Beds", "Downloads", "from Ada", "laptop")
"""The language's own name, a pack that a scene deletes, and files that one leaves about."""
_OVERFLOWING = ("Wordmark", "DemoBoard")


class Reader(Proofreader):
    """It also reads what is drawn as a picture: titles, banners and callouts."""

    def __init__(self):
        super().__init__()
        self.pictured = []

    def texture(self, picture, size):
        if getattr(picture.paint, "__module__", "") == lettering.__name__:
            self.pictured.append(picture.details[0])
        return super().texture(picture, size)


def inside(rect, outer):
    return all(abs(a - b) < 1e-3 for a, b in zip(rect.within(outer.inset(-1.5)), rect, strict=True))


def clipped(screen, window):
    """Text that is cut short or leaves its widget, and widgets that leave the window."""
    scrolled = [w for box in screen.root.walk() if isinstance(box, Scroll) for w in [*box.walk()][1:]]
    for widget in screen.root.walk():
        if not widget.children and widget.rect.width:
            widget.draw(reader := Reader())
            if type(widget).__name__ not in _OVERFLOWING:
                yield from (text for text, rect in reader.lines if not inside(rect, widget.rect))
            drawn = [text for text, _ in reader.lines] + reader.pictured
            yield from (text for text in drawn if text.endswith(lettering.ELLIPSIS))
            yield from _broken(widget, drawn)
            if not inside(widget.rect._replace(y=1, height=1) if widget in scrolled else widget.rect, window):
                yield f"{type(widget).__name__} at {widget.rect}"


def _broken(widget, drawn):
    said = " ".join(str(getattr(widget, part, "")) for part in ("text", "name", "value", "line"))
    words = set(re.findall(r"(?<![\w/\\.:])[^\W\d]{2,40}(?![\w/\\])", said))
    for line, following in pairwise(drawn):
        end, start = re.search(r"\w*$", line)[0], re.match(r"\w*", following)[0]
        if end and start and end + start in words and not {end, start} <= words:
            yield f"{end}/{start}"


def said(shell):
    """All that is drawn, and every tip."""
    shell.draw(reader := Reader())
    tips = [widget.tip for widget in shell.top.root.walk()]
    return [*(text for text, _ in reader.lines), *reader.pictured, *tips]


def _players_own(shell):
    """What the scenes have written, as a player would, and the names that are the same in every language."""
    catalog = shell.services.catalog
    yield from (found.key for found in shell.games.mods.found)
    yield from (listing.name for listing in own_levels(catalog))
    yield from (f"{pack.title} {pack.author}" for pack in own_packs(catalog))
    for screen in shell.screens.stack:
        if isinstance(screen, Editor):
            draft = screen.document.draft
            yield from (str(draft.value(key, "")) for key in ("name", "flavour", "tip"))
            yield from (step["line"] for step in draft.value("lesson", []))
        elif isinstance(screen, AsText):
            yield " ".join([*map(screen.file.line, range(1, 300)), *SHAPES])


def plain_words(shell):
    """In the pseudo-language, these are the words that did not go through a catalog."""
    own = set(_PLAIN.findall(" ".join((*_players_own(shell), *_ELSEWHERE))))
    # A share code's last line may be as short as a word.
    codes = " ".join(text for w in shell.top.root.walk() if (text := getattr(w, "text", "")).startswith("GH"))
    texts = (_FILE_OR_CODE.sub("", text) for text in said(shell) if not (text.isupper() and text in codes))
    return {word for text in texts for word in _PLAIN.findall(text)} - own


def readings(language, size, text_size=100):
    """For each scene: its name, its plain words and its clipped text."""
    driver = Driver(size)
    driver.services.change_settings(language=language, text_size=text_size)
    for name, scene in SCENES.items():
        scene(Director(driver.shell))
        plain = plain_words(driver.shell) if language == PSEUDO else set()
        yield name, plain, list(clipped(driver.top, Rect(0, 0, *size)))
    driver.shell.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=[PSEUDO])
    parser.add_argument("--size", default="800x600")
    parser.add_argument("--text", type=int, default=100)
    options = parser.parse_args()
    for language in options.languages:
        with tempfile.TemporaryDirectory() as os.environ["GREENHOUSE_HOME"]:
            for name, plain, cut in readings(
                language, tuple(map(int, options.size.split("x"))), options.text
            ):
                if plain:
                    print(f"{language}, {name}: not translated: {' '.join(sorted(plain))}")
                if cut:
                    print(f"{language}, {name}: clipped: {' | '.join(cut)}")


if __name__ == "__main__":
    main()
