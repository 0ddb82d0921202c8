"""`greenhouse review`: a replay's accuracy, luck and turning points, as text or JSON."""

import json
import sys
from contextlib import redirect_stdout
from pathlib import Path

from greenhouse.bots.review import Judged, Review
from greenhouse.cli.console import fail, say
from greenhouse.cli.progress_bar import progress_bar
from greenhouse.cli.saves import faithful_replay
from greenhouse.formats.replays import move_text
from greenhouse.model import FAULTS, Catalog, blame

VERSION = 1


def review_replay(catalog: Catalog, path: Path, as_json: bool) -> None:
    review = Review(faithful_replay(catalog, path), catalog)
    try:
        _work(review)
    except FAULTS as error:
        if fault := blame(error, review.level.catalog):
            fail(f"{path} cannot be reviewed: {fault}")
        raise
    if as_json:
        print(json.dumps(_as_json(review), indent=2))
    else:
        _print(review)


def _work(review: Review) -> None:
    with progress_bar() as progress, redirect_stdout(sys.stderr):
        task = progress.add_task("Reviewing", total=review.total)
        for _ in review.work():
            progress.update(task, completed=len(review.moves))


def _as_json(review: Review) -> dict[str, object]:
    return {
        "version": VERSION,
        "accuracy": review.accuracy,
        "luck": round(review.luck, 3),
        "unit": review.unit,
        "luck_in_deviations": round(review.luck_in_deviations, 3),
        "turning_points": [point.move.number for point in review.turning_points],
        "moves": [
            {
                "played": move_text(move.played, review.level),
                "best": move_text(move.weighed.best, review.level),
                "cost": round(move.weighed.cost, 3),
                "luck": round(move.luck, 3),
            }
            for move in review.moves
        ],
    }


def _print(review: Review) -> None:
    def line(move: Judged) -> str:
        played, best = (move_text(each, review.level) for each in (move.played, move.weighed.best))
        cost = review.amount(move.weighed.cost) or f"{move.weighed.cost:.1f}"
        return f"  move {move.number}: {played} cost {cost}; better was {best}"

    replay = review.replay
    say(f'"{review.level.name}": {review.total} moves, {replay.outcome} with {replay.score:,}')
    if not review.moves:
        say("There is no move to review.")
        return
    say(f"Accuracy: {review.accuracy} of 100")
    say(review.sentence)
    say("Turning points:" if review.turning_points else "No better move was found at any point.")
    for point in review.turning_points:
        say(line(point.move))
