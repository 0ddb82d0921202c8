"""How long each kind of move keeps the player waiting, on the stage's own clock: python -m tools.move_times"""

from collections import defaultdict
from random import Random
from statistics import mean

from greenhouse import parse_level
from greenhouse.components.events import Fired, Formed, Matched
from greenhouse.game import Engine
from greenhouse.model import mode_of
from greenhouse.play.live_board import LiveBoard
from greenhouse.ui.presenter import presenter_of
from tools.samples import level_text

FRAME = 1 / 60


def live(level, seed=None):
    board = LiveBoard(Engine(level, seed), presenter_of(mode_of(level)).stage_systems)
    board.hurry()
    return board


def seconds_for(board, move):
    """From the move until the next could be made."""
    board.game.submit(move)
    frames = 0
    while not board.settled:
        board.update(FRAME)
        frames += 1
    return frames * FRAME


def kind_of(world):
    if world.turn_events(Fired):
        return "fires a special"
    if world.turn_events(Formed):
        return "makes a special"
    return "a plain match" if len(world.turn_events(Matched)) == 1 else "a plain cascade"


def main():
    level = parse_level(level_text(" / ".join([". " * 8] * 8)).replace("moves = 20", "moves = 999"))
    times = defaultdict(list)
    for seed in range(10):
        board, dice = live(level, seed), Random(seed)
        for _ in range(50):
            seconds = seconds_for(board, dice.choice(board.game.legal_moves()))
            times[kind_of(board.game.world)].append(seconds)
    for kind, all_seconds in sorted(times.items()):
        print(f"{kind}: {mean(all_seconds):.3f} s over {len(all_seconds)} moves")


if __name__ == "__main__":
    main()
