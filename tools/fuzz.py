"""Feed damaged files to every reader, under a cap on memory: python -m tools.fuzz [SECONDS_EACH [READER...]]"""

import argparse
import base64
import hashlib
import json
import os
import re
import shutil
import tempfile
import zlib
from collections import Counter
from contextlib import closing, suppress
from itertools import count, takewhile
from pathlib import Path
from random import Random
from time import perf_counter

from greenhouse import Game, LevelError, load_level
from greenhouse.catalog import BUILT_IN
from greenhouse.files.folders import levels_folder, settings_file
from greenhouse.files.text import FileError
from greenhouse.formats.replays import first_difference, read_replay
from greenhouse.language.catalogs import compiled, read_catalog
from greenhouse.language.locales import conventions_of
from greenhouse.language.placeholders import fill, names_in
from greenhouse.levels.library import shipped_names
from greenhouse.levels.packs import folder_pack
from greenhouse.storage.exports import read_export
from greenhouse.storage.profile import Profile
from greenhouse.storage.settings import mod_switches, save_settings
from greenhouse.storage.transfer import import_profile
from greenhouse.ui.settings import load_settings
from greenhouse.workshop.codes import PACK, decoded, encoded
from greenhouse.workshop.document import Document
from greenhouse.workshop.sharing import share_code
from tools.samples import FIXTURES, add_shared, play_at_random

MEMORY_CAP = 2 * 2**30
ODD = [
    *(
        b"0",
        b"-1",
        b"1",
        b"99",
        b"4294967296",
        b"9" * 400,
        b"1.5",
        b"nan",
        b"1e999",
        b"true",
        b"null",
        b'""',
        b'"all"',
        b"[]",
        b"{}",
    ),
    *(
        b"[[]]",
        b"[{}]",
        b'["x"]',
        b"1979-05-27",
        b"[" * 3000,
        b'"\\u0000"',
        b'"\\ud800"',
        b"\xff",
        b"\x00",
        b"{day}",
        "\u0663\u00b2".encode(),
    ),
    *(
        b"#",
        b"_",
        b"s",
        b"@",
        b"i1",
        b"o1",
        b">",
        b"v",
        b".d1",
        b"rC",
        b"O",
        b"M",
        b"R9",
        b"m",
        b'"weave"',
        b'"pills"',
        b'"garden"',
    ),
]


def mutated(data, dice):
    for _ in range(dice.choice((1, 1, 1, 2, 4))):
        words, lines = list(re.finditer(rb'"[^"\n]{0,40}"|\[[^\[\]\n]*\]|[\w.#@-]+', data)), data.split(b"\n")
        way, place = dice.random(), dice.randrange(len(data) + 1)
        if way < 0.7 and words:
            word = dice.choice(words)
            data = (
                data[: word.start()]
                + (dice.choice(ODD) if way < 0.5 else dice.choice(words)[0])
                + data[word.end() :]
            )
        elif way < 0.85:
            lines[dice.randrange(len(lines))] = dice.choice((b"", dice.choice(lines)))
            data = b"\n".join(lines)
        else:
            data = data[:place] + (dice.randbytes(2) + data[place + 1 :] if way < 0.95 else b"")
    return data


def some_level(dice):
    if dice.random() < 0.25:
        return read_replay(FIXTURES / "replay-v1-timed.json").setup.level(BUILT_IN)
    if dice.random() < 0.2:
        return load_level(dice.choice(("garden/year", "garden/year6", "garden/zen", "garden/timed")))
    return load_level(dice.choice(shipped_names(dice.choice(["garden", "garden", "weave", "pills"]))))


def levels(path, dice):
    path.write_bytes(mutated(some_level(dice).source.encode(), dice))
    with suppress(FileError):
        document = Document(str(path), BUILT_IN)
        assert document.text is not None and document.problems is not None
    play_at_random(Game(load_level(path)), 2)


def settings(path, dice):
    sample = (
        FIXTURES / "settings-v1.toml"
    ).read_bytes() + b'palette = "tide"\n[keys]\nhint = ["h"]\n[mods]\nfrost = true\n'
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    settings_file().write_bytes(mutated(sample, dice))
    load_settings(lambda message: None), mod_switches()
    save_settings({"effects": 10, "mods": {"onyx": True}})
    assert load_settings(lambda message: None).effects == 10


def replays(path, dice):
    path.write_bytes(
        mutated(
            (
                FIXTURES / dice.choice(("replay-v1.json", "replay-v1-timed.json", "replay-v1-lamplight.json"))
            ).read_bytes(),
            dice,
        )
    )
    first_difference(read_replay(path), BUILT_IN)


def codes(path, dice):
    """Half are damaged outside, and half inside with a true checksum."""
    level = some_level(dice)
    outside = mutated(share_code(level).encode(), dice).decode(errors="replace")
    added, _ = add_shared(dice.choice((outside, encoded(mutated(level.source.encode(), dice)))), BUILT_IN)
    added.unlink()


def packs(path, dice):
    """The damage is inside, with a true checksum: to the whole, or to its pack file or one of its names."""
    packed = json.loads(decoded((FIXTURES / "pack-v1.ghpack").read_text())[1])
    if dice.random() < 0.3:
        packed["pack"] = mutated(packed["pack"].encode(), dice).decode(errors="replace")
    elif dice.random() < 0.5:
        packed["levels"][mutated(b"first.toml", dice).decode(errors="replace")] = packed["levels"][
            "first.toml"
        ]
    text = json.dumps(packed).encode()
    folder, _ = add_shared(encoded(mutated(text, dice) if dice.random() < 0.4 else text, PACK), BUILT_IN)
    assert folder.parent == levels_folder() and folder_pack(folder, BUILT_IN).beds
    shutil.rmtree(folder)


def catalogs(path, dice):
    """Whatever is let through must fill, with numbers or with anything else."""
    path.write_bytes(mutated((FIXTURES / "catalog-v1.po").read_bytes(), dice))
    messages = read_catalog(path).messages
    catalog, conventions = compiled(messages), conventions_of(dice.choice(("ru", "ar", "ja")))
    for source in (message.id for message in messages):
        values = {name: dice.choice((0, 1, 2.5, -(10**9), "x", None)) for name in names_in(source)}
        fill(catalog.gettext(source), values, conventions)


def exports(path, dice):
    """Most get a true checksum, so that the damage reaches the profile, whose games are then continued."""
    export = json.loads((FIXTURES / "export-v1.json").read_text())
    step = dice.choice(export["contents"]["saved"][0]["steps"])
    if dice.random() < 0.5:
        step[2] = base64.b64encode(
            zlib.compress(mutated(zlib.decompress(base64.b64decode(step[2])), dice))
        ).decode()
    body = json.dumps(export["contents"], separators=(",", ":")).encode()
    body = mutated(body, dice) if dice.random() < 0.6 else body
    digest = hashlib.sha256(body).hexdigest().encode()
    path.write_bytes(
        b'{"format":"greenhouse-profile","version":1,"sha256":"%s","contents":%s}' % (digest, body)
    )
    contents = read_export(path)
    with tempfile.TemporaryDirectory() as folder, closing(Profile(print, folder=Path(folder))) as profile:
        import_profile(profile, contents)
        profile.totals("garden")
        for saved in profile.in_progress():
            session = profile.resume(saved.id, BUILT_IN)
            while session.can_undo:
                session.game.layers()
                play_at_random(session.game.fork(), 1)
                session.undo()


READERS = {reader.__name__: reader for reader in (levels, settings, replays, codes, packs, catalogs, exports)}


def fuzz(reader, folder, seeds):
    """Counts of "read" and "refused". Anything else is raised, with its seed."""
    outcomes = Counter()
    for seed in seeds:
        try:
            reader(Path(folder) / "sample", Random(seed))
            outcomes["read"] += 1
        except (FileError, LevelError):
            outcomes["refused"] += 1
        except Exception as error:
            error.add_note(f"{reader.__name__}, seed {seed}")
            raise
    return outcomes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seconds_each", type=float, nargs="?", default=120)
    parser.add_argument("readers", nargs="*", help=", ".join(READERS))
    options = parser.parse_args()
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    for name in options.readers or READERS:
        with tempfile.TemporaryDirectory() as home:
            os.environ["GREENHOUSE_HOME"] = home
            end = perf_counter() + options.seconds_each
            print(
                name,
                dict(fuzz(READERS[name], home, takewhile(lambda _, end=end: perf_counter() < end, count()))),
                flush=True,
            )


if __name__ == "__main__":
    main()
