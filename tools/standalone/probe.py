"""A mod that tools/try_build.py installs, to see the build from inside.

With PROBE_SCREEN set, it waits for that screen to finish its work, takes a picture, and quits.
"""

import json
import os
from datetime import date
from importlib import import_module
from pathlib import Path

from greenhouse.language.words import number_text, words
from greenhouse.modding import Mod

MOD = Mod(name="probe", version="1", api=1)

USUAL = """
    argparse array asyncio base64 bisect bz2 calendar cmath collections.abc colorsys configparser copy csv ctypes
    dataclasses decimal difflib email.message enum fractions functools gettext graphlib gzip hashlib heapq html.parser
    importlib.resources itertools logging.handlers lzma pprint queue random secrets shelve sqlite3 ssl statistics
    string struct textwrap timeit tomllib unicodedata unittest.mock urllib.request uuid wave xml.etree.ElementTree
    zipfile zoneinfo numpy.fft numpy.linalg numpy.random PIL.ImageChops PIL.ImageEnhance greenhouse.testing
    babel.messages.pofile babel.plural
"""


def look_around():
    from babel import dates, lists, numbers

    from greenhouse.art.fonts import liberation

    for name in USUAL.split():
        import_module(name)
    facts = {
        "library path": os.environ.get("LD_LIBRARY_PATH"),
        "formats": [
            numbers.format_decimal(1234.5, locale="de"),
            dates.format_date(date(2020, 5, 1), "long", locale="ru"),
            lists.format_list(["a", "b"], locale="es"),
        ],
        "fallback font": liberation("mono", 12).getname()[0],
    }
    Path("facts.json").write_text(json.dumps(facts))


def is_ready(shell):
    screen = shell.top
    if shell.services.now < 3 or type(screen).__name__ != os.environ["PROBE_SCREEN"]:
        return False
    if bots := getattr(screen, "bots", None):
        return bool(bots.rating.report)
    return getattr(screen, "done", True)


def watch(seconds):
    import arcade

    window = arcade.get_window()
    shell = window.shell
    if os.environ["PROBE_SCREEN"] == "ReviewCard" and len(shell.screens.stack) == 1:
        shell.screens.go(
            "review", import_module("greenhouse.formats.replays").read_replay(Path("replay.json"))
        )
    if os.environ["PROBE_SCREEN"] == "SavesCard" and len(shell.screens.stack) == 1:
        shell.screens.go("saves")
    if is_ready(shell):
        said = f"{words('button.back')} {number_text(1000)}"
        Path(f"{os.environ['PROBE_SCREEN']}.txt").write_text(said, encoding="utf-8")
        window.on_draw()
        arcade.get_image().convert("RGB").save(f"{os.environ['PROBE_SCREEN']}.png")
        import_module("pyglet.clock").unschedule(watch)
        shell.services.quit()


if "PROBE_SCREEN" in os.environ:
    import_module("pyglet.clock").schedule_interval(watch, 0.5)
elif "PROBE_FACTS" in os.environ:
    look_around()
