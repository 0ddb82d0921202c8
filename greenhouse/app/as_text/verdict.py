"""Sums up in one line how hard the hint bot finds a level."""

from greenhouse.language.words import words
from greenhouse.model import Level, Problem, mode_of
from greenhouse.workshop.background_rating import BackgroundRating
from greenhouse.workshop.report import BotFigures
from greenhouse.workshop.winnable import remedy

GAMES, RUNS = 60, 10
"""How many games the bot plays of a level that can be won, and of one that is played for a score."""
FAIR = 0.5
VERDICTS = (
    (0.8, "as_text.easy"),
    (FAIR, "as_text.fair"),
    (0.25, "as_text.hard"),
    (0.06, "as_text.very_hard"),
    (0, "as_text.unwinnable"),
)
"""Each verdict, with the lowest win rate that earns it."""


def games(level: Level) -> dict[str, int]:
    return {"hint": RUNS if mode_of(level).for_score else GAMES}


def _figures(rating: BackgroundRating) -> BotFigures | None:
    return rating.report.bots["hint"] if rating.report and not rating.busy else None


def verdict(rating: BackgroundRating, level: Level) -> str:
    if not (figures := _figures(rating)):
        return words("as_text.not_rated", cause=rating.trouble) if rating.trouble else words("as_text.rating")
    if mode_of(level).for_score:
        return words("as_text.scores", score=figures.score.median, games=figures.games)
    key = next(key for least, key in VERDICTS if figures.win_rate >= least)
    tally = words(
        "as_text.wins",
        wins=round(figures.win_rate * figures.games),
        games=figures.games,
        rate=figures.win_rate,
    )
    return f"{words(key)} {tally}"


def too_hard(rating: BackgroundRating, level: Level) -> Problem | None:
    """What to change, if the bot loses more often than it wins."""
    figures = _figures(rating)
    return remedy(level, figures.losses) if figures and figures.win_rate < FAIR else None
