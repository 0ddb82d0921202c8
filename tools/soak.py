"""Bot moves on random levels with every piece: python -m tools.soak [MOVES [OTHER_PYTHON...]]

Every invariant is checked after every move. Some of the games are then replayed under another hash seed, by this
interpreter and by each other one given, which needs the game's dependencies.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from greenhouse import hint
from greenhouse.formats.replays import write_replay
from greenhouse.play.session import Session
from tools.invariants import check_settled
from tools.samples import random_level

VERIFY = """
import sys, pathlib
from greenhouse.catalog import BUILT_IN
from greenhouse.formats.replays import first_difference, read_replay
paths = sorted(pathlib.Path(sys.argv[1]).iterdir())
differing = [path.name for path in paths if first_difference(read_replay(path), BUILT_IN)]
print(f"Python {sys.version.split()[0]}: {len(paths) - len(differing)} of {len(paths)} replays agree", *differing)
sys.exit(bool(differing))
"""


def soak(moves, folder, every=20):
    made = seed = 0
    while made < moves:
        session, dice = Session.start(random_level(seed), None, ""), Random(seed)
        game, sampled = session.game, seed % every == 0
        while game.outcome == "playing":
            move = hint(game) if dice.random() < 0.005 else dice.choice(game.legal_moves())
            (session.play if sampled else game.play)(move)
            check_settled(game)
            made += 1
        if sampled:
            write_replay(session.replay(), folder / f"{seed}.json")
        seed += 1
    return made, seed


def verify(python, folder):
    environment = {**os.environ, "PYTHONHASHSEED": "12345"}
    subprocess.run(
        [python, "-c", VERIFY, folder], env=environment, cwd=Path(__file__).parent.parent, check=True
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("moves", type=int, nargs="?", default=100_000)
    parser.add_argument("other_pythons", nargs="*")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        moves, levels = soak(options.moves, Path(folder))
        print(f"{moves:,} moves on {levels:,} levels", flush=True)
        for python in (sys.executable, *options.other_pythons):
            verify(python, folder)


if __name__ == "__main__":
    main()
