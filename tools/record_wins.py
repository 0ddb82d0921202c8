"""Record a bot's win on each bed's own seed, for the tests to replay: python -m tools.record_wins"""

from pathlib import Path

import greenhouse
from greenhouse.levels.lesson import lesson_of
from greenhouse.levels.library import shipped_names

WINS = Path(__file__).parent.parent / "tests/fixtures/wins.txt"


def winning_line(level):
    """The lesson's moves, and then the hint's."""
    game, moves = greenhouse.Game(level), [step.move for step in lesson_of(level)]
    for move in moves:
        game.play(move)
    while game.outcome == "playing":
        moves.append(greenhouse.hint(game))
        game.play(moves[-1])
    if game.outcome != "won":
        raise SystemExit(f"{level.origin}: the hint loses on its own seed; choose another")
    return game.score, moves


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
