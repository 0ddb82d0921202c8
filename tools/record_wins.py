"""Record a bot's win on each bed's own seed, for the tests to replay: python -m tools.record_wins"""

from pathlib import Path

import greenhouse
from greenhouse.levels.lesson import lesson_of
from tools.samples import SHIPPED_BEDS

WINS = Path(__file__).parent.parent / "tests/fixtures/wins.txt"


def hinted_game(level, opening):
    """The finished game on the bed's own seed, and its moves: the opening, and then the hint's."""
    game, moves = greenhouse.Game(level), [*opening]
    for move in moves:
        game.play(move)
    while game.outcome == "playing":
        moves.append(greenhouse.hint(game))
        game.play(moves[-1])
    return game, moves


def winning_line(level):
    game, moves = hinted_game(level, [step.move for step in lesson_of(level)])
    if game.outcome != "won":
        raise SystemExit(f"{level.origin}: the hint loses on its own seed; choose another")
    return game.score, moves


def main():
    lines = []
    for name in SHIPPED_BEDS:
        score, moves = winning_line(greenhouse.load_level(name))
        lines.append(
            " ".join([name, str(score), *(",".join(map(str, (*m.source, *m.target))) for m in moves)])
        )
        print(name, len(moves), "moves")
    WINS.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
