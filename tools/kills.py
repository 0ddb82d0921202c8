"""Kill a process that saves in a loop, again and again, and check each next start: python -m tools.kills [KILLS]

KILLS go round all the games. A quarter as many then hit a process that writes packs, settings and imports.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import count, cycle, islice
from pathlib import Path
from random import Random

import greenhouse
from greenhouse.bots.players import at_random, play_out
from greenhouse.catalog import BUILT_IN
from greenhouse.files.folders import data_folder, levels_folder
from greenhouse.formats.replays import first_difference
from greenhouse.formats.states import checksum
from greenhouse.levels.packs import folder_pack, own_packs
from greenhouse.play.session import Session
from greenhouse.storage.exports import Contents, read_export
from greenhouse.storage.profile import Profile
from greenhouse.storage.rows import Result
from greenhouse.storage.settings import read_settings, save_settings
from greenhouse.storage.transfer import export_profile, import_profile
from greenhouse.workshop.own_files import deleted
from greenhouse.workshop.receiving import parcel_of
from greenhouse.workshop.sharing import levels_of, pack_code
from tools.samples import level_text, resumed

LEVELS = ("garden/01", "garden/year", "garden/timed", "weave/endless", "pills/week", "garden/zen")
BEDS_A_PACK = 3
GAMES_AN_IMPORT = 20


def refuse(message):
    raise AssertionError(message)


def output_until_killed(call, dice):
    """Run a function of this module in another process, and kill that soon after its first line."""
    command = [sys.executable, "-c", f"from tools import kills; kills.{call}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parent.parent) as child:
        first = child.stdout.readline()
        time.sleep(dice.uniform(0, 0.08))
        assert child.poll() is None, f"{call} ended by itself"
        child.kill()
        return [tuple(map(int, line.split())) for line in (first + child.stdout.read()).splitlines()]


def standing(profile, level=LEVELS[0]):
    """Finished games, and the number of moves in the game in progress."""
    return profile.record(level).games, next((game.moves for game in profile.in_progress(level)), 0)


def play_for_ever(name):
    """Before each save, print what the profile will hold after it."""
    profile, dice, level = Profile(refuse), Random(), greenhouse.load_level(name)
    games, moves = standing(profile, name)
    while True:
        seed = dice.randrange(2**32)
        session = resumed(profile, name) if moves else Session.start(level, seed, profile.now())
        for move, events in play_out(session.game, at_random, seed):
            session.record(move, events)
            games, moves = (games, moves + 1) if session.game.outcome == "playing" else (games + 1, 0)
            os.write(1, f"{games} {moves}\n".encode())
            profile.keep(session)


def kill_and_check(kills):
    """Returns how many kills fell between a move and the end of its save."""
    dice, last, interrupted = Random(1), dict.fromkeys(LEVELS, (0, 0)), 0
    for level in islice(cycle(LEVELS), kills):
        before, after = [last[level], *output_until_killed(f"play_for_ever({level!r})", dice)][-2:]
        with closing(Profile(refuse)) as profile:
            last[level] = found = standing(profile, level)
            assert found in (before, after), f"{level}: found {found}, between {before} and {after}"
            assert last == {name: standing(profile, name) for name in LEVELS}, "another game has changed"
            interrupted += found == before
            if found[1]:
                session = resumed(profile, level)
                assert first_difference(session.replay(), BUILT_IN) is None
                assert session.replay().moves[-1].endswith(checksum(session.game))
    return interrupted


def pack_version(name):
    """A pack, ready to be added, all of whose beds have this name."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pack.toml").write_text('format = 1\ntitle = "Tour"\n')
        for number in range(BEDS_A_PACK):
            Path(folder, f"{number}.toml").write_text(level_text().replace("Test", name))
        pack = folder_pack(Path(folder), BUILT_IN)
        return parcel_of(pack_code(pack, levels_of(pack, BUILT_IN)), BUILT_IN)


def write_for_ever():
    """Replace a pack, change a setting, import some games and export them all. Print after each round."""
    profile, versions, folder = Profile(refuse), cycle(map(pack_version, "AB")), levels_folder() / "tour"
    for number in count():
        next(versions).put(folder if folder.exists() else None)
        save_settings({"music": number, "effects": number})
        now = profile.now()
        results = [
            Result(f"{now} {n}", "imported", "Imported", "garden", now, now, "won", 1, 1, False, True, {})
            for n in range(GAMES_AN_IMPORT)
        ]
        import_profile(profile, Contents([(result, b"") for result in results], [], []))
        export_profile(profile, data_folder() / "export.json")
        os.write(1, f"{number}\n".encode())


def kill_writer_and_check(kills):
    """Returns how many kills left the old pack among the deleted ones before the new one had taken its place."""
    dice, set_aside = Random(1), 0
    for _ in range(kills):
        output_until_killed("write_for_ever()", dice)
        packs = own_packs(BUILT_IN)
        set_aside += not packs
        (pack,) = packs or [folder_pack(deleted()[0], BUILT_IN)]
        assert [level.name for level in levels_of(pack, BUILT_IN)] in (
            ["A"] * BEDS_A_PACK,
            ["B"] * BEDS_A_PACK,
        )
        settings = read_settings()
        assert settings["music"] == settings["effects"]
        exported = len(read_export(data_folder() / "export.json").games)
        with closing(Profile(refuse)) as profile:
            games = profile.record("imported").games
        assert games % GAMES_AN_IMPORT == 0 and games >= exported > 0, f"{games} games, {exported} exported"
    return set_aside


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("kills", type=int, nargs="?", default=200)
    kills = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as os.environ["GREENHOUSE_HOME"]:
        print(f"{kills} kills in play, {kill_and_check(kills)} of them during a save")
    with tempfile.TemporaryDirectory() as os.environ["GREENHOUSE_HOME"]:
        print(f"{kills // 4} while writing files, {kill_writer_and_check(kills // 4)} with a pack set aside")
    print("Every next start was whole.")


if __name__ == "__main__":
    main()
