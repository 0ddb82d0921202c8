"""Kill a process that saves in a loop, again and again, and check each next start: python -m tools.kills [KILLS]"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import greenhouse
from greenhouse.catalog import BUILT_IN
from greenhouse.formats.replays import first_difference
from greenhouse.formats.states import checksum
from greenhouse.play.session import Session
from greenhouse.storage.profile import Profile
from tools.samples import resumed

LEVEL = "garden/01"


def refuse(message):
    raise AssertionError(message)


def standing(profile):
    """Finished games, and the number of moves in the game in progress."""
    return profile.record(LEVEL).games, next((game.moves for game in profile.in_progress()), 0)


def play_for_ever():
    """Before each save, print what the profile will hold after it."""
    profile, dice, level = Profile(refuse), Random(), greenhouse.load_level(LEVEL)
    games, moves = standing(profile)
    while True:
        session = (
            resumed(profile, LEVEL) if moves else Session.start(level, dice.randrange(2**32), profile.now())
        )
        while session.game.outcome == "playing":
            session.play(dice.choice(session.game.legal_moves()))
            games, moves = (games, moves + 1) if session.game.outcome == "playing" else (games + 1, 0)
            os.write(1, f"{games} {moves}\n".encode())
            profile.keep(session)


def kill_and_check(kills):
    """Returns how many kills fell between a move and the end of its save."""
    dice, last, interrupted = Random(1), (0, 0), 0
    for _ in range(kills):
        command = [sys.executable, "-c", "from tools.kills import play_for_ever; play_for_ever()"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parent.parent) as child:
            first = child.stdout.readline()
            time.sleep(dice.uniform(0, 0.08))
            child.kill()
            lines = (first + child.stdout.read()).splitlines()
        before, after = [last, *(tuple(map(int, line.split())) for line in lines)][-2:]
        profile = Profile(refuse)
        last = standing(profile)
        assert last in (before, after), f"found {last}, between {before} and {after}"
        interrupted += last == before
        if last[1]:
            session = resumed(profile, LEVEL)
            assert first_difference(session.replay(), BUILT_IN) is None
            assert session.replay().moves[-1].endswith(checksum(session.game))
        profile.close()
    return interrupted


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", type=int, nargs="?", default=200)
    count = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as os.environ["GREENHOUSE_HOME"]:
        print(f"{count} kills, {kill_and_check(count)} of them during a save; every next start was whole")


if __name__ == "__main__":
    main()
