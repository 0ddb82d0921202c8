"""The speed of the rules, as ratios in one run: python -m tools.bench_rules [--peer PYTHON]

PYTHON is an interpreter that has tile-match-gym 1.0.6, which needs an environment of its own.
The release is measured too, since the ratio to that library differs from one processor to another.
"""

import argparse
from itertools import combinations
from random import Random
from statistics import median
from time import process_time

import greenhouse
from greenhouse.components.events import Cleared
from tools.samples import level_text
from tools.sides import Sides

ROUNDS = 15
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
    print(play(300), flush=True)
"""
RULES = """
import sys
from tools.bench_rules import plain_game, play
play(game := plain_game(8), 1000)
for _ in sys.stdin:
    print(1000 / sum(play(game, 100)[0] for _ in range(10)), flush=True)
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


def against_others(peer):
    with Sides(RULES) as sides:
        if peer:
            sides.add("tile-match-gym", PEER, python=peer)
        rounds = [sides.ask("play") for _ in range(ROUNDS)]
    speeds = {name: median(answers[name] for answers in rounds) for name in rounds[0]}
    print("moves a CPU second:", ", ".join(f"{name} {speed:,.0f}" for name, speed in speeds.items()))
    for one, other in combinations(speeds, 2):
        print(f"{one} against {other}: {median(each[one] / each[other] for each in rounds):.2f} times")


def against_itself():
    small, large, rounds = plain_game(8), plain_game(16), []
    play(small, 300)
    for _ in range(5):
        seconds, gems = map(sum, zip(*(play(small, 100) for _ in range(10)), strict=True))
        large_seconds, large_gems = map(sum, zip(*(play(large, 10) for _ in range(10)), strict=True))
        rounds.append((fork_cost(small) / (seconds / 1000), large_seconds / large_gems / (seconds / gems)))
    fork, large_gem = map(median, zip(*rounds, strict=True))
    print(f"a fork: {fork:.2f} moves")
    print(f"a cleared gem at 16x16 against 8x8: {large_gem:.2f} times")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer")
    against_others(parser.parse_args().peer)
    against_itself()


if __name__ == "__main__":
    main()
