"""The speed of the rules, as ratios in one run: python -m tools.bench_rules [--peer PYTHON]

PYTHON is an interpreter that has tile-match-gym 1.0.6, which needs an environment of its own.
"""

import argparse
import subprocess
from random import Random
from statistics import median
from time import process_time

import greenhouse
from greenhouse.components.events import Cleared
from tools.samples import level_text

ROUNDS = 5
PEER = """
import random, sys, time
from tile_match_gym.tile_match_env import TileMatchEnv
env = TileMatchEnv(8, 8, 6, 10**9, ["cookie"], ["vertical_laser", "horizontal_laser", "bomb"], seed=1)
info, dice = env.reset()[1], random.Random(1)
def play(moves):
    global info
    start = time.process_time()
    for _ in range(moves):
        info = env.step(dice.choice(info["effective_actions"]))[-1]
    return moves / (time.process_time() - start)
play(300)
for _ in sys.stdin:
    print(play(1000), flush=True)
"""


def plain_game(side):
    return greenhouse.Game(greenhouse.parse_level(level_text(" / ".join([". " * side] * side), moves=10**9)))


def play(game, moves):
    """CPU seconds, and gems cleared."""
    dice, start = Random(game.score), process_time()
    turns = [game.play(dice.choice(game.legal_moves())) for _ in range(moves)]
    return process_time() - start, sum(isinstance(event, Cleared) for turn in turns for event in turn)


def fork_cost(game):
    start = process_time()
    for _ in range(1000):
        game.fork()
    return (process_time() - start) / 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer")
    python = parser.parse_args().peer
    peer = python and subprocess.Popen(
        [python, "-c", PEER], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )
    small, large, rounds = plain_game(8), plain_game(16), []
    play(small, 300)
    for _ in range(ROUNDS):
        if peer:
            print(file=peer.stdin, flush=True)
        theirs = float(peer.stdout.readline()) if peer else float("nan")
        parts = [play(small, 100) for _ in range(30)]
        seconds, gems = map(sum, zip(*parts, strict=True))
        large_seconds, large_gems = map(sum, zip(*(play(large, 10) for _ in range(20)), strict=True))
        rounds.append((3000 / seconds, theirs, fork_cost(small), seconds / gems, large_seconds / large_gems))
    if peer:
        peer.communicate()
    ours, theirs, fork, small_gem, large_gem = map(median, zip(*rounds, strict=True))
    print(
        f"moves a CPU second: {ours:,.0f} against tile-match-gym's {theirs:,.0f}: {ours / theirs:.1f} times"
    )
    print(f"a fork: {fork * 1e6:.0f} us, or {fork * ours:.2f} moves")
    print(
        f"a cleared gem: {large_gem * 1e6:.1f} us at 16x16, {small_gem * 1e6:.1f} at 8x8: {large_gem / small_gem:.2f} times"
    )


if __name__ == "__main__":
    main()
