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
from io import BytesIO
from itertools import count, islice, takewhile
from pathlib import Path
from random import Random
from time import perf_counter

import msgspec
from PIL import Image

from greenhouse import Game, LevelError, load_level, parse_level
from greenhouse.art.picture_files import read_picture
from greenhouse.bots.players import at_random, play_out
from greenhouse.bots.review import Review
from greenhouse.catalog import BUILT_IN, GAMES
from greenhouse.files.folders import data_folder, levels_folder, settings_file
from greenhouse.files.shipped import DATA
from greenhouse.files.text import FileError, read_text
from greenhouse.formats.packing import pack, unpack
from greenhouse.formats.replays import first_difference, read_replay, write_replay
from greenhouse.language.catalogs import compiled, parse_catalog, read_catalog
from greenhouse.language.causes import Causes
from greenhouse.language.language import Language
from greenhouse.language.locales import conventions_of
from greenhouse.language.placeholders import fill, names_in
from greenhouse.levels.library import level_text, shipped_names
from greenhouse.levels.packs import folder_pack
from greenhouse.modes.year.grafts import GRAFTS
from greenhouse.mods.doubts import captured_warnings
from greenhouse.mods.finding import find_mods
from greenhouse.mods.loader import load_all
from greenhouse.play.session import Session
from greenhouse.progress.achievements import AchievementTracker
from greenhouse.progress.proofs import note_win, winners
from greenhouse.sound.files import sound_file
from greenhouse.storage.exports import read_export
from greenhouse.storage.placement import Placement, last_placement
from greenhouse.storage.profile import Profile
from greenhouse.storage.settings import mod_switches, save_settings
from greenhouse.storage.transfer import import_profile, read_profile
from greenhouse.ui.settings import load_settings
from greenhouse.workshop.codes import PACK, decoded, encoded
from greenhouse.workshop.document import Document
from greenhouse.workshop.own_files import reorder
from greenhouse.workshop.phrases import Phrase, as_text, brought_up_to_date, template_of
from greenhouse.workshop.receiving import parcel_of
from greenhouse.workshop.sharing import levels_of, pack_code, share_code
from tools.samples import FIXTURES, add_shared, play_at_random, year_text

MEMORY_CAP = 2 * 2**30
REVIEW_STEPS = 100
ODD = [
    *b'0 -1 1 99 4294967296 1.5 nan 1e999 true null "" "all" [] {} [[]] [{}] ["x"] 1979-05-27 {day}'.split(),
    *(b"9" * 400, b"[" * 3000, b'"\\u0000"', b'"\\ud800"', b"\xff", b"\x00", "\u0663\u00b2".encode()),
    *b"# _ s @ i1 o1 > v .d1 rC O M R9 m".split(),
    *(f'"{game}"'.encode() for game in GAMES),
]
"""Values and tokens to put in place of a word."""
ONE_OF_EACH_GAME = ("walled/12", "garden/year6", "garden/zen", "garden/timed", "weave/endless", "pills/catch")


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


def mutated_text(text, dice):
    return mutated(text.encode(), dice).decode(errors="replace")


def scratched(data, dice):
    """For a binary file, where one byte more or less would spoil all the rest."""
    data = bytearray(data)
    used = [place for place, byte in enumerate(data) if byte]
    for place in dice.sample(used, dice.choice((1, 2, 20))):
        data[place] = dice.randrange(256)
    return data if dice.random() < 0.9 else data[: dice.randrange(len(data))]


def places_in(value):
    """Each list or dict inside decoded JSON, with each of its keys."""
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from places_in(value[key])


def bend(value, dice):
    """Change or remove one part of decoded JSON. Types are kept, so that a decoder lets it through."""
    holder, key = dice.choice([*places_in(value)])
    if isinstance(holder[key], list | dict):
        del holder[key]
    elif isinstance(holder[key], str):
        holder[key] = dice.choice(["", *(h[k] for h, k in places_in(value) if isinstance(h[k], str))])
    else:
        holder[key] = dice.choice((0, -1, 1, 13, 99, 10**12))


def fixture(pattern, dice):
    return dice.choice(sorted(FIXTURES.glob(pattern))).read_bytes()


def grafted_year(dice):
    """Its harvests are small, so that a few moves reach the offers and the weather."""
    return parse_level(year_text(f"start_with = {[graft.name for graft in dice.sample(GRAFTS, 4)]}", 300))


def some_level(dice):
    if dice.random() < 0.2:
        return read_replay(FIXTURES / "replay-v1-timed.json").setup.level(BUILT_IN)
    if dice.random() < 0.1:
        return grafted_year(dice)
    if dice.random() < 0.2:
        return load_level(dice.choice(("garden/year", "garden/year6", "garden/zen", "garden/timed")))
    return load_level(dice.choice(shipped_names(dice.choice(["garden", "walled", "weave", "pills"]))))


def some_session(dice):
    """A few random moves of any game."""
    level = grafted_year(dice) if dice.random() < 0.4 else load_level(dice.choice(ONE_OF_EACH_GAME))
    session = Session.start(level, dice.randrange(2**32), "2026-01-01")
    for move, events in islice(play_out(session.game, at_random, dice.random()), dice.randint(1, 8)):
        session.record(move, events)
    return session


def levels(path, dice):
    path.write_bytes(mutated(some_level(dice).source.encode(), dice))
    with suppress(FileError):
        document = Document(str(path), BUILT_IN)
        assert document.text is not None and document.problems is not None
    play_at_random(Game(load_level(path)), 2)


def mod_levels(path, dice):
    catalog = load_all(also=dice.choice([found.key for found in find_mods()])).catalog
    path.write_bytes(mutated(level_text(dice.choice([*catalog.levels.values()])).encode(), dice))
    play_at_random(Game(load_level(path, catalog)), 2)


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
    """The stored ones, and new ones of every game. One that is read must also be reviewed."""
    if dice.random() < 0.5:
        write_replay(some_session(dice).replay(), path)
    else:
        path.write_bytes(fixture("replay-*.json", dice))
    path.write_bytes(mutated(path.read_bytes(), dice))
    first_difference(replay := read_replay(path), BUILT_IN)
    review = Review(replay, BUILT_IN)
    for _ in islice(review.work(), REVIEW_STEPS):
        pass
    assert 0 <= review.accuracy <= 100 and review.sentence


def saves(path, dice):
    """The damage is inside the state of a saved game, which must then be refused or play on."""
    saved = some_session(dice).saved
    state = unpack(saved.steps[-1].state, dict)
    bend(state[dice.choice(("resources", "resources", "things"))], dice)
    saved.steps[-1] = msgspec.structs.replace(saved.steps[-1], state=pack(state))
    session = Session.resume(saved, BUILT_IN)
    session.game.status()
    for move, events in islice(play_out(session.game, at_random), 3):
        session.record(move, events)


def codes(path, dice):
    """Half are damaged outside, and half inside with a true checksum."""
    level = some_level(dice)
    outside = mutated_text(share_code(level), dice)
    added, _ = add_shared(dice.choice((outside, encoded(mutated(level.source.encode(), dice)))), BUILT_IN)
    added.unlink()


def packs(path, dice):
    """The damage is inside, with a true checksum: to the whole, its pack file, a translation or a name."""
    packed = json.loads(decoded((FIXTURES / "pack-v1.ghpack").read_text())[1])
    packed["catalogs"] = {"ru.po": mutated_text(fixture("catalog-*.po", dice).decode(), dice)}
    packed["pictures"] = {"a.png": base64.b64encode(scratched(some_picture("PNG"), dice)).decode()}
    if dice.random() < 0.3:
        packed["pack"] = mutated_text(packed["pack"], dice)
    elif dice.random() < 0.5:
        files = packed[dice.choice(("levels", "catalogs", "pictures"))]
        name = dice.choice([*files])
        files[mutated_text(name, dice)] = files[name]
    text = json.dumps(packed).encode()
    folder, _ = add_shared(encoded(mutated(text, dice) if dice.random() < 0.4 else text, PACK), BUILT_IN)
    beds = folder_pack(folder, BUILT_IN).beds
    assert folder.parent == levels_folder() and beds
    Language("ru").catalog_for(beds[0].level).gettext(beds[0].name)
    shutil.rmtree(folder)


def pack_files(path, dice):
    """A folder's own pack.toml, as the pack is listed, reordered and sent."""
    (folder := path.with_name("pack")).mkdir(exist_ok=True)
    for name in ("first", "second"):
        (folder / f"{name}.toml").write_bytes(fixture("level-v1.toml", dice))
    (folder / "pack.toml").write_bytes(mutated(fixture("pack-v*.toml", dice), dice))
    found = folder_pack(folder, BUILT_IN)
    order = [bed.level for bed in reversed(found.beds)]
    parcel_of(pack_code(found, levels_of(found, BUILT_IN)), BUILT_IN)
    reorder(found, order)
    assert [bed.level for bed in folder_pack(folder, BUILT_IN).beds] == order


def some_picture(kind):
    Image.radial_gradient("L").resize((24, 24)).convert("RGB").save(file := BytesIO(), kind)
    return file.getvalue()


def pictures(path, dice):
    kind = dice.choice(("PNG", "JPEG", "WEBP", "GIF", "BMP"))
    # Pictures are cached by file, and two saves may fall in one tick of the disk's clock.
    (path := path.with_name(f"{dice.random()}.png")).write_bytes(scratched(some_picture(kind), dice))
    try:
        read_picture(path)
    finally:
        path.unlink()


def sounds(path, dice):
    """A mod's. A damaged one gives a warning and a stand-in."""
    path.write_bytes(scratched((DATA / "mods/ladybird/ladybird.wav").read_bytes()[:200], dice))
    with captured_warnings() as warnings:
        sound_file(path)
    for warning in warnings:
        raise FileError(warning)


def catalogs(path, dice):
    """Whatever is let through must fill, with numbers or with anything else, and survive an update."""
    path.write_bytes(mutated(fixture("catalog-*.po", dice), dice))
    messages = read_catalog(path).messages
    catalog, conventions = compiled(messages), conventions_of(dice.choice(("ru", "ar", "ja")))
    causes = Causes({message.id: message.string for message in messages})
    for source in (message.id for message in messages):
        values = {name: dice.choice((0, 1, 2.5, -(10**9), "x", None)) for name in names_in(source)}
        fill(catalog.gettext(source), values, conventions)
        causes.translate(fill(source, values, conventions))
    template = template_of([Phrase("Snail", ""), Phrase("Slugs", "")])
    path.write_bytes(as_text(brought_up_to_date(parse_catalog(read_text(path, 2**20)), template, "ru")))
    read_catalog(path)


def small_files(path, dice):
    """The window's place, the levels that have been won, and the editor's recovery copy."""
    (data_folder() / "drafts").mkdir(parents=True, exist_ok=True)
    for name, sample in (("window", "window"), ("wins", "wins"), ("drafts/a", "draft")):
        (data_folder() / f"{name}.json").write_bytes(mutated(fixture(f"{sample}-v*.json", dice), dice))
    last_placement([Placement(0, 0, 1920, 1080)], (640, 480))
    note_win(level := load_level(FIXTURES / "level-v1.toml"), "player")
    assert winners([level]) == ["player"]
    document = Document(None, BUILT_IN)
    assert document.text is not None and document.problems is not None


def exports(path, dice):
    """Most get a true checksum, so that the damage reaches the profile, whose games are then continued."""
    export = json.loads(fixture("export-*.json", dice))
    step = dice.choice(export["contents"]["saved"][0]["steps"])
    if dice.random() < 0.5:
        step[2] = base64.b64encode(
            zlib.compress(mutated(zlib.decompress(base64.b64decode(step[2])), dice))
        ).decode()
    body = json.dumps(export["contents"], separators=(",", ":")).encode()
    body = mutated(body, dice) if dice.random() < 0.6 else body
    digest = hashlib.sha256(body).hexdigest().encode()
    path.write_bytes(
        b'{"format":"greenhouse-profile","version":%d,"sha256":"%s","contents":%s}'
        % (export["version"], digest, body)
    )
    contents = read_export(path)
    with tempfile.TemporaryDirectory() as folder, closing(Profile(print, folder=Path(folder))) as profile:
        import_profile(profile, contents)
        use_profile(profile)


def profiles(path, dice):
    """The database itself, in each of its versions. It is opened as the game does, and read as an import."""
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "profile.sqlite")).write_bytes(
            scratched(fixture("profile-*.sqlite", dice), dice)
        )
        with suppress(FileError):
            read_profile(file)
        with closing(Profile(lambda message: None, folder=Path(folder))) as profile:
            use_profile(profile)


def use_profile(profile):
    profile.totals("garden"), profile.repairs(), profile.record("garden/01")
    AchievementTracker(profile, BUILT_IN).award("garden")
    for result in profile.latest("garden/01", 3):
        first_difference(profile.replay(result.id), BUILT_IN)
    for saved in profile.in_progress():
        session = profile.resume(saved.id, BUILT_IN)
        while session.can_undo:
            session.game.layers()
            play_at_random(session.game.fork(), 1)
            session.undo()


READERS = {
    reader.__name__: reader
    for reader in (
        *(levels, mod_levels, settings, replays, saves, codes, packs, pack_files),
        *(pictures, sounds, catalogs, small_files, exports, profiles),
    )
}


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
    parser.add_argument("seconds_each", type=float, nargs="?", default=60)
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
