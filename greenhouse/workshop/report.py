"""Summarising bots' games on a level: win rates, scores, and suggested moves and stars."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from statistics import NormalDist, median

from greenhouse.board.queries.goals import goal_label
from greenhouse.ecs import Value
from greenhouse.model import Level
from greenhouse.workshop.rating import Played

BINS = 10
LABELS = ((0.85, "easy"), (0.6, "medium"), (0.3, "hard"), (0, "very hard"))
"""Each difficulty, with the lowest win rate of the greedy bot that earns it."""
SUGGESTED_WIN_RATE = 0.8
STARS_AT = (0.05, 0.4, 0.75)
"""The share of the strongest bot's wins that falls short of each star."""
_STRONGEST_FIRST = ("planner", "hint", "greedy", "random")


class Range(Value):
    least: int
    median: int
    most: int


class BotFigures(Value):
    """The statistics of one bot's games on one level."""

    games: int
    win_rate: float
    interval: tuple[float, float]
    """The 95% Wilson interval of the win rate."""
    fewest_moves: int | None
    moves_to_spare: int | None
    """The median over wins."""
    moves: Range
    score: Range
    histogram: list[int]
    """Counts of scores, in equal bins from the lowest to the highest score of any bot on the level."""
    top_rank: Range | None
    losses: dict[str, int]
    """The number of lost games, by reason."""
    failing_goal: str | None
    reshuffles: float
    """The mean for a game."""


class Advice(Value):
    """A level's difficulty, and the move limit and star scores that are suggested for it."""

    difficulty: str
    moves: int
    stars: tuple[int, ...] | None
    """The scores that suit the suggested moves. None if no bot won."""


class Report(Value):
    """The rating of one level."""

    level: str
    name: str
    bots: dict[str, BotFigures]
    advice: Advice | None


def report(name: str, level: Level, played: Mapping[str, Sequence[Played]]) -> Report:
    played = {bot: games for bot, games in played.items() if games}
    scores = _range([game.score for games in played.values() for game in games] or [0])
    figures = {bot: _figures(level, games, scores) for bot, games in played.items()}
    return Report(
        name, level.name, figures, _advice(level, played) if level.stars and level.moves and played else None
    )


def wilson(wins: int, games: int) -> tuple[float, float]:
    z = NormalDist().inv_cdf(0.975)
    centre = wins + z * z / 2
    reach = z * math.sqrt(wins * (games - wins) / games + z * z / 4)
    return round(max(0, centre - reach) / (games + z * z), 4), round((centre + reach) / (games + z * z), 4)


def _range(numbers: Sequence[int]) -> Range:
    return Range(min(numbers), round(median(numbers)), max(numbers))


def _quantile(numbers: Iterable[float], share: float) -> float:
    ordered = sorted(numbers)
    return ordered[min(len(ordered) - 1, int(share * len(ordered)))]


def _figures(level: Level, games: Sequence[Played], scores: Range) -> BotFigures:
    wins = [game.moves for game in games if game.won]
    spare = [game.spare for game in games if game.won and game.spare is not None]
    bins = Counter((game.score - scores.least) * BINS // (scores.most - scores.least + 1) for game in games)
    failing = Counter(place for game in games for place in game.unmet).most_common(1)
    ranks = [game.status["top_rank"] for game in games if "top_rank" in game.status]
    return BotFigures(
        games=len(games),
        win_rate=len(wins) / len(games),
        interval=wilson(len(wins), len(games)),
        fewest_moves=min(wins, default=None),
        moves_to_spare=round(median(spare)) if spare else None,
        moves=_range([game.moves for game in games]),
        score=_range([game.score for game in games]),
        histogram=[bins[number] for number in range(BINS)],
        top_rank=_range(ranks) if ranks else None,
        losses=dict(
            Counter(game.status["reason"] for game in games if not game.won and game.status.get("reason"))
        ),
        failing_goal=goal_label(level, level.goals[failing[0][0]]) if failing else None,
        reshuffles=round(sum(game.reshuffles for game in games) / len(games), 3),
    )


def _scores_with(moves: int, level: Level, wins: Sequence[Played]) -> list[float]:
    """Estimate what each win would have scored with another move limit.

    A spare move is worth what it brought in the same game, or else in the median game that had any.
    """
    limit = level.moves or moves
    each = [game.windfall / (limit - game.moves) if game.moves < limit else 0 for game in wins]
    usual = median([points for points in each if points] or [level.balance["points.spare_move"]])
    return [
        game.score + (moves - limit) * (points or usual)
        for game, points in zip(wins, each, strict=True)
        if game.moves <= moves
    ]


def _advice(level: Level, played: Mapping[str, Sequence[Played]]) -> Advice:
    best = played[next(bot for bot in _STRONGEST_FIRST if bot in played)]
    judge = played.get("greedy", best)
    rate = sum(game.won for game in judge) / len(judge)
    # A lost game is carried on at the pace of its slowest goal, to three times its length at most.
    needed = (
        game.moves if game.won else max(game.moves + 1, game.moves / max(game.done, 1 / 3)) for game in best
    )
    moves = math.ceil(_quantile(needed, SUGGESTED_WIN_RATE))
    scores = _scores_with(moves, level, [game for game in best if game.won])
    stars: list[int] = []
    for share in STARS_AT if scores else ():
        stars.append(max(int(round(_quantile(scores, share), -2)), (stars[-1] if stars else 0) + 100))
    return Advice(next(label for least, label in LABELS if rate >= least), moves, tuple(stars) or None)
