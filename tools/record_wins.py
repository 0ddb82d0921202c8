"""Record a bot's win on each bed's own seed, for the tests to replay: python -m tools.record_wins"""

from pathlib import Path
from random import Random

import greenhouse
from greenhouse.levels.lesson import lesson_of
from greenhouse.levels.library import shipped_names

WINS = Path(__file__).parent.parent / "tests/fixtures/wins.txt"


def winning_line(level):
    """Follow the lesson and then the hints. If that loses, try again with a few random moves between them."""
    taught = [step.move for step in lesson_of(level)]
    for attempt in range(200):
        game, dice, moves = greenhouse.Game(level), Random(attempt), [*taught]
        for move in taught:
            game.play(move)
        while game.outcome == "playing":
            at_random = len(moves) - len(taught) < min(attempt, 2)
            moves.append(dice.choice(game.legal_moves()) if at_random else greenhouse.hint(game))
            game.play(moves[-1])
        if game.outcome == "won":
            return game.score, moves
    raise SystemExit(f"{level.origin}: no win found on its own seed")


def main():
    lines = []
    for name in shipped_names("garden"):
        score, moves = winning_line(greenhouse.load_level(name))
        lines.append(
            " ".join([name, str(score), *(",".join(map(str, (*m.source, *m.target))) for m in moves)])
        )
        print(name, len(moves), "moves")
    WINS.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
