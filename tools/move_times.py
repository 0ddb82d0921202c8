"""How long each kind of move keeps the player waiting, on the stage's own clock: python -m tools.move_times"""

from collections import defaultdict
from random import Random
from statistics import mean

from greenhouse import load_level, parse_level
from greenhouse.components.events import Fired, Formed, Matched
from greenhouse.game import Engine
from greenhouse.levels.library import numbered_names
from greenhouse.model import mode_of
from greenhouse.play.live_board import LiveBoard
from greenhouse.ui.presenters import presenter_of
from tools.samples import level_text, recorded_wins
from tools.strips import SWAP, level_for
from tools.studio import FRAME

RATES = 30, 60, 144


def live(level, seed=None):
    board = LiveBoard(Engine(level, seed), presenter_of(mode_of(level)).stage_systems)
    board.hurry()
    return board


def seconds_to_settle(board, frame=FRAME):
    """Until the next move could be made."""
    frames = 0
    while not board.settled:
        board.update(frame)
        frames += 1
    return frames * frame


def kind_of(world):
    if world.turn_events(Fired):
        return "fires a special"
    if world.turn_events(Formed):
        return "makes a special"
    return "a plain match" if len(world.turn_events(Matched)) == 1 else "a plain cascade"


def random_moves(games, moves):
    """The seconds that each took, by its kind, on a plain 8x8 bed."""
    level = parse_level(level_text(" / ".join([". " * 8] * 8), moves=999))
    times = defaultdict(list)
    for seed in range(games):
        board, dice = live(level, seed), Random(seed)
        for _ in range(moves):
            board.game.submit(dice.choice(board.game.legal_moves()))
            seconds = seconds_to_settle(board)
            times[kind_of(board.game.world)].append(seconds)
            times["any move"].append(seconds)
    return times


def seconds_after_the_win(board, move):
    board.game.submit(move)
    while board.game.outcome == "playing":
        board.update(FRAME)
    return seconds_to_settle(board)


def finales():
    """The seconds that each bed's recorded win plays on for, by its spare moves."""
    times = defaultdict(list)
    for name in numbered_names("garden"):
        moves = recorded_wins()[name][1]
        board = live(load_level(name))
        for move in moves[:-1]:
            board.game.play(move)
        board.refresh()
        board.hurry()
        seconds = seconds_after_the_win(board, moves[-1])
        times[board.game.moves_left // 5 * 5].append(seconds)
    return times


def at_each_rate(moment, speed=1):
    """The seconds that one of `strips`' moments takes."""
    for rate in RATES:
        board = live(level_for(moment))
        board.clock.speed = speed
        board.game.submit(SWAP)
        yield seconds_to_settle(board, 1 / rate)


def main():
    for moment in ("match", "prism+beam", "finale"):
        times = (
            f"{seconds:.3f} s at {rate} Hz" for seconds, rate in zip(at_each_rate(moment), RATES, strict=True)
        )
        print(f"{moment}: {', '.join(times)}")
    for kind, times in sorted(random_moves(10, 50).items()):
        print(f"{kind}: {mean(times):.3f} s over {len(times)} moves")
    for spare, times in sorted(finales().items()):
        print(
            f"{spare} to {spare + 4} spare moves: {min(times):.1f} to {max(times):.1f} s on {len(times)} beds"
        )


if __name__ == "__main__":
    main()
